import { checkGame, LawError } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { brokenGames } from './broken-games';

function failureOf(game) {
  try {
    checkGame(game, { seed: 1 });
  } catch (error) {
    return error;
  }
}

describe.each(Object.entries(brokenGames))("the law '%s' is broken when", (law, games) => {
  test.each(Object.entries(games))('%s', (_, game) => {
    const error = failureOf(game);
    expect(error).toBeInstanceOf(LawError);
    expect(error.law, error.message).toBe(law);
    expect(error.message).toContain(`'${law}'`);
  });
});
