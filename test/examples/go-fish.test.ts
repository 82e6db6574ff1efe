import { rankOf } from 'tapete';
import { expect, test } from 'vitest';
import { goFish } from '../../docs/examples/games/go-fish';
import { goFish as released } from '../fixtures/gallery-0.2.0/games/go-fish';
import { range } from '../support/play';
import { cards, dealing, sit } from './sitting';

const HANDS = ['7C 2C 2D 2H 3C 4C 5C', '7D 7H 8C 8D 9C TC JC', '2S 3D 4D 5D 6D 9D TD'];
const dealt = (stock = 'KS KH KD', hands = HANDS) =>
  sit(goFish, { players: hands.length, stack: [dealing(hands, stock)] });
const ask = (table, target, rank) => table.act('ask', { target, rank });
const holdsRank =
  (seat, rank) =>
  ({ hands }) =>
    hands[seat].some((card) => rankOf(card) === rank);

test('deals seven cards, or five to four players or more', () => {
  const size = (players) => sit(goFish, { players }).view().hands[0].length;
  expect([2, 3, 4, 6].map(size)).toEqual([7, 7, 5, 5]);
});

test('lets you ask only another player, and only for a rank that you hold', () => {
  expect(dealt().refusal('ask', { target: 0, rank: '7' })).toBe('bad-target');
  expect(dealt().refusal('ask', { target: 3, rank: '7' })).toBe('bad-target');
  expect(dealt().refusal('ask', { target: 1, rank: '8' })).toBe('rank-not-held');
});

test('hands over every card of the rank in the open, and the asker goes again', () => {
  const table = dealt();
  expect(ask(table, 1, '7')[1]).toMatchObject({ type: 'gave', player: 1, cards: cards('7D 7H') });
  expect(table.view(2).hands[0].filter(Boolean)).toEqual(cards('7D 7H'));
  expect(table.view().turn).toBe(0);
});

test('sends you fishing after a miss, and the turn passes left', () => {
  const table = dealt();
  expect(ask(table, 2, '7').at(-1)).toMatchObject({ type: 'drew', player: 0, card: null });
  expect(table.view().turn).toBe(1);
});

test('shows a lucky draw, which earns another turn', () => {
  const table = dealt('7S');
  expect(ask(table, 2, '7').at(-1)).toMatchObject({ type: 'fished', card: '7S' });
  expect(table.view().turn).toBe(0);
});

test('lays down four of a rank, even when dealt', () => {
  const table = dealt();
  ask(table, 2, '2');
  expect(table.view().books[0]).toEqual(cards('2C 2D 2H 2S'));
  const lucky = dealt('KS', [HANDS[0], 'AC AD AH AS 9C TC JC']);
  expect(lucky.view().books[1]).toHaveLength(4);
});

test('refills a hand that is emptied', () => {
  const table = dealt('KS', ['2C 3C 4C 5C 6C 7C 8C', '2D 2H 3D 3H 4D 4H 5D']);
  for (const rank of ['2', '3', '4', '5']) ask(table, 1, rank);
  expect(table.view(1).hands[1]).toEqual(['KS']);
});

test('tells everyone that the asker has the rank', () => {
  const table = dealt();
  ask(table, 2, '7');
  expect(table.worlds(1).every(holdsRank(0, '7'))).toBe(true);
});

test('"has no sevens" holds until that player draws', () => {
  const table = dealt();
  ask(table, 2, '7');
  ask(table, 2, '8');
  expect(table.worlds(0).some(holdsRank(2, '7'))).toBe(false);
  ask(table, 1, '6');
  expect(table.worlds(0).some(holdsRank(2, '7'))).toBe(true);
});

test('what version 1 listed in its fields is still known', () => {
  let old = released.setup({ players: 3, seed: 1, stack: [dealing(HANDS, 'KS KH KD')] });
  old = released.reduce(old, { type: 'ask', player: 0, target: 2, rank: '7' });
  const view = goFish.view(JSON.parse(JSON.stringify(old)), 1);
  const worlds = range(40).map((seed) => goFish.openView(goFish.sample(view, seed)));
  expect(view).not.toHaveProperty('holds');
  expect(worlds.every(holdsRank(0, '7'))).toBe(true);
  expect(worlds.some(holdsRank(2, '7'))).toBe(false);
});

test.each([2, 3, 6])('ends when %i players have all thirteen books, and most wins', (players) => {
  const table = sit(goFish, { players });
  table.playUntil();
  const { winners, scores } = table.result();
  expect(scores.reduce((sum, books) => sum + books)).toBe(13);
  expect(winners).toEqual(
    [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)),
  );
});
