// One game under test, played an action at a time.

export const cards = (text) => text.split(' ');

/** The top of a shuffle that deals these hands, each as text, and then these cards. */
export function dealing(hands, then = '') {
  const lists = hands.map(cards);
  const dealt = lists[0].flatMap((_, index) => lists.map((hand) => hand[index]));
  return [...dealt, ...(then ? cards(then) : [])];
}

export function sit(game, options) {
  let state = game.setup({ seed: 'gallery', ...options });
  const action = (type, fields) => ({ type, player: game.activePlayers(state)[0], ...fields });
  const table = {
    view: (viewer = 'spectator') => game.view(state, viewer),
    open: () => game.openView(state),
    result: () => game.result(state),
    legal: (player = game.activePlayers(state)[0]) => game.legalActions(state, player),
    legalTypes: (player) => [...new Set(table.legal(player).map(({ type }) => type))],
    /** The code with which an action would be refused, if any. */
    refusal: (type, fields) => game.step(state, action(type, fields)).error?.code,
    /** The first player who is awaited acts, unless `fields` names one. Gives a spectator's events. */
    act(type, fields) {
      const outcome = game.step(state, action(type, fields));
      if (!outcome.ok) throw new Error(outcome.error.message);
      state = outcome.state;
      return game.viewEvents(outcome.events, 'spectator');
    },
    play: (text) => cards(text).flatMap((card) => table.act('play', { card })),
    /** Takes each player's default action. */
    playUntil(done = (view) => view.result !== null) {
      while (!done(table.view())) {
        const chosen = game.defaultAction(table.view(game.activePlayers(state)[0]));
        table.act(chosen.type, chosen);
      }
    },
    /** Open views of the worlds that this viewer could be in. */
    worlds: (viewer, length = 40) =>
      Array.from({ length }, (_, seed) => game.openView(game.sample(table.view(viewer), seed))),
  };
  return table;
}
