// Bots play one game of each kind, told as the first player sees it.
// `npm start -- es` or `npm start -- it` picks the language.
import type { Game, GameTypes } from 'tapete';
import { randomBot, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import {
  createText,
  knockEn,
  knockEs,
  knockIt,
  type Text,
  trumpsEn,
  trumpsEs,
  trumpsIt,
  whist22En,
  whist22Es,
  whist22It,
} from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

declare const process: { argv: string[]; exitCode?: number };

const LANGUAGES = new Map([
  ['en', { whist22: whist22En, knock: knockEn, trumps: trumpsEn }],
  ['es', { whist22: whist22Es, knock: knockEs, trumps: trumpsEs }],
  ['it', { whist22: whist22It, knock: knockIt, trumps: trumpsIt }],
]);
const names = ['Ana', 'Bruno', 'Chiara', 'Diego', 'Elena', 'Fabio'];
const VIEWER = 0;

/** In Trumps everyone draws for every trick, so only the cards that the viewer sees are news. */
function isRoutine(game: { id: string }, event: { type: string; card?: unknown }): boolean {
  return game.id === 'trumps' && event.type === 'drew' && event.card === null;
}

function narrate<T extends GameTypes>(
  game: Game<T>,
  text: Text<T>,
  given: T['options'],
  heading = text.title,
): void {
  // A seed makes the tour the same every time. Leave it out in live play.
  const seed = `tour ${JSON.stringify(given)}`;
  const options = { ...given, seed };
  const thinker = searchBot(game, { seed, iterations: 200 });
  const guesser = randomBot(game, { seed });

  console.log(`\n${heading}\n${'='.repeat(heading.length)}`);
  let state = game.setup(options);
  const frames = game.setupFrames(options, VIEWER);
  while (!game.result(state)) {
    const [player] = game.activePlayers(state);
    // The second player picks at random, and the others think.
    const action = (player === 1 ? guesser : thinker).choose(game.view(state, player));
    frames.push(...game.frames(state, action, VIEWER));
    state = game.reduce(state, action);
  }
  const told = frames.filter(({ event }) => !isRoutine(game, event));
  for (const line of text.log(told)) console.log(`  ${line}`);
}

const words = LANGUAGES.get(process.argv[2] ?? 'en');
if (words) {
  narrate(whist22, createText(whist22, words.whist22, { names }), {
    players: 4,
    startingPoints: 1,
  });
  narrate(knock, createText(knock, words.knock, { names }), { players: 3, knockLimit: 2 });

  const text = createText(trumps, words.trumps, { names });
  const heading = (variant: 1 | 2 | 3): string =>
    `${text.title} ${variant}: ${text.labels[`variant${variant}`]}`;
  narrate(trumps, text, { players: 2, variant: 1, tricksToWin: 2 }, heading(1));
  narrate(trumps, text, { players: 3, variant: 2, tricksToWin: 2 }, heading(2));
  narrate(trumps, text, { players: 6, variant: 3, rounds: 1 }, heading(3));
} else {
  console.error(`Usage: npm start -- [${[...LANGUAGES.keys()].join('|')}]`);
  process.exitCode = 1;
}
