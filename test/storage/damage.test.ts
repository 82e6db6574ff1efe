// Whatever is lost or changed in a stored match is refused as such, or does no harm.
import fc from 'fast-check';
import {
  concede,
  feed,
  loadMatch,
  RuleError,
  rematch,
  replay,
  rewind,
  saveMatch,
  stateAt,
  undo,
} from 'tapete';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { thrown } from '../support/errors';
import { fixtures } from '../support/fixtures';
import { accept, altered, played, playOn, send } from '../support/matches';
import { json, legalNow } from '../support/play';

const STORED_DATA = ['invalid-state', 'invalid-save', 'wrong-game', 'unsupported-version'];
const fixture = (folder, name) => fixtures(folder).find(({ file }) => file === `${name}.json`);

function pathsOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [...path, key],
    ...pathsOf(value[key], [...path, key]),
  ]);
}

/** Each way to spoil a value. `undefined` loses it. */
function spoilings(value) {
  const near = {
    number: () => [value + 1, value - 1, 0, `${value}`],
    string: () => [`${value}0`, value.replace(/.$/, (last) => (last === 'C' ? 'D' : 'C'))],
    boolean: () => [!value],
    object: () => (Array.isArray(value) ? [[], value.toReversed(), [...value, value[0]]] : [{}, 0]),
  }[typeof value]();
  return [undefined, null, ...near].filter(
    (other) => JSON.stringify(other) !== JSON.stringify(value),
  );
}

/** Every spoiling of every field of a document, by the field's name less its list positions. */
function damageTo(document) {
  const byField = new Map();
  for (const path of pathsOf(document)) {
    const field = path.join('.').replace(/\b\d+\b/g, '*');
    const cases = spoilings(path.reduce((part, key) => part[key], document)).map((value) => ({
      path,
      value,
    }));
    byField.set(field, [...(byField.get(field) ?? []), ...cases]);
  }
  return [...byField.values()];
}

function damaged(document, { path, value }) {
  return json(
    altered(document, (copy) => {
      const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
      if (value === undefined && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
      else parent[path.at(-1)] = value;
    }),
  );
}

/** Each field in turn, and a seeded few of the ways to spoil it. */
function forEachDamage(document, count, check) {
  for (const [seed, cases] of damageTo(document).entries()) {
    const picks = fc.shuffledSubarray(cases, { minLength: Math.min(count, cases.length) });
    for (const damage of fc.sample(picks, { seed, numRuns: 1 })[0].slice(0, count)) {
      check(
        damaged(document, damage),
        `${damage.path.join('.')} = ${JSON.stringify(damage.value)}`,
      );
    }
  }
}

function usesOf(game, sound) {
  const [action] = legalNow(game, sound.state);
  const orThrow = (outcome) => {
    if (!outcome.ok) throw new RuleError(outcome.error);
    return outcome;
  };
  const { moves, revision } = sound;
  return Object.entries({
    submit: (match) => orThrow(send(game, match, action, revision)),
    save: (match) => loadMatch(game, saveMatch(match)),
    feed: (match) => feed(game, match, 0, { since: revision - 2 }),
    stateAt: (match) => stateAt(game, match, 1),
    replay: (match) => [...replay(game, match, 1, { from: moves - 1 })],
    rewind: (match) => rewind(game, match, moves).match,
    undo: (match) => undo(game, match, (sound.history.flat().at(-1).action.player + 1) % 2),
    concede: (match) => concede(game, match, 0),
    rematch: (match) => {
      const { options, revision } = rematch(game, match);
      return { options, revision };
    },
  });
}

/** A seed means the same as a number and as a string, though the match's sum then differs. */
const textOf = (value) =>
  JSON.stringify(value, (key, part) => (key === 'whole' ? 0 : key === 'seed' ? `${part}` : part));

/** The result as text, or `undefined` if it is refused with a code for stored data. */
function resultOf(work, label) {
  try {
    return textOf(work());
  } catch (error) {
    if (STORED_DATA.includes(error.code)) return undefined;
    throw new Error(`${label}: ${error.code}`, { cause: error });
  }
}

function expectRefusedOrHarmless(game, match, count) {
  const uses = usesOf(game, match);
  const expected = uses.map(([, use]) => textOf(use(match)));
  const { known, ...table } = match.state.position;
  let tried = 0;
  forEachDamage(match, count, (copy, label) => {
    // All but saving read a match in the same way, so they take turns.
    for (const at of new Set([1, tried % uses.length])) {
      const [name, use] = uses[at];
      const result = resultOf(() => use(copy), `${name}, ${label}`);
      if (result === undefined || result === expected[at]) continue;
      // Format 1 has no record by which to tell a past action from another with the same effect.
      expect(`${match.format} ${label}`, `${name} misreads it`).toMatch(/^1 history[.\d]+action/);
      expect(stateAt(game, copy, match.moves).position).toMatchObject(table);
    }
    tried++;
  });
  expect(tried).toBeGreaterThan(100);
}

const rewound = (game, options, moves) =>
  playOn(game, rewind(game, played(game, options, 3), 2).match, moves);

describe('a match of format 2', () => {
  test.each(
    [
      [whist22, { players: 3, hook: true, stack: [[1], [null, 2], [3]] }, 24],
      [trumps, { players: 2, variant: 3 }, 5],
      [hearts, { players: 4 }, 5],
      [liarsDice, { players: 2 }, 6],
    ].map(([game, options, moves]) => ({ game, options, moves })),
  )('of $game.id', ({ game, options, moves }) => {
    expectRefusedOrHarmless(game, json(rewound(game, { ...options, seed: 1 }, moves)), 4);
  });
});

describe('a match of format 1', () => {
  test.each([
    ['saves', 'trumps-3.v1.format1'],
    ['own-games', 'recycle.3'],
    ['own-games', 'high-card.4'],
  ])('%s/%s', (folder, name) => {
    const { game, match } = fixture(folder, name);
    expectRefusedOrHarmless(game, match, 3);
  });
});

test.each([
  ['format 1', fixture('saves', 'trumps-1.v1.format1')],
  [
    'format 2',
    {
      game: hearts,
      save: saveMatch(concede(hearts, rematch(hearts, played(hearts, { players: 4 }, 1)), 1)),
    },
  ],
  ['format 2, with actions', fixture('saves', 'trumps-1.v2.format2')],
])('a save of %s', (_, { game, save }) => {
  const expected = textOf(loadMatch(game, save));
  forEachDamage(JSON.parse(save), 4, (copy, label) => {
    const result = resultOf(() => loadMatch(game, JSON.stringify(copy)), label);
    expect([undefined, expected].includes(result), label).toBe(true);
  });
});

describe('every function refuses', () => {
  const match = rewound(trumps, { players: 2, variant: 3, seed: 1 }, 4);
  const old = fixture('saves', 'trumps-3.v1.format1').match;

  test.each([
    [
      'a lost variant',
      (it) => [it, it.state.position].map(({ options }) => delete options.variant),
    ],
    ['a wrong waitingSince', (it) => it.waitingSince.fill(99)],
    ['no shuffles in mid-game', (it) => Object.assign(it.state, { shuffles: 0 })],
    ['a junk action in the history', (it) => Object.assign(it.history[0][0].action, { type: 'x' })],
    ['a checkpoint of another move', (it) => Object.assign(it.checkpoints[0], { state: it.state })],
  ])('%s', (_, change) => {
    for (const [, use] of usesOf(trumps, match)) {
      expect(thrown(() => use(altered(match, change))).code).toBe('invalid-state');
    }
  });

  test('a variant lost from a match of format 1', () => {
    for (const [, use] of usesOf(trumps, old)) {
      expect(thrown(() => use(altered(old, (it) => delete it.options.variant))).code).toBe(
        'invalid-state',
      );
    }
  });
});

test('a database may reorder the keys of a match', () => {
  const match = rewound(hearts, { players: 4, seed: 1 }, 30);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const [action] = legalNow(hearts, match.state);
  const stored = JSON.parse(JSON.stringify(match), reversed);
  expect(accept(hearts, stored, action)).toEqual(accept(hearts, match, action));
});
