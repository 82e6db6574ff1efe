import { parseArgs } from 'node:util';
import { readAddress } from '../server/address';
import { UsageError } from './errors';

export const USAGE = `Usage:
  tapete-table [file] [--port N] [--host]
      Serves the games that the file exports, or the built-in games and the gallery.
      --host lets other devices on your network in.
  tapete-table [file] --terminal [option=value ...] [bots=random|easy|medium|hard]
      Plays in the terminal.
  tapete-table build [file] [--out folder] [--server wss://address]
      Writes a static site, to play against bots. The default folder is "site".`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'boolean' },
  terminal: { type: 'boolean' },
  out: { type: 'string' },
  server: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

const FLAGS_OF = { serve: ['port', 'host'], terminal: ['terminal'], build: ['out', 'server'] };
const SETTING = /^\w+=/;

export type Command = { readonly file?: string } & (
  | { readonly kind: 'help' }
  | { readonly kind: 'serve'; readonly port?: number; readonly host: boolean }
  | { readonly kind: 'terminal'; readonly settings: readonly string[] }
  | { readonly kind: 'build'; readonly out: string; readonly server?: string }
);

function refuse(problem: string): never {
  throw new UsageError(`${problem}\n\n${USAGE}`);
}

/** Runs code that throws when an argument is wrong. */
function orRefuse<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    return refuse((error as Error).message);
  }
}

function readPort(text: string): number {
  const isPort = /^\d+$/.test(text) && Number(text) <= 65_535;
  return isPort ? Number(text) : refuse(`--port takes a number from 0 to 65535, not '${text}'.`);
}

export function readCommand(args: string[]): Command {
  const { values, positionals } = orRefuse(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  if (values.help) return { kind: 'help' };
  const isBuild = positionals[0] === 'build';
  const kind = isBuild ? 'build' : values.terminal ? 'terminal' : 'serve';
  const stray = Object.keys(values).find((flag) => !FLAGS_OF[kind].includes(flag));
  if (stray) refuse(`--${stray} does not go with the rest of this command.`);

  const rest = positionals.slice(isBuild ? 1 : 0);
  const settings = rest.filter((word) => kind === 'terminal' && SETTING.test(word));
  const [file, extra] = rest.filter((word) => !settings.includes(word));
  if (extra !== undefined) refuse(`Give one file, not both '${file}' and '${extra}'.`);

  const { port, host = false, out = 'site', server } = values;
  if (kind === 'terminal') return { kind, file, settings };
  if (kind === 'build')
    return { kind, file, out, server: server && orRefuse(() => readAddress(server)) };
  return { kind, file, host, port: port === undefined ? undefined : readPort(port) };
}
