const BOTS = ['Ada', 'Bruno', 'Clara', 'Dario', 'Elena', 'Fabio', 'Greta', 'Hugo', 'Irene', 'Leo'];
/** For a seat whose usual bot has a person's name. */
const SPARE_BOTS = ['Mara', 'Nico', 'Olga', 'Pablo', 'Rita', 'Silvio', 'Tina', 'Vera', 'Zeno'];

/** Equal for names that read alike. */
const look = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

/** A different name for each seat. `null` is a bot's seat, and `guest` stands in for a blank name. */
export function seatNames(people: readonly (string | null)[], guest: string): string[] {
  const wanted = people.map((name) => (name === null || look(name) ? name : guest));
  const taken = new Set(wanted.flatMap((name) => (name === null ? [] : look(name))));
  const isFree = (name: string) => !taken.has(look(name));

  function numbered(name: string): string {
    let count = 2;
    while (!isFree(`${name} ${count}`)) count++;
    return `${name} ${count}`;
  }

  return wanted.map((name, seat) => {
    const isFirstSoCalled = (other: string) =>
      wanted.findIndex((earlier) => earlier !== null && look(earlier) === look(other)) === seat;
    if (name !== null && isFirstSoCalled(name)) return name;
    const bot = BOTS[seat % BOTS.length];
    const given = name === null ? [bot, ...SPARE_BOTS].find(isFree) : undefined;
    const chosen = given ?? numbered(name ?? bot);
    taken.add(look(chosen));
    return chosen;
  });
}
