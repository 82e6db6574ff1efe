// These pin the deals of a seed, the order of legal actions and the stored format.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../support/replay.js';
import { TABLES } from '../support/tables';

const read = (name) =>
  JSON.parse(
    readFileSync(new URL(`../fixtures/playthroughs-v2/${name}.json`, import.meta.url), 'utf8'),
  );

test.each(TABLES)('$name plays as stored', ({ name, game }) => {
  const file = read(name);
  expect(Object.keys(file.states)).toHaveLength(3);
  expect(replay(game, file)).toBe(file.steps.length);
});

test('a replay notices another deal, and another order of actions', () => {
  const [{ name, game }] = TABLES;
  const file = read(name);
  const reversed = { ...game, legalActions: (...given) => game.legalActions(...given).reverse() };
  expect(() => replay(reversed, file)).toThrow('move 0: the list of actions differs');
  file.options.seed = 'another';
  expect(() => replay(game, file)).toThrow('move 0: the state differs');
});
