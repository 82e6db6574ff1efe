import { createText, english, whist22En } from 'tapete/text';
import { createTrumps } from 'tapete/trumps';
import { describe, expect, test } from 'vitest';
import { revealed } from '../support/knock';
import { games, textsOf } from './support';

const { whist22, knock, trumps } = games;
const inEach = (game, say, options?) => textsOf(game, options).map(say);
const fromStock = (type, player, card) => ({
  type,
  player,
  card,
  from: { zone: 'stock' },
  to: { zone: 'hand', player },
});

describe('plurals and lists', () => {
  test.each([
    [0, 'Ana bids 0 tricks.', 'Ana apuesta 0 bazas.', 'Ana dichiara 0 prese.'],
    [1, 'Ana bids 1 trick.', 'Ana apuesta 1 baza.', 'Ana dichiara 1 presa.'],
    [2, 'Ana bids 2 tricks.', 'Ana apuesta 2 bazas.', 'Ana dichiara 2 prese.'],
  ])('a bid of %i', (tricks, ...expected) => {
    expect(inEach(whist22, (text) => text.event({ type: 'bid', player: 0, tricks }))).toEqual(
      expected,
    );
  });

  test('one winner, and three', () => {
    const reason = 'out-of-points';
    expect(
      inEach(whist22, (text) => text.result({ winners: [1], scores: [0, 1], reason })),
    ).toEqual(['Bruno wins with 1 point.', 'Bruno gana con 1 punto.', 'Bruno vince con 1 punto.']);
    const shared = { winners: [0, 1, 2], scores: [4, 4, 4, -1], reason };
    expect(inEach(whist22, (text) => text.result(shared))).toEqual([
      'Ana, Bruno and Irene share the win with 4 points.',
      'Ana, Bruno e Irene comparten la victoria con 4 puntos.',
      'Ana, Bruno e Irene vincono a pari merito con 4 punti.',
    ]);
  });

  test('a score leaves out a player who is out', () => {
    const event = {
      type: 'scored',
      round: 3,
      handSize: 2,
      bids: [0, 2, null],
      tricksWon: [0, 0, 0],
      lost: [0, 2, 0],
      points: [5, -1, 0],
    };
    expect(inEach(whist22, (text) => text.event(event))).toEqual([
      'End of round 3. Ana makes the bid and stays on 5. Bruno loses 2 points and drops to -1.',
      'Fin de la ronda 3. Ana acierta y sigue con 5. Bruno pierde 2 puntos y se queda con -1.',
      'Fine della mano 3. Ana azzecca le prese e resta a 5. Bruno perde 2 punti e scende a -1.',
    ]);
  });

  test('cards take their own articles, and hidden ones are counted', () => {
    const event = revealed(0, ['8C', 'QH', 'AS', null, null]);
    expect(inEach(knock, (text) => text.event(event))).toEqual([
      'Ana shows the eight of clubs, the queen of hearts, the ace of spades and 2 hidden cards.',
      'Ana revela el ocho de tréboles, la reina de corazones, el as de picas y 2 cartas ocultas.',
      'Ana mostra l’otto di fiori, la donna di cuori, l’asso di picche e 2 carte coperte.',
    ]);
    const [, , italian] = textsOf(whist22);
    expect(
      [1, 8, 11, 18, 'joker'].map((card) => italian.action({ type: 'play', player: 0, card })),
    ).toEqual(['Gioca l’1', 'Gioca l’8', 'Gioca l’11', 'Gioca il 18', 'Gioca il Jolly']);
  });

  test('a language with more plural forms gets them', () => {
    const forms = { one: 'lewa', few: 'lewy', many: 'lew', other: 'lewy' };
    const text = createText(whist22, {
      ...whist22En,
      language: { ...english, locale: 'pl' },
      events: { ...whist22En.events, bid: ({ tricks }, say) => say.count(tricks, forms) },
    });
    expect([1, 2, 5].map((tricks) => text.event({ type: 'bid', player: 0, tricks }))).toEqual([
      '1 lewa',
      '2 lewy',
      '5 lew',
    ]);
  });
});

test('a log folds the deal, and only the deal', () => {
  const frames = whist22.setupFrames({ players: 7, seed: 1, stack: [[5]] }, 'spectator');
  const [en] = textsOf(whist22, {});
  expect(en.log(frames)).toHaveLength(3);
  expect(en.log(frames.map(({ event }) => event))).toEqual(en.log(frames));

  const deal = [5, 'joker'].flatMap((card) =>
    [0, 1, 2].map((seat) => fromStock('dealt', seat, seat ? null : card)),
  );
  const events = [...deal, fromStock('drew', 1, null), fromStock('dealt', 2, null)];
  expect(inEach(whist22, (text) => text.log(events).join(' '))).toEqual([
    'Ana is dealt the 5 and the joker. Bruno and Irene are dealt 2 cards each. Bruno draws a card. Irene is dealt 1 card.',
    'Ana recibe el 5 y el comodín. Bruno e Irene reciben 2 cartas por cabeza. Bruno roba una carta. Irene recibe 1 carta.',
    'Ana riceve il 5 e il Jolly. Bruno e Irene ricevono 2 carte a testa. Bruno pesca una carta. Irene riceve 1 carta.',
  ]);
});

test('the status addresses the viewer, and names the phase in mid-action', () => {
  const options = { players: 3, seed: 1 };
  const state = whist22.setup(options);
  expect(inEach(whist22, (text) => text.status(whist22.view(state, 0)))).toEqual([
    'Your turn to bid.',
    'Te toca apostar.',
    'Tocca a te dichiarare le prese.',
  ]);
  expect(inEach(whist22, (text) => text.status(whist22.view(state, 'spectator')))).toEqual([
    'Waiting for Ana to bid.',
    'A Ana le toca apostar.',
    'Tocca ad Ana dichiarare le prese.',
  ]);
  const [{ view }] = whist22.setupFrames(options, 0);
  expect(inEach(whist22, (text) => text.status(view))).toEqual([
    'Bidding',
    'Apuestas',
    'Dichiarazioni',
  ]);
});

test("Knock's result says when a tie was broken", () => {
  const [text] = textsOf(knock);
  expect(text.result({ winners: [1], scores: [2, 2, 3], reason: 'knock' })).toBe(
    'After the knock, Bruno wins with 2 cards, on the tie-break.',
  );
  expect(text.result({ winners: [0, 1], scores: [1, 1, 3], reason: 'blocked' })).toBe(
    'Everyone has passed: Ana and Bruno share the win with 1 card.',
  );
});

describe('a small word suits the name that follows it', () => {
  const shared = { winners: [0, 1], scores: [1, 1], reason: 'out-of-points' };

  test.each([
    ['Íñigo', 'e', 'e'],
    ['Hilda', 'e', 'e'],
    ['Yvonne', 'e', 'e'],
    ['Iago', 'y', 'e'],
    ['Yolanda', 'y', 'e'],
    ['Elena', 'y', 'ed'],
    ['Èlia', 'y', 'ed'],
    ['Anna', 'y', 'e'],
  ])('"and" before %s', (name, spanish, italian) => {
    const [, es, it] = textsOf(whist22, { names: ['Bo', name] });
    expect(es.result(shared)).toContain(`Bo ${spanish} ${name} `);
    expect(it.result(shared)).toContain(`Bo ${italian} ${name} `);
  });

  test.each([
    ['Óscar', 'u'],
    ['hoy', 'u'],
    [8, 'u'],
    [11, 'u'],
    [110, 'o'],
  ])('Spanish "or" before %s', (value, or) => {
    const details = { field: 'x', problem: 'invalid', values: [7, value] };
    const [, es] = textsOf(whist22);
    expect(es.error({ code: 'invalid-action', message: '', details })).toContain(
      `7 ${or} ${value}`,
    );
  });

  test.each([
    ['Anna', 'ad'],
    ['Elena', 'a'],
  ])('Italian "to" before %s', (name, to) => {
    const [, , it] = textsOf(knock, { names: [name, 'Bo'] });
    const view = knock.view(knock.setup({ players: 2 }), 1);
    expect(it.status(view)).toBe(`Tocca ${to} ${name} giocare.`);
    const { error } = knock.checkAction(view, { type: 'knock', player: 1 });
    expect(it.error(error)).toBe(`Non è il turno di Bo: tocca ${to} ${name}.`);
  });
});

describe('names', () => {
  test('default to the seat, counted from 1', () => {
    expect(inEach(knock, (text) => [0, 1, 2].map(text.player), { names: [null, ' '] })).toEqual([
      ['Player 1', 'Player 2', 'Player 3'],
      ['Jugador 1', 'Jugador 2', 'Jugador 3'],
      ['Giocatore 1', 'Giocatore 2', 'Giocatore 3'],
    ]);
  });

  test.each(['$& $1', '{x} {0} {1}', '<b>ana</b>', '%s #'])('%s stays as it is', (name) => {
    const [text] = textsOf(knock, { names: [name, name] });
    expect(text.event({ type: 'knocked', player: 0 })).toBe(`${name} knocks.`);
    expect(text.result({ winners: [0, 1], scores: [1, 1], reason: 'knock' })).toContain(
      `${name} and ${name} share`,
    );
  });

  test('are copied', () => {
    const names = ['Ana'];
    const [text] = textsOf(knock, { names });
    names[0] = 'Eva';
    expect(text.player(0)).toBe('Ana');
  });
});

describe('Trumps decks', () => {
  test('the built-in categories are translated, every one', () => {
    const [en, es, it] = textsOf(trumps);
    for (const { id, label, unit } of trumps.deck.categories) {
      expect(en.category(id)).toEqual({ label, unit });
      for (const text of [es, it]) {
        expect(text.category(id).label).not.toBe(label);
        expect(text.category(id).unit === undefined).toBe(unit === undefined);
      }
    }
    expect(inEach(trumps, (text) => text.value(8, 'airPassengers'))).toEqual([
      '24,223 (thousands)',
      '24.223 (miles)',
      '24.223 (migliaia)',
    ]);
  });

  test('frames give the figure that was called', () => {
    const state = trumps.setup({ players: 2, seed: 1, stack: [[8, 3]] });
    const action = { type: 'lead', player: 0, card: 8, category: 'beds', direction: 'more' };
    const [, text] = textsOf(trumps);
    expect(text.action(action)).toBe('Berlin (n.º 8): más plazas');
    expect(text.log(trumps.frames(state, action, 1)).slice(0, 4)).toEqual([
      'Ana anuncia «más plazas».',
      'Ana juega Berlin (n.º 8): 153.833.',
      'Bruno descubre Praha (n.º 3): 98.536.',
      'Ana se lleva la baza.',
    ]);
  });

  test('another deck keeps its own words, even under a built-in id', () => {
    const game = createTrumps({
      id: 'inns',
      categories: [
        { id: 'hotels', label: 'Inns', unit: 'per km²' },
        { id: 'population', label: 'Population' },
      ],
      cards: [1, 2, 3, 4].map((number) => ({
        number,
        name: 'Town',
        values: { hotels: number / 10_000, population: number },
      })),
    });
    const [, text] = textsOf(game);
    expect(text.category('hotels')).toEqual({ label: 'Inns', unit: 'per km²' });
    expect(text.category('population').label).toBe('Population');
    expect(text.value(3, 'hotels')).toBe('0,0003 per km²');
    expect(text.call({ category: 'hotels', direction: 'less' })).toBe('menos Inns');
    expect(text.card(2)).toEqual({ face: 'Town', name: 'Town (n.º 2)' });
  });

  test('a relabelled copy of the built-in deck keeps its new label', () => {
    const [first, ...rest] = trumps.deck.categories;
    const [, text] = textsOf(
      createTrumps({ ...trumps.deck, categories: [{ ...first, label: 'Posadas' }, ...rest] }),
    );
    expect(text.category('hotels').label).toBe('Posadas');
    expect(text.category('population').label).toBe('Población');
  });
});
