// The built-in games' types leave out events and zones that the schema alone would allow.
import { randomBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';

function eventsOf(game, options) {
  const bot = randomBot(game, { seed: 1 });
  const events = game.setupFrames(options, 0).map(({ event }) => event);
  for (let state = game.setup(options); !game.result(state); ) {
    const outcome = game.step(state, bot.choose(game.view(state, game.activePlayers(state)[0])));
    events.push(...outcome.events);
    state = outcome.state;
  }
  return events;
}

test.each([
  [whist22, { startingPoints: 8, elimination: true }],
  [knock, { lastTurns: true }],
  [trumps, { variant: 2, tricksToWin: 9 }],
  [trumps, { variant: 3, rounds: 1 }],
])('$0.id with $1 names its own moves, and deals only to hands', (game, options) => {
  const { events: own, reveals } = game.definition.schema;
  const events = [1, 2, 3].flatMap((seed) => eventsOf(game, { players: 3, seed, ...options }));
  const declared = ['shuffled', 'dealt', 'drew', 'ended', ...Object.keys({ ...own, ...reveals })];
  expect(events.filter(({ type }) => !declared.includes(type))).toEqual([]);
  expect(events.filter(({ type, to }) => type === 'dealt' && to.zone !== 'hand')).toEqual([]);
  expect(events.flatMap(({ from, to }) => [from?.zone, to?.zone])).not.toContain('earlier');
});
