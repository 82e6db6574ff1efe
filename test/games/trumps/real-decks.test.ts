// Decks as shops sell them and people make them: small, with pictures, blanks and many ties.
import { createMatch, feed, loadMatch, saveMatch, submit } from 'tapete';
import { playBots, randomBot, searchBot } from 'tapete/bots';
import { createText, trumpsEn } from 'tapete/text';
import { createTrumps } from 'tapete/trumps';
import { describe, expect, test } from 'vitest';
import { refusal, thrown } from '../../support/errors';
import { deckOf, lead } from '../../support/trumps';

const json = (value) => JSON.parse(JSON.stringify(value));

function cars() {
  const figures = [
    [320, 3.1, 1999],
    [250, null, 2004],
    [250, 5.5, 1999],
    [null, null, 1987],
    [250, 2.9, 2020],
    [-1, 0, 2021],
  ];
  return {
    id: 'cars',
    credits: { photos: ['Ana'], free: true, year: null },
    categories: [
      { id: 'speed', label: 'Speed', unit: 'km/h', icon: 'gauge' },
      { id: 'sprint', label: 'Sprint', unit: 's', better: 'less' },
      { id: 'year', label: 'Year', format: { useGrouping: false } },
    ],
    cards: figures.map(([speed, sprint, year], index) => ({
      number: index + 1,
      name: `Car ${index + 1}`,
      picture: { url: `${index + 1}.png`, size: [640, 480] },
      values: { speed, sprint, year },
    })),
  };
}

function changed(change) {
  const deck = cars();
  change(deck);
  return deck;
}

const game = createTrumps(cars());
const refused = (change) => thrown(() => createTrumps(changed(change)));

/** The `trickWon` of a trick in which the players, by seat, hold these cards. */
function trickOf(cards, category, direction, firstPlayer = 0) {
  const stack = [{ hands: cards.map((card) => [card]) }];
  const state = game.setup({ players: cards.length, firstPlayer, stack });
  const { events } = game.step(state, lead(firstPlayer, cards[firstPlayer], category, direction));
  return game.viewEvents(events, 'spectator').find(({ type }) => type === 'trickWon');
}

describe('a small deck', () => {
  test.each([
    [4, 4, 1],
    [19, 4, 1],
    [20, 4, 2],
    [32, 4, 2],
    [35, 4, 2],
    [36, 4, 3],
    [20, 3, 2],
    [21, 3, 3],
    [9, 2, 2],
    [10, 2, 3],
  ])('of %i cards gives %i players a target of %i', (size, players, target) => {
    const small = createTrumps(deckOf(size));
    expect(small.view(small.setup({ players }), 0).options.tricksToWin).toBe(target);
  });

  test('plays to the end with the defaults, at every size', () => {
    for (let size = 4; size <= 36; size++) {
      const small = createTrumps(deckOf(size));
      for (const players of [2, 3, 4]) {
        const bots = Array(players).fill(randomBot(small, { seed: 1 }));
        const { state } = playBots(small, createMatch(small, { players, seed: size }), bots);
        expect(small.result(state).reason).toBe('target');
      }
    }
  });

  test('keeps the target of 3 in variant 2, and refuses one that variant 1 cannot reach', () => {
    const shop = createTrumps(deckOf(32));
    expect(shop.view(shop.setup({ players: 4, variant: 2 }), 0).options.tricksToWin).toBe(3);
    const { details } = thrown(() => shop.setup({ players: 4, tricksToWin: 3 }));
    expect(details).toMatchObject({ field: 'tricksToWin', min: 1, max: 2 });
  });
});

describe('other keys', () => {
  test('are kept, as a frozen copy', () => {
    const deck = cars();
    const kept = createTrumps(deck).deck;
    expect(kept).toStrictEqual(cars());
    expect(Object.isFrozen(kept.cards[0].picture.size)).toBe(true);
    expect(Object.isFrozen(deck.cards[0].picture.size)).toBe(false);
  });

  test.each([
    ['a function', () => 1],
    ['NaN', Number.NaN],
    ['a bigint', 1n],
    ['a Date', new Date(0)],
    ['a URL', new URL('https://example.com/1.png')],
    ['a Map', new Map([[1, 2]])],
  ])('may not hold %s, which JSON would lose', (_, value) => {
    const { code, message } = refused((deck) => Object.assign(deck.cards[2], { picture: [value] }));
    expect(code).toBe('invalid-deck');
    expect(message).toContain('must be plain JSON');
  });
});

describe('a category where only less is better', () => {
  const state = game.setup({ players: 2, stack: [[1, 3]] });

  test('lists only that call, and refuses the other', () => {
    const calls = game.legalActions(state, 0).filter(({ category }) => category === 'sprint');
    expect(calls).toEqual([lead(0, 1, 'sprint', 'less')]);
    expect(refusal(game, state, lead(0, 1, 'sprint', 'more'))).toMatchObject({
      code: 'direction-not-allowed',
      details: { category: 'sprint', direction: 'more' },
    });
  });

  test('is respected by the search, in its playouts too', () => {
    const bot = searchBot(game, { seed: 1, iterations: 50 });
    const actions = bot.analyse(game.view(state, 0)).map(({ action }) => action);
    expect(new Set(actions)).toEqual(new Set(game.legalActions(state, 0)));
  });
});

describe('a trick', () => {
  test.each(['more', 'less'])('is lost by a blank on %s', (direction) => {
    for (const card of [1, 6]) {
      const event = trickOf([4, card], 'speed', direction);
      expect(event.player).toBe(1);
      expect(event).not.toHaveProperty('tied');
    }
  });

  test.each([
    ['equal figures', [2, 6, 5], 'speed', 'more', { player: 2, tied: [0, 2] }],
    ['equal figures', [3, 1, 2], 'speed', 'less', { player: 2, tied: [0, 2] }],
    ['blanks', [4, 2], 'sprint', 'less', { player: 1, tied: [0, 1] }],
  ])('between %s, as in %j, says who tied', (_, cards, category, direction, outcome) => {
    for (const leader of [0, 1]) {
      const event = trickOf(cards, category, direction, leader);
      expect(event).toMatchObject({ ...outcome, direction });
      expect(game.schemas.event.safeParse(event).success).toBe(true);
    }
  });

  test('says nothing of a tie between losers', () => {
    expect(trickOf([2, 1, 3], 'speed', 'more')).not.toHaveProperty('tied');
  });
});

test('the words explain a tie, and write blanks and years', () => {
  const text = createText(game, trumpsEn, { names: ['Ana', 'Bo'] });
  expect(text.event(trickOf([3, 2], 'speed', 'less'))).toBe(
    'Ana and Bo tie. Bo takes the trick with the lowest card number.',
  );
  expect([text.value(1, 'year'), text.value(4, 'speed')]).toEqual(['1999', 'no figure']);
});

describe('a bad deck', () => {
  test('has each bad cell listed, in order', () => {
    const { details, message } = refused(({ cards }) => {
      cards[0].values.speed = '320 km/h';
      delete cards[0].values.year;
      cards[3].values.weight = 900;
      cards[5].values.sprint = Number.NaN;
    });
    expect(details.faults.map(({ card, category, problem }) => [card, category, problem])).toEqual([
      [1, 'speed', 'invalid'],
      [1, 'year', 'missing'],
      [4, 'weight', 'unknown'],
      [6, 'sprint', 'invalid'],
    ]);
    expect(details).toMatchObject(details.faults[0]);
    expect(message.split('\n')).toHaveLength(4);
  });

  test('has 20 listed at most', () => {
    const deck = deckOf(1000);
    for (const { values } of deck.cards) values.size = 'big';
    const { faults } = thrown(() => createTrumps(deck)).details;
    expect(faults.map(({ card }) => card)).toEqual(deck.cards.slice(0, 20).map((it) => it.number));
  });

  test('has every fault of one card or category listed', () => {
    const { details } = refused(({ categories, cards }) => {
      Object.assign(categories[1], { label: 5, better: 'lower' });
      Object.assign(cards[1], { name: undefined, picture: () => 1 });
    });
    expect(details.faults.map(({ field, card, category }) => [field, card ?? category])).toEqual([
      ['categories[1].label', 'sprint'],
      ['categories[1].better', 'sprint'],
      ['name', 2],
      ['picture', 2],
    ]);
  });

  test.each([[{ style: 'currency' }], [{ maximumFractionDigits: -1 }], ['0.00'], [null], [[]]])(
    'may not have the format %j',
    (format) => {
      const { details } = refused(({ categories }) => Object.assign(categories[2], { format }));
      expect(details).toMatchObject({ field: 'categories[2].format', category: 'year' });
    },
  );
});

test('card numbers may be as large as barcodes', () => {
  const big = createTrumps(
    changed(({ cards }) => {
      for (const card of cards) card.number += 8_412_345_000_000;
    }),
  );
  const bots = [searchBot(big, { seed: 1, iterations: 20 }), randomBot(big, { seed: 1 })];
  const { state } = playBots(big, createMatch(big, { players: 2, seed: 1 }), bots);
  expect(big.result(state).reason).toBe('target');
});

describe('what is stored', () => {
  const match = json(createMatch(game, { players: 2, seed: 1 }));
  const save = saveMatch(createMatch(game, { players: 2, seed: 1 }));
  const [action] = game.legalActions(game.parseState(match.state), 0);

  test('names its deck', () => {
    expect([match.deckName, match.state.deckName]).toEqual(['cars', 'cars']);
  });

  test.each([
    ['a figure', (deck) => Object.assign(deck.cards[0].values, { speed: 321 })],
    ['a blank', (deck) => Object.assign(deck.cards[3].values, { speed: 0 })],
    ['`better`', (deck) => Object.assign(deck.categories[1], { better: 'more' })],
  ])('is refused, by that name, where %s differs', (_, change) => {
    const other = createTrumps({ ...changed(change), id: 'other' });
    for (const error of [
      thrown(() => other.parseState(match.state)),
      thrown(() => loadMatch(other, save)),
      thrown(() => feed(other, match, 0)),
      submit(other, match, { player: 0, revision: 1, action }).error,
    ]) {
      expect(error.details.deck).toBe('cars');
      expect(error.message).toContain('cars');
    }
  });

  test('opens where only the id, pictures and formats differ', () => {
    const other = createTrumps(
      changed((deck) => {
        deck.id = 'coches';
        deck.cards[0].picture = 'new.png';
        deck.categories[0].format = { notation: 'compact' };
      }),
    );
    const view = game.view(game.parseState(match.state), 0);
    expect(other.view(other.parseState(match.state), 0)).toEqual(view);
    expect(other.view(loadMatch(other, save).state, 0)).toEqual(view);
    expect(submit(other, match, { player: 0, revision: 1, action }).ok).toBe(true);
  });
});
