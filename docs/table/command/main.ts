#!/usr/bin/env node
import { resolve } from 'node:path';
import { RuleError } from 'tapete';
import { playInTerminal } from '../terminal/start';
import { type Command, readCommand, USAGE } from './arguments';
import { UsageError } from './errors';
import { isFile, loadGames } from './load-games';
import { findGames, standardTerminal } from './terminal';
import { writeSite } from './write-site';

async function run(command: Command): Promise<void> {
  if (command.kind === 'help') return console.log(USAGE);
  if (command.kind === 'terminal') {
    await playInTerminal(await findGames(command.file), command.settings, standardTerminal());
    process.stdin.destroy();
    return;
  }
  const file = command.file === undefined ? undefined : resolve(command.file);
  if (file && !isFile(file)) throw new UsageError(`There is no file ${file}.`);
  if (command.kind === 'serve') {
    // The server's packages take a while to load, and nothing else needs them.
    const { serve } = await import('./serve');
    return serve({ ...command, file });
  }
  await loadGames(file);
  await writeSite(resolve(command.out), { file }, command.server);
  console.log(`The site is in ${command.out}. Put that folder on any web host.`);
}

// So that an error in the rules names its place in the user's own file.
process.setSourceMapsEnabled(true);
// In a clone, npm runs our scripts from its root, and says in INIT_CWD where the user was.
const { npm_package_name: project, INIT_CWD: folder } = process.env;
if (project === 'tapete' && folder) process.chdir(folder);

try {
  await run(readCommand(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof UsageError || error instanceof RuleError ? error.message : error);
  process.exit(1);
}
