// npm run play, or npm run play -- knock
import { games } from './games';
import { pick } from './prompt';

let chosen = games.find(({ id }) => id === process.argv[2]);
if (!chosen) {
  console.log('Which game? Type its number, or q to quit at any time.');
  chosen = games[await pick(games.map(({ title }) => title))];
}
await chosen.play();
process.stdin.destroy();
