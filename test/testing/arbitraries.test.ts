import * as fc from 'fast-check';
import { defineGame } from 'tapete';
import { knock } from 'tapete/knock';
import { arbitraryOptions, arbitraryPlayout, arbitraryState } from 'tapete/testing';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { cheat } from '../../docs/examples/games/cheat';

const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const distinct = (values) => [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));

test('options are seeded and accepted, and cover every table size and variant', () => {
  const drawn = draw(arbitraryOptions(trumps), 400);
  const settled = drawn.map((options) => trumps.view(trumps.setup(options), 0).options);
  expect(drawn.every(({ seed }) => Number.isInteger(seed))).toBe(true);
  expect(distinct(settled.map(({ players }) => players))).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(distinct(settled.map(({ variant }) => variant))).toEqual([1, 2, 3]);
});

test('a number goes up to its default, and no further', () => {
  const points = draw(arbitraryOptions(whist22), 200).flatMap((it) => it.startingPoints ?? []);
  expect([Math.min(...points), Math.max(...points)]).toEqual([1, 14]);
});

test('options whose JSON Schema has a $ref are varied, also when it is recursive', () => {
  const pace = z.enum(['slow', 'fast']).register(z.globalRegistry, { id: 'rules/pace' });
  const tree = z.object({
    size: z.literal([1, 2]),
    get parts() {
      return z.array(tree);
    },
  });
  const { schema, rules } = knock.definition;
  const options = { ...schema.options, pace: z._default(pace, 'slow'), endPace: pace, tree };
  const drawn = draw(arbitraryOptions(defineGame({ schema: { ...schema, options }, rules })), 60);
  z.globalRegistry.remove(pace);
  expect(distinct(drawn.flatMap((it) => it.pace ?? []))).toEqual(['fast', 'slow']);
  expect(distinct(drawn.map((it) => it.endPace))).toEqual(['fast', 'slow']);
  expect(distinct(drawn.flatMap((it) => it.tree.parts.map(({ size }) => size)))).toEqual([1, 2]);
});

test('a playout has optional actions of players who are not awaited', () => {
  const playouts = draw(arbitraryPlayout(cheat, { options: { players: 8 }, maxMoves: 10 }), 5);
  const outOfTurn = playouts.flatMap(({ actions }) =>
    actions.filter(
      ({ player }, at) =>
        actions[at - 1]?.type === 'play' && player !== (actions[at - 1].player + 1) % 8,
    ),
  );
  expect(distinct(outOfTurn.map(({ type }) => type))).toEqual(['challenge']);
});

test('a playout replays to its finished state', () => {
  for (const { options, actions, state } of draw(arbitraryPlayout(knock), 30)) {
    expect(actions.reduce(knock.reduce, knock.setup(options))).toEqual(state);
    expect(knock.result(state)).not.toBeNull();
  }
});

test('some playouts are long, although a knock is always legal', () => {
  const playouts = draw(arbitraryPlayout(knock, { options: { players: 2 } }), 60);
  expect(playouts.filter(({ actions }) => actions.length >= 10).length).toBeGreaterThan(5);
});

test('a playout stops at maxMoves', () => {
  const [{ actions }] = draw(
    arbitraryPlayout(whist22, { options: { players: 4 }, maxMoves: 5 }),
    1,
  );
  expect(actions).toHaveLength(5);
});

test('states come from every phase', () => {
  const states = draw(arbitraryState(whist22, { options: { players: 3, startingPoints: 1 } }), 200);
  const phases = states.map((state) => whist22.view(state, 0).phase);
  expect(distinct(phases)).toEqual(['bidding', 'joker', 'over', 'playing']);
});

test('a state shrinks to the earliest that fails', () => {
  const states = arbitraryState(whist22, { options: { players: 3, startingPoints: 1 } });
  const early = fc.property(states, (state) => whist22.view(state, 0).moves < 4);
  const [state] = fc.check(early, { seed: 1 }).counterexample;
  expect(whist22.view(state, 0).moves).toBe(4);
});

test('bad settings are refused', () => {
  expect(() => arbitraryState(knock, { runs: 1 })).toThrow(/Invalid argument: runs/);
  expect(() => arbitraryOptions(undefined)).toThrow(/Invalid argument: game/);
});
