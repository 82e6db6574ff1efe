import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { json, legalNow, partsOf, playout } from '../support/play';
import { TABLES } from '../support/tables';

/** The path to every field, following only the first item of each list. */
function pathsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return keys.flatMap((key) => [[key], ...pathsOf(value[key]).map((rest) => [key, ...rest])]);
}

function tampered(state, path, change) {
  const copy = json(state);
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
  parent[path.at(-1)] = change(parent[path.at(-1)]);
  return copy;
}

function verdict(game, value) {
  try {
    game.parseState(value);
    return 'accepted';
  } catch (error) {
    return error.code ?? String(error);
  }
}

const plusOne = (number) => number + 1;
const dropFirst = (list) => list.slice(1);
const firstPlusOne = ([first, ...rest]) => [first + 1, ...rest];

/** Changes of the right shape that make no sense, by field of the position. */
const NONSENSE = {
  common: {
    moves: plusOne,
    turn: (turn) => (turn === 0 ? 1 : turn - 1),
    phase: () => 'over',
    hands: (hands) => [...hands, []],
    stock: (stock) => [stock[1], ...stock.slice(1)],
    options: (options) => ({ ...options, players: options.players - 1 }),
  },
  whist22: {
    // One move more could be the declaring of a joker in an earlier round.
    moves: () => 0,
    round: plusOne,
    handSize: plusOne,
    dealer: (dealer) => (dealer + 1) % 5,
    points: firstPlusOne,
    eliminated: ([, ...rest]) => [true, ...rest],
    bids: (bids) => bids.map(() => 9),
    tricksWon: firstPlusOne,
    scoreSheet: dropFirst,
  },
  knock: { discards: (cards) => cards.toReversed(), knocker: () => 0, log: dropFirst },
  trumps: {
    round: plusOne,
    leader: (leader) => (leader === 0 ? 1 : leader - 1),
    call: (call) => (call ? null : { category: 'beds', direction: 'more' }),
    lastTrick: () => null,
    tricksWon: firstPlusOne,
    roundTricks: firstPlusOne,
    scoreSheet: (lines) => [...lines, []],
    tieBreakCards: () => [{ player: 0, card: 1 }],
  },
};

describe.each(TABLES)('a stored state of $name', ({ game, options }) => {
  const steps = playout(game, options);
  const middle = steps[Math.floor(steps.length / 3)].next;
  const end = steps.at(-1).next;

  test('is refused with junk in any one field, or with a field too many', () => {
    const passed = pathsOf(middle).flatMap((path) => {
      const changes = [() => ({ junk: true }), () => -1.5];
      return changes
        .filter((change) => verdict(game, tampered(middle, path, change)) !== 'invalid-state')
        .map(() => path.join('.'));
    });
    expect(passed).toEqual([]);
    for (const path of [['extra'], ['position', 'extra'], ['position', 'options', 'seed']]) {
      expect(
        verdict(
          game,
          tampered(middle, path, () => 1),
        ),
      ).toBe('invalid-state');
    }
  });

  test('is refused without any one of its fields, and the error names it', () => {
    // A state without `format` is read as the first format, and `deckName` only serves messages.
    const paths = pathsOf(middle)
      .filter((path) => path.length === 1 || (path.length === 2 && path[0] === 'position'))
      .filter(([key]) => key !== 'format' && key !== 'deckName');
    expect(verdict(game, { ...middle, format: undefined })).toBe('invalid-state');
    for (const path of paths) {
      expect(thrown(() => game.parseState(tampered(middle, path, () => undefined)))).toMatchObject({
        code: 'invalid-state',
        details: { field: path.join('.'), problem: 'missing' },
      });
    }
  });

  test('is refused when one field disagrees with the rest', () => {
    const passed = Object.entries({ ...NONSENSE.common, ...NONSENSE[game.id] }).filter(
      ([field, change]) =>
        verdict(game, tampered(middle, ['position', field], change)) !== 'invalid-state',
    );
    expect(passed.map(([field]) => field)).toEqual([]);
  });

  test('is refused when a card has gone from the stock to a hand', () => {
    const stored = json(steps[0].state);
    const { hands, stock } = stored.position;
    hands[1] = game.definition.schema.cards.filter((card) =>
      [...hands[1], stock[0]].includes(card),
    );
    stock.shift();
    expect(verdict(game, stored)).toBe('invalid-state');
  });

  test('is refused with another result', () => {
    const changes = {
      winners: ([first]) => [first === 0 ? 1 : 0],
      scores: firstPlusOne,
    };
    for (const [field, change] of Object.entries(changes)) {
      const stored = tampered(end, ['position', 'result', field], change);
      expect(verdict(game, stored)).toBe('invalid-state');
    }
    expect(
      verdict(
        game,
        tampered(end, ['position', 'result'], () => null),
      ),
    ).toBe('invalid-state');
  });

  test('is accepted untouched, with its keys in any order', () => {
    const reverse = (_, part) =>
      part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part;
    for (const state of [middle, end]) {
      const parsed = game.parseState(JSON.parse(JSON.stringify(state, reverse)));
      expect(JSON.stringify(parsed)).toBe(JSON.stringify(state));
    }
  });
});

const state = whist22.setup({ players: 3, seed: 1 });
const [action] = legalNow(whist22, state);

test.each([
  ['undefined', undefined],
  ['null', null],
  ['JSON text', JSON.stringify(state)],
  ['an empty object', {}],
  ['a view', whist22.view(state, 0)],
  ["another game's state", knock.setup({ players: 3, seed: 1 })],
  ['a tampered state', tampered(state, ['position', 'stock'], dropFirst)],
])('every member refuses %s as a state', (_, value) => {
  const calls = [
    () => whist22.parseState(value),
    () => whist22.reduce(value, action),
    () => whist22.activePlayers(value),
    () => whist22.legalActions(value, 0),
    () => whist22.view(value, 0),
    () => whist22.frames(value, action, 0),
    () => whist22.result(value),
  ];
  for (const call of calls) expect(thrown(call).code).toBe('invalid-state');
  expect(whist22.step(value, action).error.code).toBe('invalid-state');
});

test('a newer version is unsupported-version, whatever its shape', () => {
  const error = { code: 'unsupported-version', details: { found: 3, supported: 2, of: 'rules' } };
  expect(thrown(() => whist22.parseState({ ...state, version: 3 }))).toMatchObject(error);
  expect(thrown(() => whist22.parseState({ game: 'whist22', version: 3 }))).toMatchObject(error);
});

test('a circular state is refused', () => {
  const stored = json(state);
  stored.position.trick.push(stored);
  expect(verdict(whist22, stored)).toBe('invalid-state');
});

describe('a tampered state that a store has frozen', () => {
  const frozen = tampered(state, ['position', 'bids'], () => null);
  for (const part of partsOf(frozen)) Object.freeze(part);

  test('is refused by parseState', () => {
    expect(verdict(whist22, frozen)).toBe('invalid-state');
  });

  test('is refused by step, which never throws', () => {
    expect(whist22.step(frozen, action)).toMatchObject({ error: { code: 'invalid-state' } });
  });
});
