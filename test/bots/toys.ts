// Games in which the right choice is plain, each made to test one thing in a bot.
import { bySeat, defineGame, integerFrom, nextSeat, range } from 'tapete';
import * as z from 'zod/mini';

const bare = { version: 1, cards: [1], phases: ['playing'], endings: ['done'] };

function end(state, table, winners) {
  table.end({ winners, scores: bySeat(state.options.players, () => 0), reason: 'done' });
}

/**
 * Player 0 picks a road, and the game ends `after` that many actions in all. With a `chance` in
 * 100 it is won by `winners`, and otherwise by the last seat, or by nobody if that is player 0.
 */
export function roads(list, hints) {
  function walk(state, table) {
    const { after = 1, chance = 100, winners = [0] } = list[state.road];
    const last = state.options.players - 1;
    state.turn = nextSeat(state.turn, last + 1);
    table.emit({ type: 'walked' });
    if (state.moves + 1 < after) return;
    end(state, table, table.random.below(100) < chance ? winners : last > 0 ? [last] : []);
  }
  return defineGame({
    schema: {
      ...bare,
      id: 'roads',
      players: { min: 1, max: 4 },
      fields: { road: z.nullable(z.int()) },
      actions: { pick: { road: integerFrom(0, list.length - 1) }, walk: {} },
      events: { walked: {} },
    },
    rules: {
      initial: () => ({ road: null }),
      start: (_, table) => table.shuffle(),
      actions: {
        pick: {
          when: ({ road }) => road === null,
          choices: { road: () => range(0, list.length - 1) },
          apply(state, { road }, table) {
            state.road = road;
            walk(state, table);
          },
        },
        walk: { when: ({ road }) => road !== null, apply: (state, _, table) => walk(state, table) },
      },
    },
    hints,
  });
}

/**
 * Player 0 is awaited, and wins by finishing `safe` times in 100. Until then player 1 may object,
 * which wins `objection` times in 100, and anyone may cough, which does nothing.
 */
export function hearing({ safe, objection }) {
  const decide = (state, table, chance, player) =>
    end(state, table, [table.random.below(100) < chance ? player : 1 - player]);
  return defineGame({
    schema: {
      ...bare,
      id: 'hearing',
      players: { min: 2, max: 2 },
      actions: { finish: {}, object: {}, cough: {} },
      events: { coughed: {} },
    },
    rules: {
      start: (_, table) => table.shuffle(),
      actions: {
        finish: { apply: (state, _, table) => decide(state, table, safe, 0) },
        object: {
          optional: true,
          when: (_, player) => player === 1 && objection !== undefined,
          apply: (state, _, table) => decide(state, table, objection, 1),
        },
        cough: {
          optional: true,
          when: (_, player) => player === 1 && objection === undefined,
          apply: (_, __, table) => table.emit({ type: 'coughed' }),
        },
      },
    },
  });
}

/** Everyone is awaited at once, and whoever moves first wins. */
export const snap = defineGame({
  schema: { ...bare, id: 'snap', players: { min: 3, max: 3 }, actions: { snap: {} } },
  rules: {
    start: (_, table) => table.shuffle(),
    activePlayers: () => [0, 1, 2],
    actions: {
      snap: {
        simultaneous: true,
        apply: (state, { player }, table) => end(state, table, [player]),
      },
    },
  },
});

export const firstView = (game, players = 2, viewer = 0) =>
  game.view(game.setup({ players, seed: 1 }), viewer);
