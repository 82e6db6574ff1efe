// npm run play
// npm run play -- hearts limit=50 bots=easy
// npm run play -- ../my-game.ts players=3
import { createInterface } from 'node:readline';
import { runCommand } from './command';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
// Nobody is reading any more, as after `| head`.
process.stdout.on('error', () => process.exit());

// npm runs a script from the package's root, and says in INIT_CWD where the user was.
const failure = await runCommand(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd(), {
  print: console.log,
  async read() {
    process.stdout.write('> ');
    return (await lines.next()).value;
  },
});
if (failure) {
  console.error(failure);
  process.exitCode = 1;
}
process.stdin.destroy();
