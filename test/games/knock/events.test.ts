import { knock } from 'tapete/knock';
import { expect, test } from 'vitest';
import {
  cards,
  deadEnd,
  dealt,
  draw,
  knocks,
  pass,
  play,
  revealed,
  turns,
} from '../../support/knock';
import { eventsFor, typesOf, viewersOf } from '../../support/play';

const hand = (player) => ({ zone: 'hand', player });
const STOCK = { zone: 'stock' };
const DISCARDS = { zone: 'discards' };
const start = dealt(['2C 2D 2H 2S 9S', '3H 4H 5H 6H 8H'], '7H KD');
const laid = turns(start, '2C 2D 2H 2S');

test('the opening deal hides the hands and turns one card up', () => {
  const options = { players: 2, stack: [cards('2C 3C 4C 5C 6C 7C 8C 9C TC JC QC')], seed: 1 };
  const events = knock.setupFrames(options, 1).map(({ event }) => event);
  expect(typesOf(events)).toEqual(['shuffled', ...Array(10).fill('dealt'), 'turnedUp']);
  expect(events.slice(1, 5).map(({ card }) => card)).toEqual([null, '3C', null, '5C']);
  expect(events[11]).toEqual({ type: 'turnedUp', card: 'QC', from: STOCK, to: DISCARDS });
});

test.each(viewersOf(2))('viewer %s sees a set in the order that it was laid', (viewer) => {
  expect(eventsFor(knock, start, play(0, '2S 2C'), viewer)).toEqual([
    { type: 'played', player: 0, cards: ['2S', '2C'], from: hand(0), to: DISCARDS },
  ]);
});

test.each([
  [0, null],
  [1, 'KD'],
  ['spectator', null],
  [5, null],
])('a draw by seat 1 shows viewer %s the card as %s', (viewer, card) => {
  expect(eventsFor(knock, laid, draw(1), viewer)).toEqual([
    { type: 'drew', player: 1, card, from: STOCK, to: hand(1) },
  ]);
});

test('the log does not name a drawn card', () => {
  expect(knock.view(knock.reduce(laid, draw(1)), 0).log.at(-1)).toStrictEqual(draw(1));
});

test('a pass is an event', () => {
  expect(eventsFor(knock, deadEnd(), pass(2))).toEqual([{ type: 'passed', player: 2 }]);
});

test('a knock comes first, then each hand is shown, then the game ends', () => {
  const frames = knock.frames(laid, knocks(1), 'spectator');
  expect(frames.map(({ event }) => event)).toEqual([
    { type: 'knocked', player: 1 },
    revealed(0, ['9S']),
    revealed(1, cards('3H 4H 5H 6H 8H')),
    { type: 'ended', winners: [0], scores: [1, 5], reason: 'knock' },
  ]);
  expect(frames[0].view).toMatchObject({ knocker: 1, hands: [[null], Array(5).fill(null)] });
  expect(frames[1].view.hands).toEqual([['9S'], Array(5).fill(null)]);
  expect(frames.map(({ view }) => view.remembered.length)).toEqual([0, 1, 6, 0]);
  expect(new Set(frames.map(({ view }) => view.turn))).toEqual(new Set([1]));
  expect(frames[2].view.hands).toEqual([['9S'], cards('3H 4H 5H 6H 8H')]);
});

test('going out shows the hands that are left', () => {
  const events = eventsFor(knock, knock.reduce(laid, draw(1)), play(0, '9S'));
  expect(typesOf(events)).toEqual(['played', 'revealed', 'ended']);
});
