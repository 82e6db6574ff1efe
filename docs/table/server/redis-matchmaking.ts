// Colyseus's matchmaker on Redis. It leaves most of its writes uncaught, so one that Redis refused
// would end the process. Here none of those rejects.
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { connect, harden, untilAccepted } from './redis-connection';

class SteadyPresence extends RedisPresence {
  constructor(url: string) {
    super(connect(url));
    this.pub.removeAllListeners('error').on('error', () => undefined);
    harden(this.sub);
  }

  // These two keep count of each process's rooms, which only balances the load.
  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  /** A lock against opening two rooms for a table. Without it, one of them gives way. */
  override hincrbyex(key: string, field: string, by: number, seconds: number): Promise<number> {
    return super.hincrbyex(key, field, by, seconds).catch(() => 1);
  }
}

class SteadyDriver extends RedisDriver {
  /** Only counts a room's clients. Sent again later, it could list a room that has since closed. */
  override update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...change).catch(() => false);
  }

  // A closed room that stayed listed would keep everyone from its table.
  override remove(roomId: string): Promise<boolean> {
    return untilAccepted(() => super.remove(roomId)).catch(() => false);
  }

  override cleanup(processId: string): Promise<void> {
    return untilAccepted(() => super.cleanup(processId)).catch(() => undefined);
  }
}

export function redisMatchmaking(url: string): [RedisPresence, RedisDriver] {
  return [new SteadyPresence(url), new SteadyDriver(connect(url))];
}
