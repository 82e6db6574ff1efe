// A game with no rules, in which a test does what it likes with the table.
import { defineGame } from 'tapete';
import { range } from './play';

/** A game whose one action does whatever `work(state, table)` the test gives. */
export function sandbox({ schema, rules, ...rest } = {}) {
  let pending = () => {};
  const game = defineGame({
    schema: {
      id: 'sandbox',
      version: 1,
      cards: range(12, 1),
      players: { min: 1, max: 4 },
      phases: ['playing'],
      endings: ['done'],
      actions: { act: {} },
      ...schema,
    },
    rules: {
      start: (_, table) => table.shuffle(),
      actions: { act: { apply: (state, _, table) => pending(state, table) } },
      ...rules,
    },
    ...rest,
  });
  /** The action that does `work`, until this is called again. */
  function doing(work) {
    pending = work;
    return { type: 'act', player: 0 };
  }
  const perform = (state, work) => game.reduce(state, doing(work));
  return {
    game,
    doing,
    perform,
    /** A table whose stock has the cards in their order from the top, after `work`. */
    begin(players, work, stack = [game.definition.schema.cards]) {
      const state = game.setup({ players, seed: 'sandbox', stack });
      return work ? perform(state, work) : state;
    },
    /** What each player is told of `work`, and last a spectator. */
    told(state, work) {
      const { events } = game.step(state, doing(work));
      const { players } = game.view(state, 0).options;
      return [...range(players), 'spectator'].map((viewer) => game.viewEvents(events, viewer));
    },
  };
}
