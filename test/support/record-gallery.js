// Recorded test/fixtures/gallery-0.2.0/stored: the gallery's games as release 0.2.0 stored them.
// Given a checkout of that release, it adds any file that is missing, and rewrites none:
// npx tsx --tsconfig <checkout>/tsconfig.json test/support/record-gallery.js <checkout>
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const load = (path) => import(resolve(process.argv[2], path));
const { createMatch, saveMatch } = await load('src/index.ts');
const { playBots, randomBot } = await load('src/bots/index.ts');
const { GALLERY } = await load('test/support/gallery.ts');

const named = (id) => GALLERY.find(({ name }) => name === id).game;
const tables = [
  ...GALLERY,
  // These leave out the options, whose defaults a later version may change.
  { name: 'klondike.defaults', game: named('klondike'), options: { players: 1 } },
  { name: 'classic-trumps.defaults', game: named('classic-trumps'), options: { players: 2 } },
  {
    name: 'blackjack.aces',
    game: named('blackjack'),
    // A pair of aces against an ace, and then only aces and low cards.
    options: { players: 1, rounds: 4, stack: ['AC AD AH 5C AS 2C 2D 2H 3C 3D'.split(' ')] },
    opening: [{ type: 'bet', amount: 10 }, { type: 'split' }, { type: 'hit' }],
  },
];

for (const { name, game, options, opening = [] } of tables) {
  const random = randomBot(game, { seed: 1 });
  const choose = (view) =>
    view.moves < opening.length ? { ...opening[view.moves], player: 0 } : random.choose(view);
  const bots = Array(options.players).fill({ ...random, choose });
  const start = createMatch(game, { ...options, seed: 'gallery' });
  const end = playBots(game, start, bots);
  const stops = [Math.ceil(end.moves * 0.4), end.moves].map((limit) => {
    const match = playBots(game, start, bots, { limit });
    const view = game.view(match.state, game.activePlayers(match.state)[0] ?? 0);
    // Some games list hundreds of actions.
    const legalActions = view.legalActions.slice(0, 20);
    return { match, save: saveMatch(match), view: { ...view, legalActions } };
  });
  const actions = end.history.flat(Number.POSITIVE_INFINITY).map(({ action }) => action);
  const stored = { game: game.id, stops, actions, result: game.result(end.state) };
  const file = new URL(`../fixtures/gallery-0.2.0/stored/${name}.json`, import.meta.url);
  if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(stored)}\n`);
}
