import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { eventsFor, run, typesOf, viewersOf } from '../../support/play';
import { bid, bidAll, declare, play, roundWith, sweep, upToLastCard } from '../../support/whist22';

const hand = (player) => ({ zone: 'hand', player });
const TRICK = { zone: 'trick' };
const bidding = roundWith([
  [5, 'joker'],
  [1, 21],
  [9, 12],
]);
const playing = bidAll(bidding, [1, 1, 0]);

test('the opening deal goes card by card, and shows each only to its owner', () => {
  const options = { players: 3, stack: [sweep(3, 7)], seed: 1 };
  const frames = whist22.setupFrames(options, 1);
  const dealt = (player, card) => ({
    type: 'dealt',
    player,
    card,
    from: { zone: 'stock' },
    to: hand(player),
  });
  expect(frames).toHaveLength(23);
  expect(frames.slice(0, 5).map(({ event }) => event)).toEqual([
    { type: 'shuffled' },
    { type: 'roundStarted', round: 1, handSize: 7, dealer: 2, blind: false },
    dealt(0, null),
    dealt(1, 8),
    dealt(2, null),
  ]);
  expect(frames[3].view).toMatchObject({ hands: [[null], [8], []], stockCount: 20 });
});

test.each(viewersOf(3))('viewer %s sees each bid, card and declaration', (viewer) => {
  const laid = whist22.reduce(playing, play(0, 'joker'));
  expect([
    ...eventsFor(whist22, bidding, bid(0, 2), viewer),
    ...eventsFor(whist22, playing, play(0, 'joker'), viewer),
    ...eventsFor(whist22, laid, declare(0, 22), viewer),
  ]).toEqual([
    { type: 'bid', player: 0, tricks: 2 },
    { type: 'played', player: 0, card: 'joker', from: hand(0), to: TRICK },
    { type: 'jokerDeclared', player: 0, value: 22 },
  ]);
});

test('the full trick shows on the table before it is collected', () => {
  const state = run(whist22, playing, [play(0, 5), play(1, 21)]);
  const [played, won, ...rest] = whist22.frames(state, play(2, 9), 'spectator');
  expect(played.view.trick.map(({ card }) => card)).toEqual([5, 21, 9]);
  expect(played.view.tricksWon).toEqual([0, 0, 0]);
  expect(won.event).toEqual({
    type: 'trickWon',
    player: 1,
    cards: [5, 21, 9],
    from: TRICK,
    to: { zone: 'won', player: 1 },
  });
  expect(won.view).toMatchObject({ trick: [], tricksWon: [0, 1, 0] });
  expect(rest).toEqual([]);
});

test.each([
  [0, [7, 8, null]],
  [1, [null, 8, 9]],
  [2, [7, null, 9]],
  ['spectator', [null, null, null]],
])('the blind deal shows viewer %s only the cards of others', (viewer, cards) => {
  const stack = [[], [], [], [], [], sweep(3, 2), [7, 8, 9]];
  const start = roundWith([[1, 2], [], []], { stack });
  const { state, action } = upToLastCard(start, [0, 0, 2]);
  const frames = whist22.frames(state, action, viewer);
  const events = frames.map(({ event }) => event);
  expect(typesOf(events).join(' ')).toBe(
    'played trickWon scored shuffled roundStarted dealt dealt dealt',
  );
  expect(frames[2].view).toMatchObject({ round: 6, bids: [0, 0, 2], tricksWon: [0, 0, 2] });
  expect(events[4]).toMatchObject({ round: 7, handSize: 1, blind: true });
  expect(events.slice(5).map(({ player }) => player)).toEqual([1, 2, 0]);
  expect(events.slice(5).map(({ card }) => card)).toEqual(cards);
});

test('the last card is followed by the trick, the score and the ending', () => {
  const start = whist22.setup({ players: 3, startingPoints: 3, stack: [sweep(3, 7)], seed: 1 });
  const { state, action } = upToLastCard(start, [3, 1, 7]);
  const line = { bids: [3, 1, 7], tricksWon: [0, 0, 7], lost: [3, 1, 0], points: [0, 2, 3] };
  expect(eventsFor(whist22, state, action).slice(2)).toEqual([
    { type: 'scored', round: 1, handSize: 7, ...line },
    { type: 'ended', winners: [2], scores: [0, 2, 3], reason: 'out-of-points' },
  ]);
});
