// Ways to drive any game through its public members.

export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

export const json = (value) => JSON.parse(JSON.stringify(value));

export const viewersOf = (players) => [...range(players), 'spectator'];

export const typesOf = (items) => items.map(({ type }) => type);

/** The top of a shuffle that deals these hands, given by seat, beginning with seat `first`. */
export function dealing(hands, first = 0) {
  const order = [...hands.slice(first), ...hands.slice(0, first)];
  const size = Math.max(...hands.map(({ length }) => length));
  return range(size).flatMap((index) => order.flatMap((hand) => hand.slice(index, index + 1)));
}

export function run(game, state, actions) {
  return actions.reduce((current, action) => game.reduce(current, action), state);
}

/** The legal actions of the first player who may act. */
export function legalNow(game, state) {
  return game.legalActions(state, game.activePlayers(state)[0]);
}

/** Takes the first legal action until the spectator's view satisfies `done`. */
export function playUntil(game, start, done = (view) => view.result !== null) {
  let state = start;
  while (!done(game.view(state, 'spectator'))) state = game.reduce(state, legalNow(game, state)[0]);
  return state;
}

/** Park and Miller's generator, so that the tests' choices owe nothing to the library's. */
export function chooser(seed) {
  let value = seed * 7919 + 1;
  return (items) => {
    value = (value * 48271) % 2147483647;
    return items[value % items.length];
  };
}

/** A game of seeded random play: each action, with the states before and after it. */
export function playout(game, options, seed = 1) {
  const choose = chooser(seed);
  const steps = [];
  let state = game.setup(options);
  while (!game.result(state)) {
    const legal = game.legalActions(state, choose(game.activePlayers(state)));
    const action = choose(legal);
    const next = game.reduce(state, action);
    steps.push({ state, legal, action, next });
    state = next;
  }
  return steps;
}

export function eventsFor(game, state, action, viewer = 'spectator') {
  return game.viewEvents(game.step(state, action).events, viewer);
}

/** Every object and list within `value`, itself included. */
export function partsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(partsOf)];
}
