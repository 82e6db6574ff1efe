// reduce keeps plain piles from one action to the next. Nothing may show that it does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { json } from '../support/play';
import { sandbox } from '../support/sandbox';

const numbers = z.array(z.int());
const { game, begin, perform } = sandbox({
  schema: {
    piles: { open: { seenBy: 'all' } },
    fields: {
      log: z.array(z.object({ cards: numbers })),
      a: numbers,
      b: numbers,
      shut: z.boolean(),
    },
  },
  rules: {
    initial: () => ({ log: [{ cards: [] }], a: [], b: [], shut: false }),
    sees: ({ shut }, player, place) => !shut && place.player === player,
  },
});

const WORKS = [
  ({ stock }, table) => stock.length > 0 && table.draw(0),
  ({ hands, open }, table) => table.moveAll(hands[0], open),
  ({ hands, open }, table) => table.moveAll(open, hands[1]),
  (_, table) => table.shuffle(),
  (state) => state.log.push({ cards: state.open }),
  (state) => state.log.push({ cards: state.a }),
  (state) => Object.assign(state, { a: state.open }),
  (state) => Object.assign(state, { a: state.b }),
  (state) => Object.assign(state, { b: state.log[0].cards }),
  (state) => Object.assign(state, { shut: !state.shut }),
  (state) => state.a.push(1),
];

function failHalfWay(state, table) {
  table.shuffle();
  table.deal(1);
  state.shut = !state.shut;
  throw new Error('A bug in the rules.');
}

test('a state gives the same next state as its JSON, whatever was done with it or its kin', () => {
  const step = fc.record({
    work: fc.constantFrom(...WORKS),
    back: fc.constantFrom(1, 1, 1, 2, 3),
    fails: fc.constantFrom(false, false, false, true),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const states = [begin(2)];
      const copies = [json(states[0])];
      for (const { work, back, fails } of steps) {
        const state = states.at(-back) ?? states[0];
        if (fails) expect(() => perform(state, failHalfWay)).toThrow('A bug in the rules.');
        states.push(perform(state, work));
        copies.push(json(perform(json(state), work)));
      }
      expect(states).toEqual(copies);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('rules may reduce the very state that they are changing', () => {
  const start = begin(2);
  const draw = (_, table) => table.draw(0);
  let inner = start;
  const outer = perform(start, (state, table) => {
    draw(state, table);
    inner = perform(start, draw);
  });
  expect(inner).toEqual(outer);
  expect(game.view(outer, 0).hands[0]).toEqual([1]);
});
