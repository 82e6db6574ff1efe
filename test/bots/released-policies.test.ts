// Users keep policies in files and in copies of gallery games, and each goes on playing as it did.
import { readdirSync, readFileSync } from 'node:fs';
import { searchBot } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { POLICY_FORMAT } from '../../src/bots/policy/format';
import { RECORDED, ratingsInAGame } from './ratings';

const FOLDER = new URL('../fixtures/policies/', import.meta.url);
const FILES = readdirSync(FOLDER);

test('every format has been recorded', () => {
  expect(FILES).toHaveLength(POLICY_FORMAT * RECORDED.length);
});

describe.each(FILES)('%s', (file) => {
  const { policy, ratings } = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const { game, options } = RECORDED.find(({ name }) => name === policy.game);

  test('rates actions as it did', () => {
    expect(ratingsInAGame(game, options, policy)).toEqual(ratings);
  });

  test('guides a search', () => {
    const state = game.setup({ ...options, seed: 1 });
    const view = game.view(state, game.activePlayers(state)[0]);
    const choice = searchBot(game, { seed: 1, policy, iterations: 20 }).choose(view);
    expect(view.legalActions).toContainEqual(choice);
  });
});
