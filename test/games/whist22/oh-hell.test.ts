// Rounds played by another engine: see test/fixtures/oh-hell-rounds.md.
import { readFileSync } from 'node:fs';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { legalNow } from '../../support/play';
import { bid, play, playBlind, roundWith, table } from '../../support/whist22';

const file =
  process.env.OH_HELL_ROUNDS ?? new URL('../../fixtures/oh-hell-rounds.jsonl', import.meta.url);
const rounds = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('the rounds cover every hand size for 3, 4 and 5 players', () => {
  expect(new Set(rounds.map(({ players, cards }) => `${players}/${cards}`)).size).toBe(7 + 5 + 4);
});

test.each(rounds)('round $id agrees: $players players, $cards cards', (round) => {
  let state = roundWith(round.hands, { first: (round.dealer + 1) % round.players, hook: true });
  const before = table(state);
  expect(before).toMatchObject({ dealer: round.dealer, handSize: round.cards });

  for (const { player, legal, bid: tricks } of round.bids) {
    expect(legalNow(whist22, state)).toEqual(legal.map((each) => bid(player, each)));
    state = whist22.reduce(state, bid(player, tricks));
  }
  const toAction = round.cards === 1 ? playBlind : play;
  for (const { plays, winner } of round.tricks) {
    const events = [];
    for (const { player, legal, card } of plays) {
      expect(legalNow(whist22, state)).toEqual(legal.map((each) => toAction(player, each)));
      const outcome = whist22.step(state, toAction(player, card));
      events.push(...outcome.events);
      state = outcome.state;
    }
    const won = events.find(({ type }) => type === 'trickWon');
    expect(won).toMatchObject({ player: winner, cards: plays.map(({ card }) => card) });
  }

  const { points, scoreSheet } = table(state);
  expect(scoreSheet.at(-1).tricksWon).toEqual(round.tricksWon);
  expect(points.map((left, player) => before.points[player] - left)).toEqual(round.penalty);
});
