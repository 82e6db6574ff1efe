// Games that offer one type of action, for tests of its choices.
import { expect } from 'vitest';
import { refusal } from './errors';
import { range } from './play';
import { sandbox } from './sandbox';

export const text = (action) => JSON.stringify(Object.entries(action).sort());

/** A game of one action, in which seat 0 holds the first `held` cards of the deck. */
export function offering(shape, rule, { deck = range(40, 1), held = 5 } = {}) {
  const apply = (_, __, table) => table.end({ winners: [], scores: [0, 0], reason: 'done' });
  const start = (_, table) => {
    table.shuffle();
    table.deal(held, [0]);
  };
  const { game } = sandbox({
    schema: { cards: deck, actions: { act: shape }, errors: { no: () => 'No.' } },
    rules: { start, actions: { act: { apply, ...rule } } },
  });
  const state = game.setup({ players: 2, seed: 1, stack: [deck] });
  const view = game.view(state, 0);
  const action = (fields) => ({ type: 'act', player: 0, ...fields });
  return {
    game,
    state,
    view,
    accepts: (fields) => game.step(state, action(fields)).ok,
    refuses: (fields) => refusal(game, state, action(fields)),
    next: (fields) => game.nextChoices(view, { type: 'act', ...fields }),
  };
}
export const hand = (state) => state.hands[0];

/** Every action that clicks lead to. It fails on a value that leads to none. */
export function clickThrough(game, view, isList, partial = {}) {
  const { complete, next } = game.nextChoices(view, partial);
  for (const { values = [] } of next)
    expect(new Set(values.map((it) => JSON.stringify(it))).size).toBe(values.length);
  const onward = next.flatMap(({ field, min, max, values = range(max - min + 1, min) }) =>
    values.flatMap((value) => {
      const chosen = isList(field) ? [...(partial[field] ?? []), value] : value;
      const reached = clickThrough(game, view, isList, { ...partial, [field]: chosen });
      expect(reached, text({ ...partial, [field]: chosen })).not.toEqual([]);
      return reached;
    }),
  );
  return complete ? [{ ...partial, player: view.viewer }, ...onward] : onward;
}
