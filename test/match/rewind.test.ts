import { createMatch, rewind } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { accept, played, playOn } from '../support/matches';
import { dealing, json } from '../support/play';

const options = { players: 4, startingPoints: 100, seed: 1 };

test.each([0, 1, 20, 127, 128, 129, 259, 260])('to %i gives the match as it then was', (moves) => {
  const whole = played(whist22, options, 260);
  const before = json(whole);
  const { match } = rewind(whist22, whole, moves);
  const { state, history, checkpoints } = played(whist22, options, moves);
  expect(match).toMatchObject({ moves, state, history, checkpoints, revision: 262 });
  expect(playOn(whist22, match, 3).revision).toBe(265);
  expect(whole).toEqual(before);
});

describe('revealed', () => {
  const revealed = (game, match, moves) => rewind(game, match, moves).revealed;

  test('is false for bids, and for no actions at all', () => {
    expect(revealed(whist22, played(whist22, options, 4), 0)).toBe(false);
    expect(revealed(whist22, played(whist22, options, 9), 9)).toBe(false);
  });

  test('is true for a card played face up', () => {
    expect(revealed(whist22, played(whist22, options, 5), 0)).toBe(true);
  });

  test('is true for a draw, which only the drawer sees', () => {
    const hands = [
      ['3D', '4D', '5D', '6D', '7D'],
      ['3H', '4H', '5H', '6H', '7H'],
    ];
    const match = createMatch(knock, { players: 2, stack: [[...dealing(hands), 'KS']] });
    expect(revealed(knock, accept(knock, match, { type: 'draw', player: 0 }), 0)).toBe(true);
  });

  test('is true for a knock that shows the hands, and false for one that does not yet', () => {
    const knocked = (lastTurns) =>
      accept(knock, createMatch(knock, { players: 2, lastTurns }), { type: 'knock', player: 0 });
    expect([revealed(knock, knocked(false), 0), revealed(knock, knocked(true), 0)]).toEqual([
      true,
      false,
    ]);
  });

  test('is true for a new deal, even of cards that each player had seen before it', () => {
    const first = dealing([
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, 9],
      [10, 11, 12],
      [13, 14, 'joker'],
      [16, 17, 18],
    ]);
    let match = createMatch(whist22, { players: 6, stack: [first, first] });
    while (whist22.view(match.state, 0).round === 1) {
      const { state } = match;
      match = accept(
        whist22,
        match,
        whist22.legalActions(state, whist22.activePlayers(state)[0])[0],
      );
    }
    // The last action only declared the joker, so the deal is all that it showed.
    const { action } = match.history.flat().at(-1);
    expect(action.type).toBe('declareJoker');
    expect(revealed(whist22, match, match.moves - 1)).toBe(true);
  });

  test('is false for cards passed face down, until they are received', () => {
    const table = { players: 4, seed: 1 };
    expect(revealed(hearts, played(hearts, table, 3), 0)).toBe(false);
    expect(revealed(hearts, played(hearts, table, 4), 3)).toBe(true);
  });
});
