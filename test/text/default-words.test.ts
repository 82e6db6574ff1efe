import { createMatch, defineGame, feed, seatSchema, standardDeck } from 'tapete';
import { playBots, randomBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { createText, describeGame, knockEn, knockEs, spanish, trumpsIt } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { GALLERY } from '../support/gallery';
import { thrownBy } from './support';

const names = ['Ana', 'Ben', 'Cy'];
const player = seatSchema;
const card = z.literal(standardDeck());
const hand = (seat) => ({ zone: 'hand', player: seat });
const played = { player: 0, card: 'TH', from: hand(0), to: { zone: 'discards' } };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function gameWith(parts) {
  const schema = {
    id: 'last-word',
    version: 1,
    cards: standardDeck(),
    players: { min: 3, max: 3 },
    phases: ['playing'],
    endings: ['wentOut'],
    piles: { discards: { seenBy: 'all' }, columns: { row: 3 }, won: { per: 'player' } },
    actions: { play: { card }, turnOver: {} },
    events: { played: { player, card } },
    ...parts,
  };
  const actions = Object.keys(schema.actions).map((type) => [type, { apply() {} }]);
  for (const [type, rule] of actions) {
    const fields = Object.keys(schema.actions[type]);
    if (fields.length > 0)
      rule.choices = Object.fromEntries(fields.map((name) => [name, () => []]));
  }
  const rules = { initial: () => ({}), start() {}, actions: Object.fromEntries(actions) };
  return defineGame({ schema, rules });
}

const game = gameWith({});

describe('an event is worded from its name and its fields', () => {
  const VERBS = {
    passed: 'passes',
    knocked: 'knocks',
    raised: 'raises',
    doubled: 'doubles',
    challenged: 'challenges',
    declared: 'declares',
    offered: 'offers',
    opened: 'opens',
    stopped: 'stops',
    cancelled: 'cancels',
    called: 'calls',
    added: 'adds',
    agreed: 'agrees',
    tied: 'ties',
    replied: 'replies',
    invited: 'invites',
    visited: 'visits',
    stood: 'stands',
    wentOut: 'goes out',
    'gave-up': 'gives up',
    trickWon: 'wins the trick',
    bidWon: 'wins the bid',
    lostDie: 'loses a die',
    shotTheMoon: 'shoots the moon',
    playerEliminated: 'is eliminated',
    out: 'is out',
  };
  const events = Object.fromEntries(Object.keys(VERBS).map((type) => [type, { player }]));
  const text = createText(gameWith({ events }), { names });
  test.each(Object.entries(VERBS))('%s', (type, words) => {
    expect(text.event({ type, player: 0 })).toBe(`Ana ${words}.`);
  });

  test.each([
    ['played', { player, card }, played, 'Ana plays the ten of hearts.'],
    ['cardPlayed', { player, card }, played, 'Ana plays the ten of hearts.'],
    ['gave', { player, card }, { ...played, to: hand(1) }, 'Ana gives the ten of hearts to you.'],
    [
      'discarded',
      { player, card },
      { ...played, player: 1, from: hand(1), card: null },
      'You discard a card.',
    ],
    ['bid', { player, tricks: z.int() }, { player: 0, tricks: 1 }, 'Ana bids 1 trick.'],
    ['bet', { player, amount: z.int() }, { player: 0, amount: 1200 }, 'Ana bets 1,200.'],
    ['robbed', { player, whom: player }, { player: 0, whom: 2 }, 'Ana robs Cy.'],
    ['roundStarted', { round: z.int() }, { round: 2 }, 'Round 2 started.'],
    [
      'scored',
      { points: z.array(z.int()) },
      { points: [3, 0, 1] },
      'Points scored: Ana 3, Ben 0, Cy 1.',
    ],
    ['trumpChosen', { suit: z.enum(['C', 'H']) }, { suit: 'H' }, 'Trump chosen: hearts.'],
    ['said', { player, line: z.string() }, { player: 0, line: 'go-Go' }, 'Ana says go-Go.'],
  ])('%s', (type, shape, fields, sentence) => {
    const text = createText(gameWith({ events: { [type]: shape } }), { names, viewer: 1 });
    expect(text.event({ type, ...fields })).toBe(sentence);
  });
});

test('piles, actions, choices and fields have names', () => {
  const actions = { turnOver: {}, ask: { target: player, column: z.int(), cards: z.array(card) } };
  const fields = { tricksWon: z.array(z.int()), dealer: player };
  const text = createText(gameWith({ actions, fields }), { names });
  expect(text.title).toBe('Last Word');
  expect(
    [{ zone: 'columns', index: 2 }, hand(0), { zone: 'won', player: 1 }].map(text.pile),
  ).toEqual(['Column 3', 'Ana’s hand', 'Ben’s won pile']);
  expect(text.actionType('turnOver')).toBe('Turn over');
  expect(text.choice('ask', 'target', 1)).toBe('Ben');
  expect(text.choice('ask', 'column', 0)).toBe('1');
  expect(text.choice('ask', 'cards', 'TH')).toBe('10♥');
  expect(text.labels.tricksWon).toBe('Tricks won');
  expect(text.field('tricksWon', [2, 0, 1], 3)).toBe('Ana 2, Ben 0, Cy 1');
  expect(text.field('dealer', 2)).toBe('Cy');
});

test('cards of any deck have names', () => {
  const cards = ['guard', 'red-5', 'R7', 8, '2C', 9];
  const cardData = { 9: { name: 'Princess' } };
  const text = createText(gameWith({ cards, cardData, actions: { pass: {} }, events: {} }));
  expect(cards.map((one) => text.card(one).name)).toEqual([
    'Guard',
    'Red 5',
    'R7',
    '8',
    '2C',
    'Princess',
  ]);
});

describe('words replace any part', () => {
  const own = {
    labels: { discards: 'Heap' },
    card: (one) => (one === 'TH' ? 'Big Ten' : undefined),
    actions: { play: { verb: 'shed' } },
  };
  const view = game.view(game.setup({ players: 3 }), 1);

  test('and the rest follows them', () => {
    const text = createText(game, own, { names });
    expect(text.action({ type: 'play', player: 0, card: '2C' })).toBe('Shed 2♣');
    expect(text.status(view)).toBe('Waiting for Ana to shed or turn over.');
    expect(text.event({ type: 'moved', cards: ['TH'], from: hand(0), to: played.to })).toBe(
      'Ana plays the Big Ten to the heap.',
    );
  });

  test('a sentence that a language lacks is wholly English', () => {
    const inSpanish = { language: spanish, actions: { turnOver: { label: () => 'Voltear' } } };
    const text = createText(game, [own, inSpanish], { names, viewer: 0, locale: 'es-MX' });
    expect(text.action({ type: 'turnOver', player: 0 })).toBe('Voltear');
    expect(text.event({ type: 'shuffled' })).toBe('Se barajan las cartas.');
    expect(text.event({ type: 'played', ...played })).toBe('You play the Big Ten.');
    expect(text.parts.event({ type: 'played', ...played })[2]).toMatchObject({ card: 'TH' });
    expect(text.label('discards')).toBe('Heap');
  });

  test('a missing language falls back to English', () => {
    const knocked = (words, locale) =>
      createText(knock, words, { locale }).event({ type: 'knocked', player: 0 });
    expect(knocked([knockEs, knockEn])).toBe('Jugador 1 toca.');
    expect(knocked([knockEs, knockEn], 'de')).toBe('Player 1 knocks.');
    expect(knocked(knockEs, 'de')).toBe('Player 1 knocks.');
    expect(knocked(undefined, 'es')).toBe('Player 1 knocks.');
  });

  test('a misspelt part is refused', () => {
    expect(thrownBy(() => createText(game, { event: {} })).details.field).toBe('words.event');
  });
});

test.each(GALLERY)(
  '$name reads well, from the game or from its description',
  ({ game, options }) => {
    const bots = Array(options.players).fill(randomBot(game, { seed: 1 }));
    const start = createMatch(game, { ...options, seed: 1 });
    const opening = game.view(game.setup({ ...options, seed: 1 }), 0);
    const { view, frames } = feed(game, playBots(game, start, bots, { limit: 30 }), 0, {
      since: 0,
    });
    const [full, light] = [game, throughJson(describeGame(game))].map((one) => {
      const text = createText(one, { names });
      const labels = opening.legalActions.map(text.action);
      expect(new Set(labels).size).toBe(labels.length);
      return [...text.log(throughJson(frames)), text.status(throughJson(view)), ...labels];
    });
    expect(light).toEqual(full);
    expect(full.join('\n')).not.toMatch(/undefined|null|NaN|[[{]|(is|are) moved|[a-z][A-Z]/);
  },
);

test('a description carries a Trumps deck, and refuses what is not its game’s', () => {
  const text = createText(throughJson(describeGame(trumps)), trumpsIt);
  expect(text.value(8, 'population')).toBe('3.644.826');
  for (const work of [
    () => text.card(99),
    () => text.event({ type: 'danced' }),
    () => text.status({}),
  ]) {
    expect(thrownBy(work).code).toBe('invalid-argument');
  }
});

test('a description has the bounds and the default of each option', () => {
  const options = { limit: z._default(z.int().check(z.gte(1), z.lte(9)), 5) };
  expect(describeGame(gameWith({ options })).options).toEqual({
    limit: { kind: 'number', min: 1, max: 9, default: 5 },
  });
});

describe('reasons, calls, verdicts and what is done with another player', () => {
  const events = {
    scored: { player, points: z.int(), reason: z.literal(['hand', 'crib']) },
    saidGo: { player },
    compared: { player, target: player },
    guessed: { player, target: player, right: z.boolean() },
  };
  const text = createText(gameWith({ events, actions: { go: {} } }), { names, viewer: 1 });

  test.each([
    [{ type: 'scored', points: 6, reason: 'hand' }, 'Ana scores 6 points: hand.'],
    [{ type: 'saidGo' }, 'Ana says go.'],
    [{ type: 'compared', target: 1 }, 'Ana compares with you.'],
    [{ type: 'guessed', target: 2, right: false }, 'Ana guesses Cy: wrong.'],
    [{ type: 'guessed', target: 2, right: true }, 'Ana guesses Cy: right.'],
  ])('%j', (event, sentence) => {
    expect(text.event({ ...event, player: 0 })).toBe(sentence);
  });

  test('an action that is a call is said', () => {
    expect(text.actionType('go')).toBe('Say go');
  });

  test('one revealed card may be the whole hand', () => {
    const event = { type: 'revealed', cards: ['TH'], at: hand(1), audience: [0, 1, 2] };
    expect(text.event(event)).toMatch(/ the ten of hearts in your hand\.$/);
  });
});
