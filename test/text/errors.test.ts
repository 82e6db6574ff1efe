import { createText, english, knockEn, trumpsEn } from 'tapete/text';
import { createTrumps } from 'tapete/trumps';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectClean, games, textsOf, thrownBy } from './support';

const { whist22, knock, trumps } = games;
const fault = { field: 'players', problem: 'invalid', min: 2, max: 7 };
const DETAILS = {
  'game-over': {},
  'not-your-turn': { player: 0, activePlayers: [1, 2] },
  'wrong-phase': { action: 'bid', phase: 'playing', allowed: ['play', 'playBlind'] },
  'illegal-action': { action: 'bid', field: 'tricks' },
  'wrong-player': { player: 1 },
  stale: { revision: 4 },
  'no-legal-action': {},
  'unsupported-version': { found: 2, supported: 1, of: 'rules' },
  'cannot-undo': { reason: 'revealed' },
  'card-not-in-hand': { card: 8 },
  'missing-polyfill': { feature: 'Intl.PluralRules', polyfill: '@formatjs/intl-pluralrules' },
  'wrong-game': { expected: 'whist22', differs: 'deck' },
  'invalid-viewer': {},
  'invalid-action': fault,
  'invalid-state': fault,
  'invalid-view': fault,
  'invalid-options': fault,
  'invalid-argument': fault,
  'invalid-definition': fault,
  'invalid-deck': { ...fault, card: 3, category: 'speed' },
  'invalid-save': { ...fault, action: 0 },
};
const coded = (code, details) => ({ code, message: 'ORIGINAL', details });

describe.each(textsOf(whist22))('in $locale', (text) => {
  test('each library error has its own sentence, made from its details', () => {
    const codes = Object.keys(english.errors);
    const sentences = codes.map((code) => text.error(coded(code, DETAILS[code])));
    expectClean(sentences);
    expect(new Set(sentences).size).toBe(codes.length);
    expect(sentences.join()).not.toContain('ORIGINAL');
  });

  test('each problem has its own sentence, with a field or without', () => {
    const problems = 'missing unknown invalid repeated too-large inconsistent rules-changed'.split(
      ' ',
    );
    const sentences = problems.flatMap((problem) =>
      ['', 'seed'].map((field) => text.error(coded('invalid-options', { field, problem }))),
    );
    expectClean(sentences);
    expect(new Set(sentences).size).toBe(problems.length * 2);
  });

  test('each reason not to undo has its own sentence', () => {
    const reasons = ['no-action', 'others-acted', 'revealed', 'conceded'];
    const sentences = reasons.map((reason) => text.error(coded('cannot-undo', { reason })));
    expectClean(sentences);
    expect(new Set(sentences).size).toBe(reasons.length);
  });

  test('an unknown format is not called a version', () => {
    const sentence = text.error(
      coded('unsupported-version', { found: 2, supported: 1, of: 'format' }),
    );
    expect(sentence).toMatch(/formato? 2.*format.* 1/);
    expect(sentence).not.toContain('versi');
  });

  test('the deck that is needed, the polyfill and the move at fault are named', () => {
    const deck = { expected: 'trumps', differs: 'deck', deck: 'dragons' };
    expect(text.error(coded('wrong-game', deck))).toContain('dragons');
    expect(text.error(coded('missing-polyfill', DETAILS['missing-polyfill']))).toMatch(
      /PluralRules.*@formatjs/,
    );
    const changed = { field: 'actions', problem: 'rules-changed' };
    expect(text.error(coded('invalid-save', { ...changed, action: 4 }))).toContain(' 5)');
    expectClean([text.error(coded('invalid-state', changed))]);
  });

  test.each(['house-rule', 'constructor'])('the unknown code %s keeps its message', (code) => {
    expect(text.error(coded(code, {}))).toBe('ORIGINAL');
  });
});

test('not-your-turn names nobody else in the middle of an action', () => {
  const error = { code: 'not-your-turn', message: '', details: { player: 0, activePlayers: [] } };
  expect(createText(knock, knockEn).error(error)).toBe('It is not Player 1’s turn.');
});

test('a thrown error says where the fault is, and what is allowed', () => {
  const [en, es, it] = textsOf(whist22);
  expect(es.error(thrownBy(() => whist22.setup({ players: 9 })))).toBe(
    'Las opciones no son válidas: «Jugadores» tiene un valor no admitido (mínimo 2, máximo 7).',
  );
  expect(it.error(thrownBy(() => whist22.setup({ players: 3, cycle: 'up' })))).toBe(
    'Le opzioni non sono valide: «Dopo la mano da una carta» ha un valore non ammesso (valori ammessi: restart o bounce).',
  );
  const cards = trumps.deck.cards.map((card) => ({
    ...card,
    values: { ...card.values, beds: undefined },
  }));
  expect(en.error(thrownBy(() => createTrumps({ ...trumps.deck, cards })))).toBe(
    'The deck is not valid (card 1, category “beds”): “values.beds” is missing.',
  );
});

test("Knock's refusals tell sets of each size apart", () => {
  for (const text of textsOf(knock)) {
    const sets = [1, 2, 3, 4].map((size) => ['5C', '5D', '5H', '5S'].slice(-size));
    const sentences = sets.map((cards) => text.error(coded('no-match', { cards, top: 'KD' })));
    expectClean(sentences);
    expect(new Set(sentences).size).toBe(sets.length);
  }
});

test("with open sets, Knock's refusal of a set states the open rule too", () => {
  const refusal = (cards, sets) => coded('no-match', { cards, top: 'KD', sets });
  expect(textsOf(knock)[0].error(refusal(['5C', '5D', '5H'], 'open'))).toBe(
    'That set needs the top 3 discards to be of one rank, unless its first card can be played on the king of diamonds.',
  );
  for (const text of textsOf(knock)) {
    const king = text.card('KD').name;
    expect(text.error(refusal(['5C', '5D'], 'open'))).toContain(king);
    expect(text.error(refusal(['5C', '5D'], 'strict'))).not.toContain(king);
  }
});

test("a game's words may replace a library error's", () => {
  const errors = { ...knockEn.errors, 'game-over': () => 'Too late.' };
  expect(createText(knock, { ...knockEn, errors }).error(coded('game-over', {}))).toBe('Too late.');
});

describe('an engine without all of Intl', () => {
  afterEach(() => vi.unstubAllGlobals());
  const { PluralRules, NumberFormat, ListFormat } = Intl;
  const needed = { PluralRules, NumberFormat, ListFormat };

  test.each([
    ['PluralRules', '@formatjs/intl-pluralrules'],
    ['NumberFormat', '@formatjs/intl-numberformat'],
    ['ListFormat', '@formatjs/intl-listformat'],
  ])('is told which polyfill gives %s', (name, polyfill) => {
    vi.stubGlobal('Intl', { ...needed, [name]: undefined });
    const { code, message, details } = thrownBy(() => createText(knock, knockEn));
    expect(code).toBe('missing-polyfill');
    expect(details).toEqual({ feature: `Intl.${name}`, polyfill });
    expect(message).toContain(polyfill);
  });

  test('gets the same code with no Intl at all', () => {
    vi.stubGlobal('Intl', undefined);
    expect(thrownBy(() => createText(knock, knockEn)).code).toBe('missing-polyfill');
  });

  test('needs no other part', () => {
    vi.stubGlobal('Intl', needed);
    expect(createText(knock, knockEn).number(1234.5)).toBe('1,234.5');
  });
});

describe('bad input is invalid-argument', () => {
  const [text] = textsOf(knock);
  const [deck] = textsOf(trumps);
  const state = knock.setup({ players: 2, seed: 1 });
  const [hostEvent] = knock.step(state, { type: 'knock', player: 0 }).events;
  const view = knock.view(state, 0);

  test("a host's event is refused, with the remedy", () => {
    for (const work of [
      () => text.event(hostEvent),
      () => text.log([hostEvent]),
      () => text.log([{ event: hostEvent, view }]),
    ]) {
      const { code, message } = thrownBy(work);
      expect(code).toBe('invalid-argument');
      expect(message).toContain('viewEvents');
    }
  });

  test.each(
    Object.entries({
      'an unknown event': () => text.event({ type: 'danced', player: 0 }),
      'an event without its player': () => text.event({ type: 'knocked' }),
      'an unknown action': () => text.action({ type: 'constructor', player: 0 }),
      "another game's card": () => text.card(8),
      "another game's view": () => text.status(whist22.view(whist22.setup({ players: 2 }), 0)),
      'a state': () => text.status(state),
      'a result that is not yet there': () => text.result(view.result),
      'an inherited name as a phase': () => text.phase('toString'),
      'a negative seat': () => text.player(-1),
      'details that do not fit': () => text.error(coded('no-match', {})),
      'an unknown reason': () => text.error(coded('knock-not-allowed', { reason: 'late' })),
      'an unknown category': () => deck.category('speed'),
      'a card outside the deck': () => deck.value(53, 'beds'),
      "another game's words": () => createText(whist22, knockEn),
      'a language in place of words': () => createText(knock, english),
      'no game': () => createText(undefined, knockEn),
      'Trumps without its deck': () => createText({ ...trumps, deck: undefined }, trumpsEn),
      'a bad locale': () =>
        createText(knock, { ...knockEn, language: { ...english, locale: '?' } }),
      'names in place of options': () => createText(knock, knockEn, ['Ana']),
      'a misspelt option': () => createText(knock, knockEn, { name: ['Ana'] }),
      'a viewer that is no seat': () => createText(knock, knockEn, { viewer: '0' }),
      'an unknown reason not to undo': () =>
        text.error(coded('cannot-undo', { reason: 'toString' })),
      'a name that is no string': () => createText(knock, knockEn, { names: [7] }),
    }),
  )('%s', (_, work) => {
    expect(thrownBy(work).code).toBe('invalid-argument');
  });

  test('junk, given to any function', () => {
    const functions = [deck, deck.parts]
      .flatMap(Object.values)
      .filter((member) => typeof member === 'function' && member !== deck.label);
    expect(functions).toContain(deck.value);
    for (const member of functions) {
      for (const junk of [undefined, 'junk', Number.NaN, {}, [null]]) {
        expect(thrownBy(() => member(junk)).code).toBe('invalid-argument');
      }
    }
  });
});
