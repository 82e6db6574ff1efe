// Neither `undo` nor `concede` gains a player anything.
import * as t from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { hearts } from '../../docs/examples/games/hearts';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { thrown } from '../support/errors';
import { accept, playOn, revised } from '../support/matches';
import { json, range } from '../support/play';

/** Two hands of three, a hidden row of three, and four cards face up. `apply` is its one action. */
function gameOf(apply, rules = {}) {
  return t.defineGame({
    schema: {
      id: 'one-action',
      version: 1,
      cards: range(21, 1),
      players: { min: 2, max: 2 },
      phases: ['playing'],
      endings: ['guessed'],
      piles: { hidden: {}, open: { seenBy: 'all' }, taken: { seenBy: 'all' } },
      fields: { noted: z.array(z.int()) },
      secrets: { die: z.int() },
      actions: { act: {} },
      events: { said: { numbers: z.array(z.int()) } },
    },
    rules: {
      initial: () => ({ noted: [] }),
      imagine: { die: (_, __, random) => random.roll() },
      start(state, table) {
        table.shuffle();
        table.deal(3);
        table.move({ top: 3 }, state.stock, state.hidden);
        table.move({ top: 4 }, state.stock, state.open);
        table.setSecret('die', 1, table.random.roll());
      },
      actions: { act: { apply: (state, _, table) => apply(state, table) } },
      ...rules,
    },
  });
}

function verdictOn(game, seed = 1) {
  const start = t.createMatch(game, { players: 2, seed });
  const match = accept(game, start, { type: 'act', player: 0 });
  const undone = t.undo(game, json(match), 0);
  return [undone.ok || undone.error.details.reason, t.rewind(game, match, 0).revealedTo];
}

const say = (table, ...numbers) => table.emit({ type: 'said', numbers });

describe('undo is refused', () => {
  test('after a wrong guess at three hidden cards, however unlikely the right one', () => {
    const game = gameOf(({ hidden }, table) => {
      const right = hidden.every((card, at) => card === [1, 2, 3][at]);
      table.end({ winners: [right ? 0 : 1], scores: [0, 0], reason: 'guessed' });
    });
    for (const seed of range(108)) expect(verdictOn(game, seed)).toEqual(['revealed', [0, 1]]);
  });

  test('after a face-up pile is shuffled and its top card taken', () => {
    const game = gameOf(({ open, hands }, table) => {
      table.shuffle(open);
      table.move({ top: 1 }, open, hands[0]);
    });
    for (const seed of range(20)) expect(verdictOn(game, seed)).toEqual(['revealed', [0, 1]]);
  });

  test.each([
    ["another's hand is read", (state, table) => say(table, +state.hands[1].includes(1)), [0]],
    ['the own hand is read', (state, table) => say(table, t.sum(state.hands[0])), [1]],
    ["another's secret is read", (state, table) => say(table, +(state.die[1] > 9)), [0]],
    ['a pile is cloned', (state, table) => say(table, structuredClone(state.stock)[0]), [0, 1]],
    [
      'a pile is put in an event',
      (state, table) => table.emit({ type: 'said', numbers: state.hidden }),
      [0, 1],
    ],
    [
      'a pile is put in a field',
      (state, table) => {
        say(table);
        state.noted = state.hands[1];
      },
      [0],
    ],
    [
      'a hidden pile is told of',
      (state, table) => table.tell(state.hidden, { none: [...state.open] }, [1]),
      [1],
    ],
    ['a long shot is rolled', (_, table) => say(table, +(table.random.below(1e6) === 0)), [0, 1]],
    ['a roll seldom matters', (_, table) => say(table, +(table.random.below(200) === 0)), [0, 1]],
    ['a card is drawn', (_, table) => table.draw(0), [0]],
    ['a drawn card seldom matters', (_, table) => say(table, +(table.draw(0) === 21)), [0, 1]],
  ])('when %s', (_, apply, informed) => {
    expect(verdictOn(gameOf(apply))).toEqual(['revealed', informed]);
  });

  test('when settleResult reads a hidden card', () => {
    const end = (_, table) => table.end({ winners: [0], scores: [0, 0], reason: 'guessed' });
    const settleResult = ({ hidden }, result) =>
      hidden[0] > 21 ? { ...result, winners: [1] } : result;
    expect(verdictOn(gameOf(end))).toEqual([true, []]);
    expect(verdictOn(gameOf(end, { settleResult }))).toEqual(['revealed', [0, 1]]);
  });
});

describe('undo is allowed', () => {
  test('when the rules read only counts and face-up cards', () => {
    const game = gameOf(({ hands, stock, open, taken }, table) => {
      say(table, hands[1].length, stock.length, ...open);
      table.move(open[0], open, taken);
    });
    expect(verdictOn(game)).toEqual([true, []]);
  });

  test.each([
    ['is allowed if all saw each card go in', 'open', [true, []]],
    ['is refused if one came unseen', 'hidden', ['revealed', [0, 1]]],
  ])('a count of sorted, face-down captures %s', (_, last, verdict) => {
    const { schema, rules } = gameOf((state, table) => {
      table.move({ top: 2 }, state.open, state.taken);
      table.move({ top: 1 }, state[last], state.taken);
      say(table, t.sum(state.taken));
    }).definition;
    const piles = { ...schema.piles, taken: { sorted: true } };
    expect(verdictOn(t.defineGame({ schema: { ...schema, piles }, rules }))).toEqual(verdict);
  });

  test.each(
    [
      [whist22, { players: 4 }, 23],
      [knock, { players: 3 }, 12],
      [hearts, { players: 4 }, 55],
    ].map(([game, options, moves]) => ({ game, options, moves })),
  )('for each bid and ordinary card of $game.id', ({ game, options, moves }) => {
    let match = t.createMatch(game, { ...options, seed: 1 });
    let undone = 0;
    for (const step of range(moves)) {
      match = playOn(game, match, 1, step);
      if (game.result(match.state)) break;
      const { type, player } = match.history.flat().at(-1).action;
      if (type !== 'bid' && type !== 'play') continue;
      expect(t.undo(game, match, player).ok, `move ${step}`).toBe(true);
      undone++;
    }
    expect(undone).toBeGreaterThan(3);
  });
});

describe.each([
  {
    game: whist22,
    options: { players: 4, elimination: true, startingPoints: 2 },
    outIn: (view) => view.eliminated,
  },
  { game: liarsDice, options: { players: 4, dice: 1 }, outIn: (view) => view.dice.map((n) => !n) },
])('a player who is out of $game.id', ({ game, options, outIn }) => {
  const out = (match) => outIn(game.view(match.state, 'spectator'));
  const match = range(10)
    .map((seed) => {
      let next = t.createMatch(game, { ...options, seed });
      while (!out(next).includes(true)) next = playOn(game, next, 1, next.moves);
      return next;
    })
    .find(({ state }) => !game.result(state));

  test('cannot concede', () => {
    expect(thrown(() => t.concede(game, match, out(match).indexOf(true)))).toMatchObject({
      code: 'invalid-argument',
      details: { field: 'player', problem: 'inconsistent' },
    });
  });

  test("does not win by another's concession", () => {
    const [first, ...others] = range(4).filter((seat) => !out(match)[seat]);
    expect(game.result(t.concede(game, match, first).state).winners).toEqual(others);
  });

  test('keeps a concession that was stored before the rules said so', () => {
    const earlier = revised(game, { rules: { isOut: undefined } });
    const ended = json(t.concede(earlier, match, out(match).indexOf(false)));
    for (const opened of [t.readMatch(game, ended), t.loadMatch(game, t.saveMatch(ended))]) {
      expect(game.result(opened.state)).toEqual(earlier.result(ended.state));
    }
  });
});
