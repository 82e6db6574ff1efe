// For Hermes on its own, which has none of what React Native adds to it.
import { createMatch, loadMatch, saveMatch } from 'tapete';
import { playBots, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { createText, knockEn } from 'tapete/text';
import { createTrumps, trumps } from 'tapete/trumps';
import { replayAll } from './replay-games.js';

function missing(work) {
  try {
    work();
  } catch ({ code, details }) {
    return `${code} ${details?.feature}`;
  }
}

const lacks = [
  missing(() => knock.setup({ players: 2 })),
  missing(() => knock.setup({ players: 2, seed: 1 })),
  missing(() => createText(knock, knockEn)),
];

globalThis.global = globalThis;
require('fast-text-encoding');

const categories = trumps.deck.categories.map((category) => ({ ...category, format: {} }));
const game = createTrumps({ ...trumps.deck, categories });
const bot = searchBot(game, { seed: 1, iterations: 20 });
const match = playBots(game, createMatch(game, { players: 2, seed: 1 }), [bot, bot]);
const { reason } = game.result(loadMatch(game, saveMatch(match)).state);
print(JSON.stringify({ lacks, reason, games: replayAll() }));
