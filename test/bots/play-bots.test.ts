import { createMatch, submit } from 'tapete';
import { playBots, randomBot } from 'tapete/bots';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { json } from '../support/play';
import { hearing } from './toys';

const bot = randomBot(whist22, { seed: 1 });
const match = createMatch(whist22, { players: 3, startingPoints: 3, seed: 1 });
const movesOf = ({ state }) => whist22.view(state, 'spectator').moves;

test('plays until a person is awaited, and goes on once they have acted', () => {
  const bots = [bot, undefined, bot];
  const waiting = playBots(whist22, match, bots);
  expect([movesOf(waiting), whist22.activePlayers(waiting.state)]).toEqual([1, [1]]);
  expect(playBots(whist22, waiting, bots)).toBe(waiting);

  const [action] = whist22.legalActions(waiting.state, 1);
  const answered = submit(whist22, waiting, {
    player: 1,
    revision: waiting.revision,
    action,
  }).match;
  const next = playBots(whist22, answered, bots);
  expect([movesOf(next), whist22.activePlayers(next.state)]).toEqual([4, [1]]);
});

test('a table of bots plays to the end, the same from a match that was JSON', () => {
  const over = playBots(whist22, match, [bot, bot, bot]);
  expect(whist22.result(over.state)).not.toBeNull();
  expect(playBots(whist22, json(match), [bot, bot, bot])).toEqual(over);
});

test('limit stops it after that many actions', () => {
  const after = (limit) => movesOf(playBots(whist22, match, [bot, bot, bot], { limit }));
  expect([after(0), after(2)]).toEqual([0, 2]);
});

test('bots do not wait for a person in a simultaneous move', () => {
  const passer = randomBot(hearts, { seed: 1 });
  const start = createMatch(hearts, { players: 4, seed: 1 });
  const { state } = playBots(hearts, start, [undefined, passer, passer, passer]);
  expect(hearts.activePlayers(state)).toEqual([0]);
});

test('a bot may take an optional action while a person is awaited', () => {
  const game = hearing({ safe: 100, objection: 100 });
  const choose = ({ legalActions }) => legalActions[0];
  const resultWith = (rival) =>
    game.result(playBots(game, createMatch(game, { players: 2 }), [undefined, rival]).state);
  expect(resultWith({ choose, consider: choose }).winners).toEqual([1]);
  expect(resultWith({ choose })).toBeNull();
});

test.each([
  [[{ choose: () => ({ type: 'bid', player: 0, tricks: 99 }) }], 'bid-out-of-range'],
  [[{}], 'invalid-argument'],
  [[bot, bot, bot, bot], 'invalid-argument'],
])('the bots %j are refused', (bots, code) => {
  expect(thrown(() => playBots(whist22, match, bots)).code).toBe(code);
});
