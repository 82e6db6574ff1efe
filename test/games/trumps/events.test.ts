import { createTrumps } from 'tapete/trumps';
import { expect, test } from 'vitest';
import { eventsFor, run, typesOf, viewersOf } from '../../support/play';
import { deckOf, lead, play } from '../../support/trumps';

const game = createTrumps(deckOf(8));
const hand = (player) => ({ zone: 'hand', player });
const STOCK = { zone: 'stock' };
const TRICK = { zone: 'trick' };
const ROUND = [8, 1, 2, 3, 4, 5, 6, 7];
const setup = (options) => game.setup({ players: 2, stack: [ROUND], seed: 1, ...options });

test.each(viewersOf(2))('a lead shows viewer %s the trick, then the next draws', (viewer) => {
  expect(eventsFor(game, setup({ variant: 2 }), lead(0, 8, 'age', 'more'), viewer)).toEqual([
    { type: 'called', player: 0, category: 'age', direction: 'more' },
    { type: 'played', player: 0, card: 8, from: hand(0), to: TRICK },
    { type: 'revealed', player: 1, card: 1, from: hand(1), to: TRICK },
    { type: 'trickWon', player: 1, cards: [8, 1], from: TRICK, to: { zone: 'won', player: 1 } },
    { type: 'drew', player: 1, card: viewer === 1 ? 2 : null, from: STOCK, to: hand(1) },
    { type: 'drew', player: 0, card: null, from: STOCK, to: hand(0) },
  ]);
});

test('the full trick shows under its call before it is collected', () => {
  const views = game.frames(setup({ variant: 2 }), lead(0, 8), 1).map(({ view }) => view);
  expect(views.map(({ trick }) => trick.length)).toEqual([0, 1, 2, 0, 0, 0]);
  expect(views[1].hands).toEqual([[], [null]]);
  expect(views[2]).toMatchObject({
    call: { category: 'size', direction: 'more' },
    tricksWon: [0, 0],
  });
  expect(views[3].tricksWon).toEqual([1, 0]);
});

test('the winning trick is followed by the score and the ending', () => {
  expect(eventsFor(game, setup({ tricksToWin: 1 }), lead(0, 8)).slice(4)).toEqual([
    { type: 'scored', round: 1, tricks: [1, 0] },
    { type: 'ended', winners: [0], scores: [1, 0], reason: 'target' },
  ]);
});

test.each(viewersOf(2))('in variant 3, viewer %s sees only their own draw', (viewer) => {
  expect(eventsFor(game, setup({ variant: 3 }), lead(0, 8), viewer).slice(2)).toEqual([
    { type: 'drew', player: 1, card: viewer === 1 ? 7 : null, from: STOCK, to: hand(1) },
  ]);
});

test('a new round of variant 3 deals from the next leader, and never shows the old hands', () => {
  const state = game.reduce(setup({ variant: 3, stack: [ROUND, ROUND] }), lead(0, 8));
  const frames = game.frames(state, play(1, 7), 'spectator');
  const events = frames.map(({ event }) => event);
  expect(typesOf(events).join(' ')).toBe(
    `played trickWon scored shuffled roundStarted ${'dealt '.repeat(6)}drew`,
  );
  expect(events.slice(5).map(({ player }) => player)).toEqual([1, 0, 1, 0, 1, 0, 1]);
  expect(new Set(frames.flatMap(({ view }) => view.hands.flat()))).toEqual(new Set([null]));
});

test.each(viewersOf(2))('viewer %s sees the cards of a tie-break', (viewer) => {
  const start = setup({ variant: 3, rounds: 2, stack: [ROUND, ROUND, [2, 5]] });
  const state = run(game, start, [lead(0, 8), play(1, 7), lead(1, 8)]);
  const to = (player) => ({ zone: 'tieBreak', player });
  expect(eventsFor(game, state, play(0, 7), viewer).slice(3)).toEqual([
    { type: 'shuffled' },
    { type: 'tieBreakDrawn', player: 0, card: 2, from: STOCK, to: to(0) },
    { type: 'tieBreakDrawn', player: 1, card: 5, from: STOCK, to: to(1) },
    { type: 'ended', winners: [1], scores: [1, 1], reason: 'tie-break' },
  ]);
});
