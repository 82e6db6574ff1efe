// A table on the example server.
import { connect, type Target } from '../../server/client';
import { TURNED_AWAY } from '../../server/protocol';
import { kitFor } from '../games/kits';
import { stored } from '../storage';
import type { Opener } from './source';

const storage = stored('sessionStorage', 'tapete.seat', ['url', 'table', 'token']);

export function playRemote(url: string, target: Target): Opener {
  return async (listener) => {
    const { game, table, token, viewer, start, act, leave } = await connect(url, target, listener);
    try {
      kitFor(game);
    } catch (error) {
      // A server may host games that this app cannot draw.
      leave();
      throw error;
    }
    storage.write({ url, table, token });
    return {
      game,
      table,
      act,
      start: viewer === 'spectator' ? undefined : start,
      leave() {
        leave();
        storage.write(undefined);
      },
    };
  };
}

export function resumeRemote(): Opener | undefined {
  const seat = storage.read();
  if (!seat) return undefined;
  const open = playRemote(seat.url, { table: seat.table, token: seat.token });
  return (listener) =>
    open(listener).catch((error) => {
      // After a mere network failure, the next reload may still get the seat back.
      if (error.code === TURNED_AWAY) storage.write(undefined);
      throw error;
    });
}
