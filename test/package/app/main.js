// Takes the game from the format named first, and everything else from the second.
import { formats } from './formats.js';
import { play } from './play.js';

const [loadGame, load] = process.argv.slice(2).map((format) => formats[format]);
const ending = play({
  knock: (await loadGame('tapete/knock')).knock,
  tapete: await load('tapete'),
  bots: await load('tapete/bots'),
  text: await load('tapete/text'),
});
console.log(JSON.stringify(ending));
