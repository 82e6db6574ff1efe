// Takes the games from the format named first, and everything else from the second.
import assert from 'node:assert/strict';
import { formats } from './formats.js';

const [loadGame, load] = process.argv.slice(2).map((format) => formats[format]);
const { createMatch, RuleError } = await load('tapete');
const { simulate } = await load('tapete/bots');
const { checkGame } = await load('tapete/testing');
const { createText } = await load('tapete/text');
const { RuleError: GamesRuleError } = await loadGame('tapete');

const isRuleError = (error) => error instanceof RuleError && error instanceof GamesRuleError;
assert.equal(isRuleError(new Error('another')), false);
assert.equal(RuleError === GamesRuleError, load === loadGame);

const played = {};
for (const id of ['whist22', 'knock', 'trumps']) {
  const game = (await loadGame(`tapete/${id}`))[id];
  assert.throws(() => game.setup({ players: 0 }), isRuleError);
  assert.throws(() => createMatch(game, { players: 0 }), isRuleError);
  assert.throws(() => simulate(game, { players: 3 }, { games: -1 }), isRuleError);
  assert.throws(() => checkGame(game, { runs: -1 }), isRuleError);
  assert.throws(() => createText(game, { game: 'another' }), isRuleError);

  played[id] = {
    simulated: simulate(game, { players: 3 }, { games: 2, seed: 1 }).games,
    checked: checkGame(game, { options: { players: 3 }, runs: 1, seed: 1 }).runs,
  };
}
console.log(JSON.stringify(played));
