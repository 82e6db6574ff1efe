import { describe, expect, test } from 'vitest';
import { games, names, textsOf, thrownBy } from './support';

const { trumps } = games;

/** The words read only `game.deck`. Card 1 has the figure. */
function textsFor(category, figure) {
  const deck = {
    id: 'monsters',
    categories: [{ id: 'heads', label: 'Heads', ...category }],
    cards: [{ number: 1, name: 'Hydra', values: { heads: figure } }],
  };
  return textsOf({ ...trumps, deck });
}

describe('a figure', () => {
  test.each([
    [{ unit: 'metres' }, 2, '2 metres'],
    [{ unit: 'metres' }, 1, '1 (metres)'],
    [{ unit: 'km/h' }, 1, '1 km/h'],
    [
      { unit: 'metres', format: { style: 'unit', unit: 'meter', unitDisplay: 'long' } },
      1,
      '1 metre',
    ],
    [{ format: { useGrouping: false } }, 1999, '1999'],
    [{ format: { useGrouping: false } }, 0.00025, '0.00025'],
    [{ unit: 'kg', format: { maximumFractionDigits: 1 } }, 2.345, '2.3 kg'],
    [{ format: { style: 'currency', currency: 'EUR' } }, 12.5, '€12.50'],
  ])('in %j, %d is %s', (category, figure, expected) => {
    expect(textsFor(category, figure)[0].value(1, 'heads')).toBe(expected);
  });

  test('may be blank', () => {
    expect(textsFor({ unit: 'metres' }, null).map((text) => text.value(1, 'heads'))).toEqual([
      'no figure',
      'sin dato',
      'nessun dato',
    ]);
  });

  test('in a format that Intl refuses is invalid-argument', () => {
    const [text] = textsFor({ format: { style: 'unit' } }, 1);
    expect(thrownBy(() => text.value(1, 'heads')).code).toBe('invalid-argument');
  });
});

test("an English call suits any deck's label", () => {
  const [text] = textsFor({}, 1);
  expect(text.call({ category: 'heads', direction: 'less' })).toBe('Heads, lowest wins');
});

test('a refused direction names the other', () => {
  const details = { category: 'beds', direction: 'more' };
  const error = { code: 'direction-not-allowed', message: '', details };
  expect(textsOf(trumps).map((text) => text.error(error))).toEqual([
    'In that category, only “less” may be called.',
    'En esa categoría solo se puede anunciar «menos».',
    'In questa categoria si può chiamare solo «meno».',
  ]);
});

describe('a tied trick says why its card won', () => {
  const places = { from: { zone: 'trick' }, to: { zone: 'won', player: 0 } };
  const tie = { type: 'trickWon', player: 0, cards: [1, 2, 3], tied: [0, 2], ...places };

  test("on 'more'", () => {
    expect(textsOf(trumps).map((text) => text.event({ ...tie, direction: 'more' }))).toEqual([
      'Ana and Irene tie. Ana takes the trick with the highest card number.',
      'Ana e Irene empatan. Ana se lleva la baza con la carta de número más alto.',
      'Ana e Irene pareggiano. Ana vince la presa con la carta dal numero più alto.',
    ]);
  });

  test("on 'less', to the winner", () => {
    const texts = textsOf(trumps, { names, viewer: 0 });
    expect(texts.map((text) => text.event({ ...tie, direction: 'less' }))).toEqual([
      'You and Irene tie. You take the trick with the lowest card number.',
      'Tú e Irene empatáis. Te llevas la baza con la carta de número más bajo.',
      'Tu e Irene pareggiate. Vinci la presa con la carta dal numero più basso.',
    ]);
  });
});
