import { concede, createMatch, loadMatch, saveMatch } from 'tapete';
import { playBots, randomBot } from 'tapete/bots';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { EVERY_TABLE, playOn } from '../support/matches';
import { json, range } from '../support/play';

const botsFor = (game, players) => range(players).map((seed) => randomBot(game, { seed }));

test.each(EVERY_TABLE)('bots play $name until the person is awaited', ({ game, options }) => {
  const bots = botsFor(game, options.players);
  const person = options.players - 1;
  const seated = bots.map((bot, seat) => (seat === person ? undefined : bot));
  let match = json(createMatch(game, options));
  for (const turn of range(4)) {
    const before = match.moves;
    match = playBots(game, match, seated);
    const taken = match.history.flat().slice(before);
    expect(taken.filter(({ action }) => action.player === person)).toEqual([]);
    expect(game.activePlayers(match.state)).toEqual(game.result(match.state) ? [] : [person]);
    match = playOn(game, match, 1, turn);
  }
  expect(loadMatch(game, saveMatch(match))).toEqual(match);
});

test('with no person they play to the end, and leave a finished match as it is', () => {
  const start = createMatch(whist22, { players: 3, seed: 1 });
  const ended = playBots(whist22, start, botsFor(whist22, 3));
  expect(whist22.result(ended.state)).not.toBeNull();
  for (const match of [ended, concede(whist22, start, 0)]) {
    expect(playBots(whist22, match, botsFor(whist22, 3))).toBe(match);
  }
});

test('they do not wait for a person who acts at the same time, and see only their own views', () => {
  const seen = [];
  const bot = {
    choose(view) {
      seen.push([view.viewer, view.hands.map((hand) => hand.some(Boolean))]);
      return view.legalActions[0];
    },
  };
  const bots = Object.assign([], { 1: bot, 3: bot });
  const match = playBots(hearts, createMatch(hearts, { players: 4 }), bots);
  expect(match.waitingSince).toEqual([1, null, 1, null]);
  expect(seen).toEqual([1, 3].map((seat) => [seat, range(4).map((other) => other === seat)]));
});

test("a bot's illegal choice throws its error, and what is not a bot is refused", () => {
  const match = createMatch(whist22, { players: 2 });
  const rash = { choose: () => ({ type: 'bid', player: 0, tricks: 99 }) };
  expect(thrown(() => playBots(whist22, match, [rash])).code).toBe('bid-out-of-range');
  for (const bots of [undefined, [{}], botsFor(whist22, 3)]) {
    expect(thrown(() => playBots(whist22, match, bots)).code).toBe('invalid-argument');
  }
});
