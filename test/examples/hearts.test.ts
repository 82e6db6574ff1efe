import { RANKS, SUITS, standardDeck, suitOf } from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';

const SEATS = [0, 1, 2, 3];
const cards = (text) => text.split(' ');
const suit = (letter) => RANKS.map((rank) => rank + letter);
const pass = (player, text) => ({ type: 'pass', player, cards: cards(text) });
const run = (state, actions) => actions.reduce(hearts.reduce, state);
const play = (state, card) => ({ type: 'play', player: hearts.activePlayers(state)[0], card });
const playAll = (start, text) =>
  cards(text).reduce((state, card) => hearts.reduce(state, play(state, card)), start);
const codeFor = (state, card) => hearts.step(state, play(state, card)).error?.code;

function dealt(hands, options = {}) {
  const stack = [RANKS.flatMap((_, index) => hands.map((hand) => hand[index]))];
  return hearts.setup({ players: 4, seed: 'hearts', stack, ...options });
}

/** The state after a pass to the left that leaves the players with these hands. */
function holding(hands, options) {
  const passed = SEATS.map((seat) => hands[(seat + 1) % 4].slice(0, 3));
  const start = dealt(
    hands.map((hand, seat) => [...passed[seat], ...hand.slice(3)]),
    options,
  );
  return run(
    start,
    SEATS.map((seat) => pass(seat, passed[seat].join(' '))),
  );
}

const mixed = [
  cards('3C 4C 5C 2C 2D 3D 4D 2H 3H 4H 2S 3S 4S'),
  cards('6C 7C 8C AC 5D 6D 7D 5H 6H 7H 5S 6S 7S'),
  cards('9C TC JC QC KC 8D 9D 8H 9H TH 8S 9S TS'),
  cards('TD JD QD KD AD JH QH KH AH JS QS KS AS'),
];

test('Hearts keeps every law', () => {
  const { unreached } = checkGame(hearts, { seed: 1, runs: 2, options: { players: 4, limit: 60 } });
  expect(unreached).toMatchObject({ phases: [], actions: [], endings: [] });
});

test('also when each player is dealt one suit, and voids abound', () => {
  const options = { players: 4, limit: 1, stack: [standardDeck()] };
  expect(checkGame(hearts, { seed: 1, runs: 2, options }).reached.errors).toHaveProperty(
    'no-points-yet',
  );
});

describe('the pass', () => {
  const start = dealt(SUITS.map(suit));
  const passes = ['3C 4C 5C', '2D 3D 4D', '2H 3H 4H', '2S 3S 4S'].map((it, seat) => pass(seat, it));

  test('is simultaneous: whoever has not passed may', () => {
    expect(hearts.activePlayers(start)).toEqual(SEATS);
    const state = hearts.reduce(start, passes[2]);
    expect(hearts.activePlayers(state)).toEqual([0, 1, 3]);
    expect(hearts.step(state, pass(2, '5H 6H 7H')).error.code).toBe('not-your-turn');
  });

  test('comes to the same in any order of players or of cards', () => {
    const reversed = passes.map((action) => ({ ...action, cards: action.cards.toReversed() }));
    expect(run(start, reversed.toReversed())).toEqual(run(start, passes));
  });

  test('shows the receiver nothing until all have passed', () => {
    const state = hearts.reduce(start, passes[0]);
    expect(hearts.view(state, 0).passing[0]).toEqual(cards('3C 4C 5C'));
    expect(hearts.view(state, 1).passing[0]).toEqual([null, null, null]);
  });

  test("leaves the cards known in the receiver's hand to the passer alone", () => {
    const state = run(start, passes);
    const seenBy = (viewer) => hearts.view(state, viewer).hands[2].filter(Boolean);
    expect([1, 0, 3, 'spectator'].map(seenBy)).toEqual([cards('2D 3D 4D'), [], [], []]);
  });
});

describe('the play', () => {
  const start = holding(mixed);

  test('opens with the 2 of clubs', () => {
    expect(hearts.legalActions(start, 0)).toEqual([{ type: 'play', player: 0, card: '2C' }]);
    expect(codeFor(start, '3C')).toBe('must-open');
  });

  test('follows suit where it can', () => {
    const state = playAll(start, '2C');
    expect(['5D', '6C'].map((card) => codeFor(state, card))).toEqual(['must-follow', undefined]);
  });

  test('throws no points on the first trick', () => {
    const state = playAll(start, '2C AC 9C');
    const codes = ['QS', 'AH', 'AS'].map((card) => codeFor(state, card));
    expect(codes).toEqual(['no-points-yet', 'no-points-yet', undefined]);
  });

  test('leads no heart until one has been played', () => {
    const unbroken = playAll(start, '2C AC 9C AS');
    expect(codeFor(unbroken, '5H')).toBe('hearts-not-broken');
    expect(codeFor(playAll(unbroken, '6C TC AH 3C'), '8H')).toBeUndefined();
  });

  test('shows a void, which every sample respects', () => {
    const view = hearts.view(playAll(start, '2C AC 9C AS'), 1);
    const suits = Array.from({ length: 30 }, (_, seed) => hearts.sample(view, seed)).flatMap(
      (world) => hearts.view(world, 3).hands[3].map(suitOf),
    );
    expect(new Set(suits)).toEqual(new Set(['D', 'H', 'S']));
  });
});

test('whoever takes every point shoots the moon, and the others get 26', () => {
  let state = holding(SUITS.map(suit), { limit: 26 });
  const events = [];
  while (!hearts.result(state)) {
    const [player] = hearts.activePlayers(state);
    const outcome = hearts.step(state, hearts.legalActions(state, player)[0]);
    events.push(...hearts.viewEvents(outcome.events, 'spectator'));
    state = outcome.state;
  }
  expect(events).toContainEqual({ type: 'shotTheMoon', player: 0 });
  expect(hearts.result(state)).toEqual({ winners: [0], scores: [0, 26, 26, 26], reason: 'limit' });
});
