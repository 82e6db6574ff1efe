// A Cloudflare Worker. All but the deal is made while the module loads.
import { createMatch } from 'tapete';
import { playBots, randomBot, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { createText, trumpsEn } from 'tapete/text';
import { createTrumps, trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

const game = createTrumps(trumps.deck);
const text = createText(game, trumpsEn);
const bots = [searchBot(game, { iterations: 20 }), randomBot(game)];

// It shows that the runtime does forbid what the library must not do here.
let forbidden = false;
try {
  crypto.getRandomValues(new Uint8Array(1));
} catch {
  forbidden = true;
}

export default {
  test() {
    const { state } = playBots(game, createMatch(game, { players: 2 }), bots);
    const others = [knock, whist22].map((other) => other.setup({ players: 2 }).game);
    console.log(JSON.stringify({ forbidden, others, result: text.result(game.result(state)) }));
  },
};
