// A game whose cards are small numbers, in copies, so that cards, seats, positions and claims can be
// equal by accident. Cards are laid face down under a claim, stolen at random, peeked at, swapped,
// and shuffled back into the stock. Everyone sees the others' brows, but not their own.
import * as t from 'tapete';
import * as z from 'zod/mini';

const player = t.seatSchema;
const card = z.literal([0, 1, 2, 3]);
const at = t.integerFrom(0, 2);
const others = ({ hands }, player) =>
  [...hands.keys()].filter((seat) => seat !== player && hands[seat].length > 0);

const turn = (act) => (state, action, table) => {
  state.turn = t.nextSeat(action.player, state.options.players);
  act(state, action, table);
  if (state.moves < 24) return;
  table.end({ winners: [], scores: state.hands.map(({ length }) => length), reason: 'time' });
};

export const courtiers = t.defineGame({
  schema: {
    id: 'courtiers',
    version: 1,
    cards: [0, 1, 2, 3].flatMap((value) => Array(6).fill(value)),
    players: { min: 2, max: 4 },
    phases: ['playing'],
    endings: ['time'],
    piles: { heap: {}, row: { turnable: true }, brows: { per: 'player', seenBy: 'others' } },
    fields: { claim: z.nullable(card) },
    actions: {
      lay: { card, claim: card },
      steal: { target: player },
      peek: { at },
      swap: { at },
      show: { at },
      recycle: {},
    },
    events: { laid: { player, card, claim: card } },
  },
  rules: {
    initial: () => ({ claim: null }),
    start({ stock, row, brows, options }, table) {
      table.shuffle();
      table.deal(3);
      table.deal(1, t.seatsFrom(0, options.players), brows);
      table.move({ top: 3 }, stock, row);
    },
    actions: {
      lay: {
        choices: {
          card: ({ hands }, player) => [...new Set(hands[player])],
          claim: () => [0, 1, 2, 3],
        },
        apply: turn((state, { player, card, claim }, table) => {
          state.claim = claim;
          table.move(card, state.hands[player], state.heap, { type: 'laid', player, claim });
          if (state.stock.length > 0) table.draw(player);
        }),
      },
      steal: {
        choices: { target: others },
        apply: turn(({ hands }, { player, target }, table) =>
          table.move(table.random.pick(hands[target]), hands[target], hands[player]),
        ),
      },
      peek: {
        choices: { at: () => t.range(0, 2) },
        apply: turn(({ row }, { player, at }, table) => table.reveal({ at }, row, [player])),
      },
      swap: {
        choices: { at: () => t.range(0, 2) },
        apply: turn(({ row, brows }, { player, at }, table) =>
          table.swap({ pile: row, at }, { pile: brows[player], at: 0 }),
        ),
      },
      show: {
        choices: { at: ({ faceUp }) => [0, 1, 2].filter((at) => !faceUp.row[at]) },
        apply: turn(({ row }, { at }, table) => table.turnUp({ at }, row)),
      },
      recycle: {
        when: ({ heap }) => heap.length > 0,
        apply: turn(({ heap, stock }, { player }, table) => {
          table.reveal({ top: 1 }, heap);
          table.moveAll(heap, stock);
          table.shuffle(stock);
          table.draw(player);
        }),
      },
    },
  },
});
