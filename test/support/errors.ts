import { RuleError } from 'tapete';
import { expect } from 'vitest';

/** The `RuleError` that `work` must throw, as plain JSON. */
export function thrown(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { code: error.code, message: error.message, details: error.details };
  }
  return expect.unreachable('Expected a RuleError, but nothing was thrown.');
}

/** Why an action is refused. `step`, `reduce` and the seat's `checkAction` must all say so. */
export function refusal(game, state, action, seat = action.player) {
  const error = thrown(() => game.reduce(state, action));
  expect(game.step(state, action)).toStrictEqual({ ok: false, error });
  expect(game.checkAction(game.view(state, seat), action)).toStrictEqual({ ok: false, error });
  return error;
}
