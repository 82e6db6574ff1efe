// What a server takes from the process that it runs in.
import type { Settings } from './server';

const SHUTDOWN_MS = 5000;

function wholeNumber(name: string): number | undefined {
  const text = process.env[name];
  if (!text) return undefined;
  if (!/^\d{1,9}$/.test(text)) throw new Error(`${name} must be a whole number of up to 9 digits.`);
  return Number(text);
}

export function settingsFromEnvironment(): Settings {
  return {
    port: wholeNumber('PORT'),
    hostname: process.env.BIND_ADDRESS || undefined,
    redisUrl: process.env.REDIS_URL,
    publicAddress: process.env.PUBLIC_ADDRESS || undefined,
    turnMs: wholeNumber('TURN_MS'),
    botMs: wholeNumber('BOT_MS'),
    optionalMs: wholeNumber('OPTIONAL_MS'),
    awayMs: wholeNumber('AWAY_MS'),
    catchUpMs: wholeNumber('CATCH_UP_MS'),
    keepMs: wholeNumber('KEEP_MS'),
  };
}

export function stopOnSignals(close: () => Promise<unknown>): void {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      // Closing tidies up in Redis, and would wait for ever for one that is down.
      setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
      void close().then(() => process.exit());
    });
  }
}
