// Connections to Redis that wait out an outage.
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';

const RETRY_MS = 500;
/** A Redis that is silent for this long counts as down. */
const SILENCE_MS = 5000;
/** Redis is full, a replica, unable to save, or short of replicas. It may take the write later. */
const REFUSAL = /\b(OOM|READONLY|MISCONF|NOREPLICAS)\b/;

export function harden(connection: NodeJS.EventEmitter): void {
  // The store reports an outage once, where each connection would report every retry.
  connection.removeAllListeners('error').on('error', () => undefined);
  // ioredis leaves the timer of `socketTimeout` running, and it would destroy the next socket.
  const timers = connection as { socketTimeoutTimer?: NodeJS.Timeout };
  connection.on('close', () => {
    clearTimeout(timers.socketTimeoutTimer);
    timers.socketTimeoutTimer = undefined;
  });
}

export function connect(url: string): Redis {
  // By default a command fails after 20 retries, and Colyseus leaves many such failures uncaught.
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    socketTimeout: SILENCE_MS,
  });
  harden(redis);
  return redis;
}

/** Sends a command again for as long as Redis refuses writes. */
export async function untilAccepted<Reply>(
  send: () => Promise<Reply>,
  onRefusal?: (error: Error) => void,
): Promise<Reply> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Error && REFUSAL.test(error.message))) throw error;
      onRefusal?.(error);
      await sleep(RETRY_MS);
    }
  }
}
