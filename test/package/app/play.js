/** Plays a match of Knock between two bots, with every entry but the kit. */
export function play({ tapete, knock, bots, text }) {
  const players = [
    bots.searchBot(knock, { seed: 1, iterations: 20 }),
    bots.randomBot(knock, { seed: 1 }),
  ];
  // No seed, so that the deal comes from the runtime's own `crypto`.
  let match = tapete.createMatch(knock, { players: 2 });
  while (!knock.result(match.state)) {
    const [player] = knock.activePlayers(match.state);
    const { revision, view } = tapete.feed(knock, match, player, { since: match.revision - 1 });
    const action = players[player].choose(view);
    const outcome = tapete.submit(knock, match, { player, revision, action });
    if (!outcome.ok) throw new tapete.RuleError(outcome.error);
    match = outcome.match;
  }
  const { state } = tapete.loadMatch(knock, tapete.saveMatch(match));
  const view = knock.view(state, 'spectator');
  return { phase: view.phase, status: text.createText(knock, text.knockEn).status(view) };
}
