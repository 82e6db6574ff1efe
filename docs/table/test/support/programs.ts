// Real programs, each on loopback and for the length of one test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { NEVER, until } from './server';

export function findProgram(variable: string, ...names: string[]): string {
  // Debian puts nginx where only root's PATH looks.
  const directories = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const paths = directories.flatMap((directory) => names.map((name) => join(directory, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to its path.`);
  return found;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'tapete-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

/** Runs a program, and waits for its output to match. */
export async function run(
  command: string,
  args: string[],
  ready: RegExp,
  env: object = {},
  cwd: string | URL = new URL('../..', import.meta.url),
) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  async function stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    child.kill(signal);
    await exited;
  }
  onTestFinished(() => stop());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const running = () => child.exitCode === null && child.signalCode === null;
  await until(() => ready.test(output) || !running());
  const [said] = output.match(ready) ?? [];
  if (!said) throw new Error(`${command} did not start:\n${output}`);
  return { said, stop, running, output: () => output, signal: child.kill.bind(child) };
}

/** It writes to disk only when it is told to, so a restart loses what came after that. */
export async function startRedis() {
  const port = await freePort();
  const place = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', temporaryDirectory()];
  const launch = () => run('redis-server', [...place, '--save', ''], /Ready to accept connections/);
  return { ...(await launch()), url: `redis://127.0.0.1:${port}`, restart: launch };
}

export async function startProcess(redisUrl: string, settings: Record<string, string> = {}) {
  const env = {
    REDIS_URL: redisUrl,
    PORT: '0',
    BIND_ADDRESS: '127.0.0.1',
    PUBLIC_ADDRESS: '',
    TURN_MS: `${NEVER}`,
    AWAY_MS: `${NEVER}`,
    BOT_MS: '0',
    ...settings,
  };
  const args = ['--import', 'tsx', 'server/main.ts'];
  const server = await run(process.execPath, args, /ws:\S+(?=\n)/, env);
  return { ...server, url: server.said };
}
