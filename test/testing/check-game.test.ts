import * as fc from 'fast-check';
import { defineGame } from 'tapete';
import { randomBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { checkGame, LawError } from 'tapete/testing';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { patchedView, withNote } from './patches';
import * as soundGames from './sound-games';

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

test('an invariant is given every position, with the one before, the action, events and state', () => {
  const steps = [];
  const invariants = { records: (position, step) => void steps.push({ position, ...step }) };
  const options = { players: 2, seed: 1 };
  const report = checkGame(trumps, { seed: 1, runs: 1, options, invariants });
  expect(steps).toHaveLength(report.moves);
  let before = trumps.setup(options);
  for (const { position, previous, action, events } of steps) {
    const state = trumps.reduce(previous, action);
    expect(trumps.view(position, 0)).toEqual(trumps.view(state, 0));
    expect(trumps.step(before, action)).toEqual({ ok: true, state, events });
    expect(previous.hands).toEqual(trumps.openView(before).hands);
    expect(position.hands).toEqual(trumps.openView(state).hands);
    expect(position.tricksWon).toEqual(trumps.view(state, 0).tricksWon);
    before = state;
  }
});

test('the report counts what was reached, and lists what was not', () => {
  const settings = { seed: 'report', runs: 3, options: { players: 2, tricksToWin: 1 } };
  const report = checkGame(trumps, settings);
  expect(report).toMatchObject({ seed: 'report', runs: 3, moves: 3, waived: [] });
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
    errors: ['direction-not-allowed'],
    endings: ['most-tricks', 'tie-break'],
  });
  expect(checkGame(trumps, settings)).toEqual(report);
});

test.each(Object.entries(soundGames))('%s raises no false alarm', (_, game) => {
  expect(checkGame(game, { seed: 1, runs: 4 }).reached.phases.over).toBe(4);
});

test('a leak through a hidden choice names the other action', () => {
  const leaky = withNote(soundGames.auction, 'bid', (_, { amount }) => amount);
  const { message, actions } = errorOf(leaky, { seed: 1 });
  expect(actions).toHaveLength(1);
  expect(message).toMatch(
    /with \{"type":"bid".*\} instead, which looks alike to .* differ at note/,
  );
});

describe('bots', () => {
  const options = { players: 2 };
  const knocker = { choose: ({ viewer }) => ({ type: 'knock', player: viewer }) };
  const patient = {
    choose: ({ legalActions }) => legalActions.find(({ type }) => type !== 'knock'),
  };

  function gamesPlayed(bots, runs) {
    const games = [];
    const invariants = { records: ({ log, result }) => void (result && games.push(log)) };
    checkGame(knock, { seed: 1, options, runs, bots, invariants });
    return games;
  }

  test('play the first game and every second one', () => {
    const games = gamesPlayed(knocker, 8);
    const [theirs, others] = [0, 1].map((odd) => games.filter((_, at) => at % 2 === odd));
    expect(theirs).toEqual(Array(4).fill([{ type: 'knock', player: 0 }]));
    expect(others.some(({ length }) => length > 1)).toBe(true);
  });

  test('may be given by player, with the other seats at random', () => {
    const games = gamesPlayed([patient, knocker], 5).filter((_, at) => at % 2 === 0);
    expect(games.map((log) => log.slice(1))).toEqual(Array(3).fill([{ type: 'knock', player: 1 }]));
    const [log] = gamesPlayed([undefined, patient], 1);
    expect(log).not.toContainEqual({ type: 'knock', player: 1 });
  });

  test('are asked about optional actions', () => {
    const { auction } = soundGames;
    const consider = ({ legalActions }) => legalActions[0];
    const choose = ({ viewer }) => ({ type: 'bid', player: viewer, amount: 0, boast: 3 });
    const heckles = (bots) => checkGame(auction, { seed: 1, runs: 1, bots }).reached.actions.heckle;
    expect(heckles({ choose })).toBeUndefined();
    expect(heckles({ choose, consider })).toBeGreaterThan(0);
  });

  test('break a law of their own with an illegal action', () => {
    const bots = { choose: ({ viewer }) => ({ type: 'pass', player: viewer }) };
    expect(errorOf(knock, { seed: 1, options, bots })).toMatchObject({ law: 'bots', actions: [] });
  });

  test('leave a check repeatable when they are seeded', () => {
    const check = () => checkGame(knock, { seed: 1, runs: 3, bots: randomBot(knock, { seed: 1 }) });
    expect(check()).toEqual(check());
  });
});

describe('requireReached', () => {
  const settings = { seed: 1, runs: 2, options: { players: 2, tricksToWin: 1 } };

  test('fails a check, naming all that it missed', () => {
    const requireReached = {
      phases: ['leading', 'following'],
      actions: ['play'],
      events: ['shuffled', 'tieBreakDrawn'],
      endings: ['target', 'tie-break'],
    };
    const error = errorOf(trumps, { ...settings, requireReached });
    expect(error).toBeInstanceOf(LawError);
    expect(error.law).toBe('reached');
    expect(error.message).toContain(
      "Not reached in 2 games: the phase 'following', the action 'play', the event 'tieBreakDrawn', the ending 'tie-break'.",
    );
  });

  test('passes one that missed only other things, unless it is true', () => {
    const requireReached = { actions: ['lead'], endings: ['target'] };
    expect(checkGame(trumps, { ...settings, requireReached }).unreached.actions).toEqual(['play']);
    expect(errorOf(trumps, { ...settings, requireReached: true }).law).toBe('reached');
  });
});

describe('a waived law', () => {
  const settings = { seed: 1, runs: 2, options: { players: 4 } };

  test('is not checked, and is in the report', () => {
    const open = withNote(knock, 'knock', ({ stock }) => stock[0]);
    const lastTurns = { ...settings, options: { players: 4, lastTurns: true } };
    expect(errorOf(open, lastTurns).law).toBe('secrecy');
    expect(checkGame(open, { ...lastTurns, waive: ['secrecy'] }).waived).toEqual(['secrecy']);
  });

  test('leaves the others in force', () => {
    const odd = patchedView(knock, () => ({ theme: 'dark' }));
    expect(errorOf(odd, { ...settings, waive: ['secrecy'] }).law).toBe('schemas');
  });

  test('stops a game at maxMoves, if it is termination', () => {
    const report = checkGame(whist22, { ...settings, maxMoves: 9, waive: ['termination'] });
    expect(report).toMatchObject({ runs: 2, moves: 18, waived: ['termination'] });
  });
});

test('an option may be named generate', () => {
  const { schema, rules } = knock.definition;
  const options = { ...schema.options, generate: z.boolean() };
  const game = defineGame({ schema: { ...schema, options }, rules });
  const seen = new Set();
  const invariants = { records: ({ options }) => void seen.add(options.generate) };
  checkGame(game, { seed: 1, runs: 1, options: { players: 2, generate: true }, invariants });
  expect([...seen]).toEqual([true]);
});

describe('bad settings', () => {
  test.each([
    [{ runs: 0 }, 'runs'],
    [{ runs: 1.5 }, 'runs'],
    [{ maxMoves: -1 }, 'maxMoves'],
    [{ seed: {} }, 'seed'],
    [{ options: 4 }, 'options'],
    [{ invariants: { mine: true } }, 'invariants.mine'],
    [{ bots: [{}] }, 'bots'],
    [{ requireReached: { moves: [] } }, 'requireReached.moves'],
    [{ waive: ['gravity'] }, 'waive[0]'],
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
