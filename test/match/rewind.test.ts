import { concede, createMatch, loadMatch, rewind, saveMatch, undo } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { cheat } from '../../docs/examples/games/cheat';
import { goFish } from '../../docs/examples/games/go-fish';
import { hearts } from '../../docs/examples/games/hearts';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { thrown } from '../support/errors';
import { accept, EVERY_TABLE, played, playOn, revised, send } from '../support/matches';
import { dealing, json, range } from '../support/play';
import { recycle } from '../support/ported-games';

const options = { players: 4, startingPoints: 100, seed: 1 };

const whole = played(whist22, options, 260);

test.each([0, 1, 20, 127, 128, 259, 260])('to %i gives the match as it then was', (moves) => {
  const before = json(whole);
  const { match } = rewind(whist22, whole, moves);
  const { state, history, checkpoints, checks } = played(whist22, options, moves);
  expect(match).toMatchObject({ moves, state, history, checkpoints, revision: 262 });
  expect(match.checks.outcomes).toEqual(checks.outcomes);
  expect(playOn(whist22, json(match), 3).revision).toBe(265);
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

const peek = (player) => ({ type: 'peek', player });
const act = (game, match, ...actions) =>
  actions.reduce((it, action) => accept(game, it, action), match);
const toldByLast = (game, match) => rewind(game, match, match.moves - 1).revealedTo;
const reasonOf = (game, match, player) => undo(game, match, player).error?.details.reason;

/** Recycle with one more action, `other`, which does what it is given. */
function withOther(apply, schema = {}, rules = {}) {
  const { schema: old, rules: oldRules } = recycle.definition;
  return revised(recycle, {
    schema: { actions: { ...old.actions, other: {} }, ...schema },
    rules: { actions: { ...oldRules.actions, other: { apply } }, ...rules },
  });
}
const other = (player) => ({ type: 'other', player });
const opened = (game, stack) => createMatch(game, { players: 2, seed: 1, stack });

describe('revealedTo', () => {
  test('has all but the player who lays a card face up', () => {
    const match = played(whist22, options, 5);
    expect(toldByLast(whist22, match)).toEqual([1, 2, 3]);
  });

  test('has whoever peeks, but not at a card that they remember', () => {
    const once = act(recycle, opened(recycle), peek(0), peek(1));
    expect(toldByLast(recycle, once)).toEqual([1]);
    expect(rewind(recycle, once, 0).revealedTo).toEqual([0, 1]);
    expect(toldByLast(recycle, act(recycle, once, peek(0)))).toEqual([]);
  });

  test('has those who learn from an answer, with no card shown', () => {
    const stack = [
      {
        hands: [
          ['2C', '3C', '4C', '5C', '6C', '7C', '8C'],
          ['9C', '9D', 'TC', 'TD', 'JC', 'JD', 'QC'],
          [],
        ],
      },
    ];
    const ask = { type: 'ask', player: 0, target: 1, rank: '2' };
    const match = accept(goFish, createMatch(goFish, { players: 3, seed: 1, stack }), ask);
    expect(toldByLast(goFish, match)).toEqual(expect.arrayContaining([0, 2]));
  });

  test('has nobody for a bid on the dice, and everyone once the cups are lifted', () => {
    const start = createMatch(liarsDice, { players: 3, seed: 1 });
    const bid = accept(liarsDice, start, { type: 'bid', player: 0, count: 2, face: 3 });
    expect(toldByLast(liarsDice, bid)).toEqual([]);
    expect(toldByLast(liarsDice, accept(liarsDice, bid, { type: 'call', player: 1 }))).toEqual([
      0, 1, 2,
    ]);
  });

  describe('with a secret', () => {
    const secretive = (apply) =>
      withOther(
        apply,
        { secrets: { note: z.int() } },
        { imagine: { note: (_, __, random) => random.roll() } },
      );

    test.each([
      ['that is fixed', (table) => table.setSecret('note', 0, 1), []],
      ['that is rolled', (table) => table.setSecret('note', 0, table.random.roll()), [0]],
      [
        'that tells of a hidden card',
        (table, { hands }) => table.setSecret('note', 0, hands[1][0]),
        [0],
      ],
    ])('%s', (_, set, told) => {
      const game = secretive((state, _, table) => set(table, state));
      expect(toldByLast(game, act(game, opened(game), other(0)))).toEqual(told);
    });

    test('that is set again and revealed at once, after an earlier one was', () => {
      const game = secretive(({ moves }, _, table) => {
        table.setSecret('note', 0, moves);
        table.revealSecret('note', 0);
      });
      expect(toldByLast(game, act(game, opened(game), other(0), other(0)))).toEqual([1]);
    });
  });

  test('counts the hands that a concession shows', () => {
    const conceded = concede(knock, createMatch(knock, { players: 2 }), 0);
    expect(rewind(knock, conceded, 0)).toMatchObject({
      revealedTo: [0, 1],
      match: { conceded: null },
    });
  });
});

describe('undo', () => {
  test('takes back a bid, or a card that the player chose to lay, at a new revision', () => {
    for (const moves of [1, 5]) {
      const match = played(whist22, options, moves);
      const { action, against } = match.history.flat().at(-1);
      const undone = undo(whist22, json(match), action.player);
      expect(undone).toEqual({ ok: true, match: rewind(whist22, match, moves - 1).match });
      expect(send(whist22, undone.match, action, against).error.code).toBe('stale');
      expect(send(whist22, undone.match, action).match.state).toEqual(match.state);
    }
  });

  test('says why not', () => {
    const match = played(whist22, options, 2);
    expect(undo(whist22, match, 0)).toMatchObject({ ok: false, error: { code: 'cannot-undo' } });
    expect(range(3).map((seat) => reasonOf(whist22, match, seat))).toEqual([
      'others-acted',
      undefined,
      'no-action',
    ]);
    expect(reasonOf(whist22, concede(whist22, match, 3), 1)).toBe('conceded');
    for (const seat of [4, '1', 'spectator']) {
      expect(thrown(() => undo(whist22, match, seat)).code).toBe('invalid-argument');
    }
  });

  test('is refused after a draw, a peek, a new deal, or the pass that completes an exchange', () => {
    const last = (game, match) => reasonOf(game, match, match.history.flat().at(-1).action.player);
    const start = opened(recycle);
    const reasons = [
      last(recycle, accept(recycle, start, recycle.legalActions(start.state, 0)[0])),
      last(recycle, accept(recycle, start, peek(0))),
      last(hearts, played(hearts, { players: 4, seed: 1 }, 56)),
      last(hearts, played(hearts, { players: 4, seed: 1 }, 4)),
    ];
    expect(reasons).toEqual(Array(4).fill('revealed'));
    expect(last(hearts, played(hearts, { players: 4, seed: 1 }, 3))).toBeUndefined();
  });

  test('takes back cards laid face down, but not a challenge', () => {
    const laid = played(cheat, { players: 3, seed: 1 }, 1);
    expect(undo(cheat, laid, 0).ok).toBe(true);
    expect(reasonOf(cheat, accept(cheat, laid, { type: 'challenge', player: 2 }), 2)).toBe(
      'revealed',
    );
  });

  test('does not tell its player what another remembers', () => {
    // Player 1 is shown the same card of the kitty twice, which a spectator does not know.
    const game = withOther(({ kitty }, _, table) => table.reveal({ at: 0 }, kitty, [1]));
    const match = act(game, opened(game), other(0), other(0));
    expect(toldByLast(game, match)).toEqual([]);
    expect(reasonOf(game, match, 0)).toBe('revealed');
  });
});

test.each(EVERY_TABLE)(
  '$name can be rewound and undone, and saved afterwards',
  ({ game, options }) => {
    let match = createMatch(game, options);
    for (const step of range(6)) {
      const before = playOn(game, match, 2, step);
      match = playOn(game, before, 1, step);
      if (match === before) break;
      const back = rewind(game, match, before.moves);
      expect(back.match.state).toEqual(before.state);
      expect(back.revealed).toBe(back.revealedTo.length > 0);
      const { player } = match.history.flat().at(-1).action;
      const undone = undo(game, match, player);
      if (back.revealedTo.includes(player)) expect(undone.error.details.reason).toBe('revealed');
      if (undone.ok) expect(loadMatch(game, saveMatch(undone.match))).toEqual(back.match);
    }
  },
);
