// Runs `tapete-table` from its source, in a project of the test's own.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run, temporaryDirectory } from './programs';

export const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));
const FROM_SOURCE = ['--import', import.meta.resolve('tsx'), join(PACKAGE, 'command/main.ts')];
export const ADDRESS = /^http:\/\/\S+$/m;

const tutorial = readFileSync(join(PACKAGE, '../tutorial.md'), 'utf8');
const blocks = [...tutorial.matchAll(/^```ts\n(\/\/ (schema|rules|game)\.ts\n.*?)^```$/gms)];

/** The three files of the tutorial's game, by name. */
export const SHED = Object.fromEntries(blocks.map(([, code, name]) => [`${name}.ts`, code]));

export function projectWith(files: Record<string, string>) {
  const folder = temporaryDirectory();
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    folder,
    write,
    /** Runs the command to its end. */
    finish: (args: string[], input = '') =>
      spawnSync(process.execPath, [...FROM_SOURCE, ...args], {
        cwd: folder,
        input,
        encoding: 'utf8',
        timeout: 100_000,
      }),
    /** Runs it until the test ends. Even with `--host` it listens only on loopback. */
    async serve(args: string[], env: object = {}) {
      const all = [...FROM_SOURCE, ...args, '--port', '0'];
      const settings = { BIND_ADDRESS: '127.0.0.1', REDIS_URL: '', BOT_MS: '0', ...env };
      const command = await run(process.execPath, all, ADDRESS, settings, folder);
      return { ...command, address: command.said, url: command.said.replace('http', 'ws') };
    },
  };
}
