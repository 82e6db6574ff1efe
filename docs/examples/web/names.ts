const BOTS = ['Ada', 'Bruno', 'Clara', 'Dario', 'Elena', 'Fabio', 'Greta', 'Hugo', 'Irene', 'Leo'];

/** Names the seats that no person has taken. */
export function withBots(names: readonly (string | null)[]): string[] {
  return names.map((name, seat) => name ?? BOTS[seat % BOTS.length]);
}
