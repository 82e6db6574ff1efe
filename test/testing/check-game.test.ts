import * as fc from 'fast-check';
import { defineGame } from 'tapete';
import { knock } from 'tapete/knock';
import { checkGame, LawError } from 'tapete/testing';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';

function errorOf(game, settings) {
  try {
    checkGame(game, settings);
  } catch (error) {
    return error;
  }
  return expect.unreachable('The check passed.');
}

const noJoker = { 'the joker is never worth 22': (_, { action }) => action.value !== 22 };

describe('a failure', () => {
  const settings = { seed: 1, invariants: noJoker };
  const error = errorOf(whist22, settings);

  test('names the law and the invariant', () => {
    expect(error).toBeInstanceOf(LawError);
    expect(error.law).toBe('invariant');
    expect(error.message).toContain("Broken law 'invariant': the joker is never worth 22.");
  });

  test('shrinks to a few actions', () => {
    expect(error.actions.length).toBeLessThanOrEqual(6);
    expect(error.actions.at(-1)).toMatchObject({ type: 'declareJoker', value: 22 });
  });

  test('prints code that reaches the same state as its options and actions', () => {
    const code = error.message.split('\n\n')[1];
    const pasted = new Function('game', `${code}\nreturn state;`)(whist22);
    expect(pasted).toEqual(error.actions.reduce(whist22.reduce, whist22.setup(error.options)));
  });

  test('is repeated by its seed, also when none was given', () => {
    const invariants = { 'nobody draws': (_, { action }) => action.type !== 'draw' };
    const first = errorOf(knock, { invariants });
    expect(errorOf(knock, { invariants, seed: first.seed }).message).toBe(first.message);
  });

  test('shrinks options, but keeps a seed that was given', () => {
    const options = fc.record({ players: fc.integer({ min: 2, max: 7 }), seed: fc.constant('s') });
    const shrunk = errorOf(whist22, { seed: 1, options, invariants: { never: () => false } });
    expect(shrunk.options).toEqual({ players: 2, seed: 's' });
    expect(shrunk.actions).toHaveLength(1);
  });

  test('keeps what an invariant threw as its cause', () => {
    const invariants = { asserted: () => expect(1).toBe(2) };
    const { law, cause, message } = errorOf(trumps, { seed: 1, invariants });
    expect([law, cause.name]).toEqual(['invariant', 'AssertionError']);
    expect(message).toContain('expected 1 to be 2');
  });

  test('comes from a game that outlasts maxMoves', () => {
    const { law, actions } = errorOf(whist22, { seed: 1, options: { players: 4 }, maxMoves: 9 });
    expect([law, actions.length]).toEqual(['termination', 9]);
  });

  test('comes from a setup that crashes', () => {
    const game = { ...knock, setup: (options) => options.deck.length };
    const { law, cause, actions } = errorOf(game, { seed: 1 });
    expect([law, cause.name, actions]).toEqual(['progress', 'TypeError', []]);
  });
});

test('an invariant is given every step, with its state, action and events', () => {
  const steps = [];
  const invariants = { records: (state, step) => void steps.push({ state, ...step }) };
  const report = checkGame(trumps, { seed: 1, runs: 2, options: { players: 2 }, invariants });
  expect(steps).toHaveLength(report.moves);
  for (const { previous, action, state, events } of steps) {
    expect(trumps.step(previous, action)).toEqual({ ok: true, state, events });
  }
});

test('the report counts what was reached, and lists what was not', () => {
  const settings = { seed: 'report', runs: 3, options: { players: 2, tricksToWin: 1 } };
  const report = checkGame(trumps, settings);
  expect(report).toMatchObject({ seed: 'report', runs: 3, moves: 3 });
  expect(report.reached).toMatchObject({
    phases: { leading: 3, over: 3 },
    actions: { lead: 3 },
    events: { shuffled: 3, drew: 6, trickWon: 3 },
    endings: { target: 3 },
  });
  expect(report.unreached).toEqual({
    phases: ['following'],
    actions: ['play'],
    events: ['tieBreakDrawn'],
    errors: [],
    endings: ['most-tricks', 'tie-break'],
  });
  expect(checkGame(trumps, settings)).toEqual(report);
});

describe('a sound game passes when', () => {
  const { schema, rules } = knock.definition;

  test('every ace is shown, so that who sees a card depends on the card', () => {
    const sees = (...args) => args[3].startsWith('A') || rules.sees(...args);
    const mayHold = () => (card) => !card.startsWith('A');
    const game = defineGame({ schema, rules: { ...rules, sees, mayHold } });
    expect(checkGame(game, { seed: 1, runs: 8 }).reached.actions.draw).toBeGreaterThan(0);
  });

  test('part of the deck is shuffled in the middle of an action', () => {
    const draw = {
      ...rules.actions.draw,
      apply(state, action, table) {
        table.shuffle([]);
        rules.actions.draw.apply(state, action, table);
      },
    };
    const game = defineGame({ schema, rules: { ...rules, actions: { ...rules.actions, draw } } });
    expect(checkGame(game, { seed: 1, runs: 8 }).reached.events.shuffled).toBeGreaterThan(8);
  });
});

describe('bad settings', () => {
  test.each([
    [{ runs: 0 }, 'runs'],
    [{ runs: 1.5 }, 'runs'],
    [{ maxMoves: -1 }, 'maxMoves'],
    [{ seed: {} }, 'seed'],
    [{ options: 4 }, 'options'],
    [{ invariants: { mine: true } }, 'invariants.mine'],
    [{ numRuns: 5 }, 'numRuns'],
    [null, ''],
  ])('%j are refused', (settings, field) => {
    expect(errorOf(knock, settings)).toMatchObject({
      code: 'invalid-argument',
      details: { field },
    });
  });

  test('so is what is not a game', () => {
    expect(errorOf({})).toMatchObject({ code: 'invalid-argument', details: { field: 'game' } });
  });

  test("options that setup refuses get setup's error", () => {
    const error = errorOf(knock, { options: { players: 1 } });
    expect(error).toMatchObject({ code: 'invalid-options', details: { field: 'players' } });
  });

  test('options are asked for when none can be derived', () => {
    const { schema, rules } = knock.definition;
    const options = { ...schema.options, host: z.email() };
    const error = errorOf(defineGame({ schema: { ...schema, options }, rules }));
    expect(error).toMatchObject({ code: 'invalid-argument', details: { field: 'options' } });
  });
});
