import { createMatch, loadMatch, rewind, saveMatch } from 'tapete';
import { knock } from 'tapete/knock';
import { createTrumps, trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { accept, altered, EVERY_TABLE, played, playOn, revised, send } from '../support/matches';
import { json, range } from '../support/play';

const match = played(whist22, { players: 4, seed: 1 }, 40);
const text = saveMatch(match);
const fault = (save, game = whist22) => thrown(() => loadMatch(game, save));

const edited = (change) => JSON.stringify(altered(JSON.parse(text), change));

test.each(EVERY_TABLE)('a match of $name comes back whole, rewinds too', ({ game, options }) => {
  const rewound = rewind(game, rewind(game, played(game, options, 4), 3).match, 2).match;
  for (const each of [createMatch(game, options), rewound, playOn(game, rewound, 60, 2)]) {
    expect(loadMatch(game, saveMatch(each))).toStrictEqual(each);
    expect(saveMatch(json(each))).toBe(saveMatch(each));
  }
});

test('a save is compact, with one state', () => {
  expect(text).not.toMatch(/checkpoints|\s/);
  expect(text.length).toBeLessThan(700 + JSON.stringify(match.state).length + 50 * match.moves);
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
    ['options', (save) => Object.assign(save, { seed: 2 })],
    ['seed', (save) => delete save.seed],
    ['options', (save) => Object.assign(save.options, { players: 99 })],
    ['options', (save) => save.rewinds.push({ moves: 1, revision: 9 })],
    ['state', (save) => save.state.position.points[0]++],
    ['outcome', (save) => Object.assign(save, { outcome: '0' })],
    ['actions', (save) => Object.assign(save, { actions: {} })],
    ['extra', (save) => Object.assign(save, { extra: 1 })],
  ])('an edit is traced to %s (%#)', (field, change) => {
    const error = fault(edited(change));
    expect(error).toMatchObject({ code: 'invalid-save', details: { field } });
    expect(error.details.problem).not.toBe('rules-changed');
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
      details: { differs: 'deck', deck: trumps.deck.id },
    });
  });

  test('a match names its deck too, and so does the error for another', () => {
    const stored = json(played(trumps, { players: 2, seed: 1 }, 2));
    expect(stored.deckName).toBe(trumps.deck.id);
    const other = createTrumps({ ...trumps.deck, id: 'other', cards: trumps.deck.cards.slice(1) });
    const errors = [
      send(other, stored, stored.history[0][0].action).error,
      thrown(() => other.parseState(stored.state)),
      fault(saveMatch(stored), other),
    ];
    for (const { message, details } of errors) {
      expect(details.deck).toBe(trumps.deck.id);
      expect(message).toContain(trumps.deck.id);
    }
  });

  test.each([
    ['format', 'format'],
    ['version', 'rules'],
  ])('a newer %s is unsupported-version, and the message says which', (key, of) => {
    const error = fault(JSON.stringify({ format: 2, game: 'whist22', version: 2, [key]: 4 }));
    expect(error).toMatchObject({ code: 'unsupported-version', details: { found: 4, of } });
    expect(error.message).toContain(`${key} 4`);
  });
});

test('a game that nobody wins is read back', () => {
  const game = revised(knock, {
    rules: { settleResult: (_, result) => ({ ...result, winners: [] }) },
  });
  const ended = accept(game, createMatch(game, { players: 2 }), { type: 'knock', player: 0 });
  expect(game.result(json(ended.state)).winners).toEqual([]);
  expect(loadMatch(game, saveMatch(json(ended)))).toEqual(ended);
});
