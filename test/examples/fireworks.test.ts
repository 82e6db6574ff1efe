import { couldBe } from 'tapete';
import { searchBot, simulate } from 'tapete/bots';
import { expect, test } from 'vitest';
import { fireworks } from '../../docs/examples/games/fireworks';
import { cards, dealing, sit } from './sitting';

const HANDS = ['R1 R2 G1 B5 W3', 'R3 R4 R5 Y1 G3'];
const dealt = (stock = 'Y2 Y3 Y4 W1 W2') =>
  sit(fireworks, { players: 2, stack: [dealing(HANDS, stock)] });
const toldOf = (table, viewer, player) => {
  const view = table.view(viewer);
  return couldBe(view, view.hands[player], { zone: 'hand', player });
};
const play = (table, position) => table.act('play', { position });

test('deals five cards, or four to four players or more, which only the others see', () => {
  const hands = (players) => sit(fireworks, { players }).view(0).hands;
  expect([2, 3, 4, 5].map((players) => hands(players)[0].length)).toEqual([5, 5, 4, 4]);
  expect(dealt().view(0).hands).toEqual([Array(5).fill(null), cards(HANDS[1])]);
});

test('a clue costs one, points out every such card, and tells of the others too', () => {
  const table = dealt();
  const [event] = table.act('clueColour', { target: 1, colour: 'R' });
  expect(event).toMatchObject({ type: 'cluedColour', positions: [0, 1, 2] });
  expect(table.view().clues).toBe(7);
  const told = toldOf(table, 1, 1);
  expect(told[0]).toEqual(cards('R1 R2 R3 R4 R5'));
  expect(told[3]).toHaveLength(20);
  expect(toldOf(table, 0, 1)).toEqual(told);
  const reds = ({ hands }) => hands[1].map((card) => card[0] === 'R');
  for (const world of table.worlds(1))
    expect(reds(world)).toEqual([true, true, true, false, false]);
});

test('clues add up, and follow their cards as the hand changes', () => {
  const table = dealt();
  table.act('clueColour', { target: 1, colour: 'R' });
  table.act('discard', { position: 0 });
  table.act('clueNumber', { target: 1, number: 5 });
  play(table, 2);
  const told = toldOf(table, 1, 1);
  expect(told.slice(0, 2)).toEqual([cards('R1 R2 R3 R4'), ['R5']]);
  expect(told[4]).toBeNull();
});

test('refuses a clue to oneself, an empty one, one too many, and a discard that wins none back', () => {
  const table = dealt();
  expect(table.refusal('clueNumber', { target: 0, number: 1 })).toBe('bad-target');
  expect(table.refusal('clueNumber', { target: 1, number: 2 })).toBe('empty-clue');
  expect(table.refusal('discard', { position: 0 })).toBe('clues-full');
  for (let clue = 0; clue < 8; clue++) {
    table.act('clueNumber', { target: 1 - (clue % 2), number: 1 });
  }
  expect(table.refusal('clueNumber', { target: 1, number: 1 })).toBe('no-clues');
});

test('a firework is built in order, and its 5 wins back a clue', () => {
  const table = dealt();
  play(table, 0);
  table.act('clueNumber', { target: 0, number: 2 });
  play(table, 0);
  for (const _ of [3, 4]) {
    play(table, 0);
    table.act('clueColour', { target: 1, colour: 'R' });
  }
  play(table, 0);
  expect(table.view().fireworks[0]).toEqual(cards('R1 R2 R3 R4 R5'));
  expect(table.view()).toMatchObject({ clues: 6, fuses: 3 });
});

test('a wrong card burns a fuse, and the third loses the game for everyone', () => {
  const table = dealt();
  play(table, 0);
  expect(play(table, 2)[0]).toMatchObject({ type: 'misplayed', card: 'R5' });
  expect(table.view()).toMatchObject({ fuses: 2, discards: ['R5'] });
  play(table, 2);
  play(table, 0);
  expect(table.result()).toEqual({ winners: [], scores: [0, 0], reason: 'exploded' });
});

test('everyone has one more turn after the last card is drawn', () => {
  const table = sit(fireworks, { players: 3 });
  const idle = () => {
    const action = table.legal().find(({ type }) => type !== 'play');
    table.act(action.type, action);
  };
  while (table.view().stockCount > 0) idle();
  for (const _ of [1, 2]) idle();
  expect(table.result()).toBeNull();
  idle();
  expect(table.result()).toEqual({ winners: [0, 1, 2], scores: [0, 0, 0], reason: 'out-of-cards' });
});

test('five whole fireworks end the game at once', () => {
  const inOrder = [...'RYGBW'].flatMap((colour) => [1, 2, 3, 4, 5].map((it) => colour + it));
  const table = sit(fireworks, { players: 2, stack: [inOrder] });
  for (const _ of inOrder) play(table, 0);
  expect(table.result()).toEqual({ winners: [0, 1], scores: [25, 25], reason: 'perfect' });
});

test("the bots' playouts act on clues, and so score well", () => {
  const table = dealt();
  table.act('clueNumber', { target: 1, number: 1 });
  const analysis = searchBot(fireworks, { seed: 1, iterations: 100 }).analyse(table.view(1));
  expect(analysis[0].value).toBeGreaterThan(10);
});

test('random play ends, and nearly always with a bang', () => {
  const { endings } = simulate(fireworks, { players: 4 }, { games: 20, seed: 1 });
  expect(endings.exploded).toBeGreaterThan(17);
});
