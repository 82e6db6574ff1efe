import { createTrumps, trumps } from 'tapete/trumps';
import { describe, expect, test } from 'vitest';
import { thrown } from '../../support/errors';
import { json, legalNow, partsOf, playUntil, range } from '../../support/play';
import { deckOf, lead } from '../../support/trumps';

function changed(change, size = 8) {
  const deck = deckOf(size);
  change(deck);
  return deck;
}

function withCategories(ids, size = 4) {
  return changed((deck) => {
    deck.categories = ids.map((id) => ({ id, label: id }));
    for (const card of deck.cards) card.values = Object.fromEntries(ids.map((id) => [id, 1]));
  }, size);
}

const categoryIds = (count) => range(count).map((index) => `c${index}`);

function fault(deck) {
  const { code, details } = thrown(() => createTrumps(deck));
  expect(code).toBe('invalid-deck');
  return details;
}

describe('the built-in deck', () => {
  const { cards, categories } = trumps.deck;

  test('has 52 cards and six categories, with no equal values', () => {
    expect(cards.map(({ number }) => number)).toEqual(range(52, 1));
    expect(categories.map(({ id }) => id).join(' ')).toBe(
      'hotels beds foreignArrivals domesticArrivals airPassengers population',
    );
    for (const { id } of categories) {
      expect(new Set(cards.map(({ values }) => values[id])).size).toBe(52);
    }
  });

  test('says that hotels include other accommodation, and passengers are in thousands', () => {
    expect(categories[0].label).toMatch(/other accommodation/);
    expect(categories[4].unit).toBe('thousands');
  });
});

describe('a deck of your own', () => {
  test('comes back as a frozen copy, and later changes to the original do nothing', () => {
    const deck = deckOf(8);
    const game = createTrumps(deck);
    expect(game.deck).toStrictEqual(deck);
    expect(partsOf(game.deck).every(Object.isFrozen)).toBe(true);
    expect(partsOf(deck).some(Object.isFrozen)).toBe(false);
    deck.cards[0].values.size = 1e6;
    const state = game.setup({ players: 2, tricksToWin: 1, stack: [[1, 2]], seed: 1 });
    expect(game.result(game.reduce(state, lead(0, 1))).winners).toEqual([1]);
  });

  test.each([
    [4, 1],
    [1000, 50],
  ])('may have %i cards and %i categories', (size, count) => {
    const game = createTrumps(withCategories(categoryIds(count), size));
    const state = game.setup({ players: 2, variant: 2, seed: 1 });
    expect(legalNow(game, state)).toHaveLength(count * 2);
    expect(game.result(playUntil(game, state)).reason).toBe('target');
  });

  test('may number its cards freely, and hands sort by number', () => {
    const numbers = [Number.MAX_SAFE_INTEGER, 100, 9, 2 ** 32, 20, 3, 1000, 4];
    const game = createTrumps(
      changed(({ cards }) => {
        for (const [index, card] of cards.entries()) card.number = numbers[index];
      }),
    );
    const state = game.setup({ players: 2, variant: 3, rounds: 1, stack: [numbers], seed: 1 });
    expect(game.view(state, 0).hands[0]).toEqual([9, 20, 1000, Number.MAX_SAFE_INTEGER]);
    const led = game.reduce(state, lead(0, Number.MAX_SAFE_INTEGER, 'legs', 'less'));
    expect(game.result(playUntil(game, led)).winners).toEqual([0]);
  });

  test("may name a category 'constructor'", () => {
    const game = createTrumps(withCategories(['constructor', 'toString']));
    const state = game.setup({ players: 2, tricksToWin: 1, stack: [[1, 2]], seed: 1 });
    expect(game.result(game.reduce(state, lead(0, 1, 'constructor'))).winners).toEqual([1]);
  });
});

describe('a broken deck', () => {
  test.each([[null], [undefined], ['deck'], [[]], [{}]])('%j is not a deck', (deck) => {
    expect(fault(deck).problem).toMatch(/invalid|missing/);
  });

  test.each([3, 1001])('%i cards are too few or too many', (size) => {
    expect(fault(deckOf(size))).toMatchObject({ field: 'cards', min: 4, max: 1000 });
  });

  test.each([0, 51])('%i categories are too few or too many', (count) => {
    const deck = withCategories(categoryIds(count));
    expect(fault(deck)).toMatchObject({ field: 'categories', min: 1, max: 50 });
  });

  test.each([undefined, '3', Number.NaN, Number.POSITIVE_INFINITY])(
    'a value of %s names the card and the category',
    (value) => {
      const deck = changed(({ cards }) => Object.assign(cards[4].values, { age: value }));
      expect(fault(deck)).toMatchObject({ card: 5, category: 'age' });
      expect(thrown(() => createTrumps(deck)).message).toMatch(/age.*card 5/);
    },
  );

  test('a value for no category names the card and the key', () => {
    const deck = changed(({ cards }) => Object.assign(cards[4].values, { wings: 2 }));
    expect(fault(deck)).toMatchObject({ problem: 'unknown', card: 5, category: 'wings' });
  });

  test('a long category id is named in full', () => {
    const id = 'overnightStaysPerThousandInhabitants';
    const deck = withCategories([id]);
    deck.cards[1].values[id] = 'many';
    expect(fault(deck)).toMatchObject({ card: 2, category: id });
  });

  test.each(['name', 'values'])('a card without its %s is named', (key) => {
    const deck = changed(({ cards }) => Reflect.deleteProperty(cards[4], key));
    expect(fault(deck)).toMatchObject({ problem: 'missing', card: 5 });
  });

  test.each([0, -1, 1.5, '5'])('a card number of %j is refused, with its place', (number) => {
    const deck = changed(({ cards }) => Object.assign(cards[4], { number }));
    expect(fault(deck).field).toBe('cards[4].number');
  });

  test('a repeated number or category is named', () => {
    const deck = changed(({ cards }) => Object.assign(cards[4], { number: 2 }));
    expect(fault(deck)).toMatchObject({ problem: 'repeated', card: 2 });
    expect(fault(withCategories(['a', 'a']))).toMatchObject({ problem: 'repeated', category: 'a' });
  });

  test('a circular deck is refused', () => {
    const deck = changed((self) => Object.assign(self.cards[0], { values: self }));
    expect(fault(deck).problem).toBe('too-large');
  });
});

describe('a state and its deck', () => {
  const game = createTrumps(deckOf(8));
  const state = game.setup({ players: 2, variant: 2, stack: [[1, 2]], seed: 1 });

  test('a translated deck takes the state, and plays on alike', () => {
    const translated = createTrumps(
      changed((deck) => {
        deck.id = 'bestias';
        for (const card of deck.cards) card.name = `Bestia ${card.number}`;
        deck.categories[0] = { id: 'size', label: 'Tamaño', unit: 'centímetros' };
      }),
    );
    expect(playUntil(translated, translated.parseState(json(state)))).toEqual({
      ...playUntil(game, state),
      deckName: 'bestias',
    });
  });

  test('so does a deck that lists its cards in another order', () => {
    const reversed = createTrumps(changed(({ cards }) => cards.reverse()));
    expect(playUntil(reversed, state)).toEqual(playUntil(game, state));
  });

  test.each([
    ['a value', changed(({ cards }) => Object.assign(cards[7].values, { size: 80.001 }))],
    ['a number', changed(({ cards }) => Object.assign(cards[7], { number: 9 }))],
    ['a category id', JSON.parse(JSON.stringify(deckOf(8)).replaceAll('"legs"', '"limbs"'))],
    ['its size', deckOf(9)],
  ])('a deck that differs in %s refuses it', (_, deck) => {
    const other = createTrumps(deck);
    const error = { code: 'invalid-state', details: { field: 'deck' } };
    expect(thrown(() => other.parseState(json(state)))).toMatchObject(error);
    expect(thrown(() => other.view(state, 0))).toMatchObject(error);
    expect(other.step(state, lead(0, 1))).toMatchObject({ ok: false, error });
  });
});
