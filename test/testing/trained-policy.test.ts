import { defineGame, highestSeats, seatSchema, standardDeck, suitOf, trickPlay } from 'tapete';
import { checkGame } from 'tapete/testing';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';

const cards = standardDeck().slice(-12);
const card = z.literal(cards);
const schema = {
  id: 'partners',
  version: 1,
  cards,
  players: { min: 3, max: 3 },
  phases: ['playing'],
  endings: ['done'],
  piles: { trick: { seenBy: 'all' }, won: { per: 'player', seenBy: 'all' } },
  actions: { play: { card } },
  events: {
    played: { player: seatSchema, card },
    trickWon: { player: seatSchema, cards: z.array(card) },
  },
};

function withTeams(teamOf) {
  const play = trickPlay(schema, {
    phase: 'playing',
    duties: [],
    teamOf,
    takenTo: (state, winner) => state.won[winner],
    won({ hands, won }, _, table) {
      const scores = won.map(({ length }) => length);
      if (hands[0].length === 0)
        table.end({ winners: highestSeats(scores), scores, reason: 'done' });
    },
  });
  function start(_, table) {
    table.shuffle();
    table.deal(4);
  }
  return defineGame({ schema, rules: { start, actions: { play } } });
}

test('the kit passes teams that everyone knows', () => {
  const game = withTeams((_, seat) => seat % 2);
  expect(() => checkGame(game, { seed: 1, runs: 20 })).not.toThrow();
});

test('the kit finds that secret partners would be known to a trained policy', () => {
  const game = withTeams(({ hands }, seat) => Number(hands[seat].some((it) => suitOf(it) === 'S')));
  expect(() => checkGame(game, { seed: 1, runs: 20 })).toThrow("'trained-policy'");
});
