import { readdirSync, readFileSync } from 'node:fs';
import { createMatch, defineGame, feed, loadMatch, rewind, saveMatch } from 'tapete';
import { knock } from 'tapete/knock';
import { createTrumps, trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { accept, MATCH_TABLES, played, playOn, send } from '../support/matches';
import { json, range } from '../support/play';
import { TABLES } from '../support/tables';

const match = played(whist22, { players: 4, seed: 1 }, 40);
const text = saveMatch(match);
const fault = (save, game = whist22) => thrown(() => loadMatch(game, save));

function edited(change) {
  const save = JSON.parse(text);
  change(save);
  return JSON.stringify(save);
}

test.each(MATCH_TABLES)('a match of $name comes back whole, rewinds too', ({ game, options }) => {
  const rewound = rewind(game, rewind(game, played(game, options, 4), 3).match, 2).match;
  for (const each of [createMatch(game, options), rewound, playOn(game, rewound, 300, 2)]) {
    expect(loadMatch(game, saveMatch(each))).toStrictEqual(each);
    expect(saveMatch(json(each))).toBe(saveMatch(each));
  }
});

test('a save is compact, and has no state', () => {
  expect(text).not.toMatch(/hands|stock|\s/);
  expect(text.length).toBeLessThan(400 + 45 * match.moves);
});

test('a restarted host still knows a duplicate of a simultaneous move', () => {
  const opening = createMatch(hearts, { players: 4 });
  const [a, b, c] = range(3).map((player) => hearts.legalActions(opening.state, player)[0]);
  const loaded = loadMatch(hearts, saveMatch(accept(hearts, accept(hearts, opening, a), b, 1)));
  expect(send(hearts, loaded, b, 1)).toMatchObject({ ok: true, duplicate: true });
  expect(send(hearts, loaded, c, 1)).toMatchObject({ ok: true, duplicate: false });
});

test('a database may reorder the keys of a save', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(loadMatch(whist22, JSON.stringify(JSON.parse(text, reversed)))).toEqual(match);
});

describe('stored matches open for ever', () => {
  const folder = new URL('../fixtures/saves/', import.meta.url);
  const files = readdirSync(folder);

  test.each(TABLES)('there is one of $name in the current format', ({ name, game }) => {
    expect(files).toContain(`${name}.v${game.version}.format${match.format}.json`);
  });

  test.each(files)('%s', (file) => {
    const stored = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    const game = { whist22, knock, trumps }[stored.game];
    const { revision } = stored.match;
    for (const opened of [loadMatch(game, stored.save), stored.match]) {
      const caughtUp = feed(game, opened, 0, { since: revision - 1 });
      expect(caughtUp).toMatchObject({ revision, reset: false, view: stored.view });
    }
  });
});

describe('invalid-save', () => {
  test('a save cut off anywhere is refused, with the action that it breaks off in', () => {
    for (const length of range(text.length))
      expect(fault(text.slice(0, length)).code).toBe('invalid-save');
    const start = text.indexOf('"actions":[');
    const upTo = JSON.stringify(JSON.parse(text).actions.slice(0, 17)).length;
    expect(fault(text.slice(0, start + upTo + 20)).details.action).toBe(17);
  });

  test.each([
    ['made illegal', (save) => Object.assign(save.actions[9], { player: 7 }), 9],
    [
      'changed to another legal one',
      ({ actions }) => Object.assign(actions[2], { tricks: (actions[2].tricks + 1) % 5 }),
      2,
    ],
    ['replaced by junk', (save) => save.actions.splice(30, 1, null), 30],
    ['taken out', (save) => save.actions.splice(12, 1), 12],
    ['dropped from the end', (save) => save.actions.pop(), 39],
    ['added at the end', (save) => save.actions.push(save.actions[0]), 40],
  ])('an action %s is named', (_, change, action) => {
    const error = fault(edited(change));
    expect(error).toMatchObject({ code: 'invalid-save', details: { action } });
    expect(error.message).toContain(`actions[${action}]`);
  });

  test.each([
    ['options', (save) => Object.assign(save.options, { seed: 2 })],
    ['options', (save) => Object.assign(save.options, { seed: undefined })],
    ['options', (save) => Object.assign(save.options, { players: 99 })],
    ['options', (save) => save.rewinds.push({ moves: 1, revision: 9 })],
    ['outcome', (save) => Object.assign(save, { outcome: '0' })],
    ['actions', (save) => Object.assign(save, { actions: {} })],
    ['extra', (save) => Object.assign(save, { extra: 1 })],
  ])('an edit is traced to %s (%#)', (field, change) => {
    expect(fault(edited(change))).toMatchObject({ code: 'invalid-save', details: { field } });
  });

  test.each([undefined, 7, match, '', 'null', '[]', '{}'])('junk is refused (%#)', (junk) => {
    expect(fault(junk).code).toBe('invalid-save');
  });

  test('a save past the limit is refused by its length', () => {
    const { details } = fault(text.padEnd(32_000_001));
    expect(details).toMatchObject({ problem: 'too-large', max: 32_000_000 });
  });
});

describe('a save names its rules', () => {
  test('another game or deck is wrong-game; a translated deck is not', () => {
    expect(fault(text, knock)).toMatchObject({ code: 'wrong-game', details: { differs: 'game' } });
    const save = saveMatch(played(trumps, { players: 2, seed: 1 }, 2));
    const deck = json(trumps.deck);
    deck.cards[0].name = 'Salisburgo';
    expect(loadMatch(createTrumps(deck), save).moves).toBe(2);
    deck.cards[0].values.beds += 1;
    expect(fault(save, createTrumps(deck))).toMatchObject({
      code: 'wrong-game',
      details: { differs: 'deck' },
    });
  });

  test.each(['format', 'version'])('a newer %s is unsupported-version', (key) => {
    const newer = JSON.stringify({ format: 1, game: 'whist22', version: 1, [key]: 2 });
    expect(fault(newer)).toMatchObject({ code: 'unsupported-version', details: { found: 2 } });
  });

  test('rules that change without a new version do not silently change the game', () => {
    const { schema, rules } = whist22.definition;
    const initial = (options) => ({ ...rules.initial(options), points: [20, 14, 14, 14] });
    const changed = defineGame({ schema, rules: { ...rules, initial } });
    expect(fault(text, changed)).toMatchObject({ details: { field: 'outcome' } });

    const bid = { ...rules.actions.bid, choices: { tricks: () => [] } };
    const stricter = defineGame({
      schema,
      rules: { ...rules, actions: { ...rules.actions, bid } },
    });
    expect(fault(text, stricter)).toMatchObject({ code: 'invalid-save', details: { action: 0 } });
  });
});
