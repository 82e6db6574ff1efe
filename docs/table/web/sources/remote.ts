// A table on the example server.
import { readAddress } from '../../server/address';
import { connect, type Target } from '../../server/client';
import { Failure, type Reason } from '../../server/failure';
import { type NewTable, tableCode } from '../../server/protocol';
import { findKit } from '../games/kits';
import { discard, type KeptSeat, keep, seatKey, seatsAt } from '../kept-games';
import type { Link } from '../link';
import { Trouble } from '../trouble';
import type { Opener } from './source';

const SEAT_GONE: readonly Reason[] = ['no-such-table', 'unknown-token'];
const NO_NEW_SEAT: readonly Reason[] = ['table-full', 'game-started', 'game-over'];

const isOneOf = (reasons: readonly Reason[], error: unknown): boolean =>
  error instanceof Failure && reasons.includes(error.reason);

function remote(address: string, target: Target, name: string): Opener {
  return async (listener, signal) => {
    const url = readAddress(address);
    const connection = await connect(url, target, listener, signal);
    const { game, options, level, table, token, viewer, start, act, rematch, shown, leave } =
      connection;
    // A server may host games that this app cannot draw.
    if (!findKit(game)) {
      leave();
      throw new Trouble('unknown-game');
    }
    const key = seatKey(token);
    const source = { game, options, level, viewer, act };
    if (viewer === 'spectator') {
      // Version 0.1.0 stored a spectator's place as it did a seat.
      discard(key);
      return { ...source, link: { url, table, watch: true }, giveUp: leave };
    }

    listener.kept(keep({ key, game, name, url, table, token }));
    shown(0);
    return {
      ...source,
      link: { url, table },
      start,
      rematch,
      shown,
      giveUp() {
        leave();
        discard(key);
      },
    };
  };
}

export function hostRemote(url: string, create: NewTable, name: string): Opener {
  return remote(url, { create, name }, name);
}

export function watchRemote({ url, table }: Link): Opener {
  return remote(url, { table, name: '', spectate: true }, '');
}

export function resumeRemote({ key, url, table, token, name }: KeptSeat): Opener {
  const open = remote(url, { table, token }, name);
  return (listener, signal) =>
    open(listener, signal).catch((error) => {
      if (isOneOf(SEAT_GONE, error)) discard(key);
      throw error;
    });
}

/** Takes a new seat or, if there is none to be had, one that this browser has kept. */
export function joinRemote({ url, table }: Link, name: string): Opener {
  const open = remote(url, { table, name }, name);
  return async (listener, signal) => {
    const seats = seatsAt(readAddress(url), tableCode(table));
    const own = seats.find((seat) => seat.name === name) ?? seats.at(0);
    return open(listener, signal).catch((error) => {
      if (!own || !isOneOf(NO_NEW_SEAT, error)) throw error;
      return resumeRemote(own)(listener, signal);
    });
  };
}
