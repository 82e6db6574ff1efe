import { checkGame, LawError } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { brokenGames } from './broken-games';
import { brokenIdeas } from './broken-ideas';

function failureOf(game) {
  try {
    checkGame(game, { seed: 1 });
  } catch (error) {
    return error;
  }
}

function expectBroken(law, game) {
  const error = failureOf(game);
  expect(error).toBeInstanceOf(LawError);
  expect(error.law, error.message).toBe(law);
  expect(error.message).toContain(`'${law}'`);
}

describe.each(Object.entries(brokenGames))("the law '%s' is broken when", (law, games) => {
  test.each(Object.entries(games))('%s', (_, game) => expectBroken(law, game));
});

describe.each(Object.entries(brokenIdeas))('with %s', (_, faults) => {
  test.each(faults)("the law '%s' is broken when %s", (law, _, game) => expectBroken(law, game));
});
