import { defineGame, type Game } from 'tapete';
import { knock } from 'tapete/knock';
import { checkGame, type LawError } from 'tapete/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readFailure } from '../web/inspector/read-failure';
import { branch, playOut } from '../web/inspector/timeline';

const { rules } = knock.definition;
const apply = () => expect.unreachable('A bug in the rules.');
const actions = { ...rules.actions, draw: { ...rules.actions.draw, apply } };
const broken: Game = defineGame({ ...knock.definition, rules: { ...rules, actions } });

function failureOf(game: Game): LawError {
  try {
    checkGame(game, { options: { players: 2, knockLimit: 0 } as never, seed: 1 });
  } catch (error) {
    return error as LawError;
  }
  return expect.unreachable('The check has passed.');
}

const error = failureOf(broken);
const asRunnerShows = (line: string) => `    \u001b[31m${line}\u001b[39m\r`;

test.each([
  ['its message', error.message],
  [
    'its message as a test runner shows it',
    `${error.stack}`.split('\n').map(asRunnerShows).join('\n'),
  ],
  ['JSON', JSON.stringify(error)],
])('a failure is read from %s', (_, pasted) => {
  expect(readFailure(pasted)).toEqual({
    options: error.options,
    actions: error.actions,
    heading: expect.stringContaining(`Broken law '${error.law}'`),
    omitted: 0,
  });
});

test('a message that leaves actions out says how many', () => {
  const cut = error.message.replace('\n];', "\n  // and 12 more, in this error's `actions`\n];");
  expect(readFailure(cut)?.omitted).toBe(12);
});

test.each(['', 'hello', '{}', '{', 'const options = {players: alert(1)};\nconst actions = [];'])(
  '%j is no failure',
  (pasted) => expect(readFailure(pasted)).toBeUndefined(),
);

test('a timeline stops before an action that crashes or is refused, and says why', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  // The check stops at the state in which a listed action would crash.
  const { moments, fault } = playOut(broken, error);
  expect([moments.length, fault]).toEqual([error.actions.length + 1, undefined]);
  const [player] = broken.activePlayers(moments[moments.length - 1].state);
  const crashed = branch(playOut(broken, error), error.actions.length, [{ type: 'draw', player }]);
  expect(crashed.moments).toHaveLength(moments.length);
  expect(crashed.fault).toContain('A bug in the rules.');
  const refused = playOut(knock, { ...error, actions: [{ type: 'knock', player: 1 }] });
  expect([refused.moments.length, refused.fault]).toEqual([1, expect.stringMatching(/^Refused/)]);
});
