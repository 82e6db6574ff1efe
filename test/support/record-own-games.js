// Recorded test/fixtures/own-games: games of a user's own, as release 0.1.0 stored them. Given a
// built checkout of that release, it adds any file that is missing, and rewrites none:
// npx tsx --tsconfig <checkout>/tsconfig.json test/support/record-own-games.js <checkout>
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { chooser, range } from './play.ts';

const t = await import(resolve(process.argv[2], 'src/index.ts'));
const { hearts } = await import(resolve(process.argv[2], 'docs/examples/hearts/index.ts'));

const cards = range(12, 1);
const card = z.literal(cards);
const player = t.seatSchema;

/** The game of that release's manual. */
const highCard = t.defineGame({
  schema: {
    id: 'high-card',
    version: 1,
    cards,
    players: { min: 2, max: 4 },
    phases: ['playing'],
    endings: ['most-tricks'],
    fields: { played: z.array(card), tricks: z.array(z.int()) },
    actions: { play: { card } },
    events: { played: { player, card }, trickWon: { player } },
    errors: { 'card-not-in-hand': () => 'Only a card in hand can be played.' },
  },
  rules: {
    initial: ({ players }) => ({ played: [], tricks: t.bySeat(players, () => 0) }),
    start(_, table) {
      table.shuffle();
      table.deal(3);
    },
    faceUp: (state) => state.played,
    actions: {
      play: {
        choices: { card: (state, player) => state.hands[player] },
        whyNot: () => ({ code: 'card-not-in-hand' }),
        apply(state, { player, card }, table) {
          const { players } = state.options;
          t.removeCard(state.hands[player], card);
          state.played.push(card);
          table.emit({ type: 'played', player, card });
          state.turn = t.nextSeat(player, players);
          if (state.turn !== 0) return;
          const [winner] = t.highestSeats(state.played.slice(-players));
          state.tricks[winner] += 1;
          table.emit({ type: 'trickWon', player: winner });
          if (state.hands[0].length > 0) return;
          const scores = state.tricks;
          table.end({ winners: t.highestSeats(scores), scores, reason: 'most-tricks' });
        },
      },
    },
  },
});

/** Discard and draw, or peek at the kitty. The discards are shuffled into a stock that runs low. */
const recycle = t.defineGame({
  schema: {
    id: 'recycle',
    version: 1,
    cards,
    players: { min: 2, max: 2 },
    phases: ['playing'],
    endings: ['time'],
    piles: { kitty: 'shared' },
    fields: { discards: z.array(card) },
    actions: { discard: { card }, peek: {} },
    events: { discarded: { player, card }, peeked: { player } },
  },
  rules: {
    initial: () => ({ discards: [] }),
    start(state, table) {
      table.shuffle();
      table.deal(3);
      state.kitty.push(state.stock.pop(), state.stock.pop());
    },
    faceUp: (state) => state.discards,
    actions: {
      discard: {
        choices: { card: (state, player) => state.hands[player] },
        apply(state, { player, card }, table) {
          t.removeCard(state.hands[player], card);
          state.discards.push(card);
          table.emit({ type: 'discarded', player, card });
          if (state.stock.length === 1) table.shuffle(state.discards.splice(0));
          table.draw(player);
          state.turn = 1 - player;
          if (state.moves < 30) return;
          const scores = state.hands.map((hand) => hand.at(-1));
          table.end({ winners: t.highestSeats(scores), scores, reason: 'time' });
        },
      },
      peek: {
        apply(state, { player }, table) {
          state.known[player] = [state.kitty[player]];
          state.turn = 1 - player;
          table.emit({ type: 'peeked', player });
        },
      },
    },
  },
});

/** Plays at random. Those who are awaited together all answer the revision that called on them. */
function playTo(game, start, moves, choose) {
  let match = start;
  while (match.moves < moves) {
    const player = choose(game.activePlayers(match.state));
    const action = choose(game.legalActions(match.state, player));
    match = t.submit(game, match, { player, action, revision: match.waitingSince[player] }).match;
  }
  return match;
}

for (const [game, options, stops] of [
  [highCard, { players: 3, seed: 7 }, [4, 9]],
  [
    recycle,
    {
      players: 2,
      seed: 'ñ'.repeat(40),
      stack: [
        [12, 11],
        [1, 2, 3, 4, 5, 6],
      ],
    },
    [3, 25],
  ],
  [hearts, { players: 4, limit: 30, seed: 'tapete' }, [4, 58, 67]],
]) {
  const choose = chooser(1);
  let match = t.rewind(game, playTo(game, t.createMatch(game, options), 3, choose), 2).match;
  for (const moves of stops) {
    match = playTo(game, match, moves, choose);
    const viewers = [...range(options.players), 'spectator'];
    // Hearts lists hundreds of passes.
    const views = viewers.map((viewer) => game.view(match.state, viewer));
    for (const [seat, view] of views.entries()) {
      views[seat] = { ...view, legalActions: view.legalActions.slice(0, 20) };
    }
    const file = new URL(`../fixtures/own-games/${game.id}.${moves}.json`, import.meta.url);
    const stored = { game: game.id, save: t.saveMatch(match), match, views };
    if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(stored)}\n`);
  }
}
