import { describe, expect, test } from 'vitest';
import { golf } from '../../docs/examples/games/golf';
import { cards, dealing, sit } from './sitting';

const GRIDS = ['AC 2C KC JC QC 7C', '9C 2D 5C 9D 2H 5D'];
const dealt = (options) => sit(golf, { players: 2, stack: [dealing(GRIDS, '3S 4S')], ...options });
function peeked(options) {
  const table = dealt(options);
  for (const player of [1, 0]) table.act('peek', { player, positions: [0, 4] });
  return table;
}
const HIDDEN = Array(6).fill(null);

describe('the peek', () => {
  test('is at two different cards, by everyone at once', () => {
    const table = dealt();
    expect(table.view().activePlayers).toEqual([0, 1]);
    const codes = [[1], [1, 1], [0, 1, 2], [5, 0]].map((positions) =>
      table.refusal('peek', { positions }),
    );
    expect(codes).toEqual(['illegal-action', 'illegal-action', 'illegal-action', undefined]);
  });

  test('is remembered by that player alone, with the cards still face down', () => {
    const view = peeked().view(0);
    expect(view.grids).toEqual([['AC', null, null, null, 'QC', null], HIDDEN]);
    expect(view.faceUp.grids.flat()).not.toContain(true);
  });
});

describe('a turn', () => {
  test('shows a drawn card only to its player', () => {
    const table = peeked();
    table.act('draw');
    expect([0, 1].map((viewer) => table.view(viewer).hands[0])).toEqual([['4S'], [null]]);
  });

  test('swaps by position: the new card lies face up, and the old one is discarded', () => {
    const table = peeked();
    table.act('draw');
    table.act('swap', { position: 2 });
    expect(table.view(0).grids[0]).toEqual(['AC', null, '4S', null, 'QC', null]);
    expect(table.view(1).grids[0]).toEqual([null, null, '4S', null, null, null]);
    expect(table.view()).toMatchObject({ discards: cards('3S KC'), turn: 1 });
  });

  test('must keep a discard that it takes', () => {
    const table = peeked();
    table.act('take');
    expect(table.legalTypes()).toEqual(['swap']);
  });

  test('turns up a face-down card when it discards', () => {
    const table = peeked();
    for (const turnUp of [3, 0]) {
      table.act('draw');
      table.act('discard', { turnUp });
    }
    expect(table.view().grids[0][3]).toBe('JC');
    table.act('draw');
    expect(table.refusal('discard', { turnUp: 3 })).toBe('illegal-action');
  });
});

describe('a hole', () => {
  function turnAllUp(table, turns) {
    for (let turn = 0; turn < turns; turn++) {
      table.act('draw');
      table.act('discard', { turnUp: Math.floor(turn / 2) });
    }
    return table;
  }

  test('gives the others one more turn after a grid is all face up', () => {
    expect(turnAllUp(peeked({ holes: 1 }), 11).view()).toMatchObject({ result: null, turn: 1 });
  });

  test('counts ace 1, two -2, king 0, jack and queen 10, and a pair in a column 0', () => {
    const result = turnAllUp(peeked({ holes: 1 }), 12).result();
    expect(result).toEqual({ winners: [1], scores: [26, 0], reason: 'holes' });
  });

  test('is followed by another, which the next player opens', () => {
    const view = turnAllUp(peeked(), 12).view(0);
    expect(view).toMatchObject({ hole: 2, turn: 1, points: [26, 0], grids: [HIDDEN, HIDDEN] });
  });

  test('ends with the stock, and all the cards are shown', () => {
    const table = peeked({ holes: 1 });
    table.playUntil();
    expect(table.view().stockCount).toBe(0);
    expect(table.view().grids.flat()).not.toContain(null);
  });
});
