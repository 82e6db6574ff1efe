// A table on the example server.
import { readAddress } from '../../server/address';
import { connect, type Target } from '../../server/client';
import { Failure } from '../../server/failure';
import { type NewTable, type TableFeed, tableCode } from '../../server/protocol';
import { findKit } from '../games/kits';
import { discard, type KeptSeat, keep, seatKey, seatsAt, watchKept } from '../kept-games';
import type { Link } from '../link';
import { Trouble } from '../trouble';
import { giveUpSeat, stopLeaving } from './leaving';
import type { Opener } from './source';

const isSeatGone = (error: unknown): boolean =>
  error instanceof Failure && ['no-such-table', 'unknown-token'].includes(error.reason);

function remote(address: string, target: Target, name: string): Opener {
  return async (listener, signal) => {
    const url = readAddress(address);
    const line = new AbortController();
    signal.addEventListener('abort', () => line.abort());
    let latest: TableFeed | undefined;
    function feed(news: TableFeed): void {
      latest = news;
      listener.feed(news);
    }

    const connection = await connect(url, target, { ...listener, feed }, line.signal);
    const { game, options, level, table, token, viewer, start, act, rematch } = connection;
    // A server may host games that this app cannot draw.
    if (!findKit(game)) {
      void connection.leave();
      throw new Trouble('unknown-game');
    }
    const key = seatKey(token);
    const source = { game, options, level, viewer, act };
    if (viewer === 'spectator') {
      // Version 0.1.0 stored a spectator's place as it did a seat.
      discard(key);
      return { ...source, link: { url, table, watch: true } };
    }

    let seat: KeptSeat = { key, game, name, url, table, token, finished: false };
    listener.kept(keep(seat));
    connection.shown(0);

    function shown(revision: number): void {
      connection.shown(revision);
      const finished = latest?.revision === revision && latest.view.result !== null;
      if (finished === seat.finished || line.signal.aborted) return;
      seat = { ...seat, finished };
      listener.kept(keep(seat));
    }

    function giveUp(): void {
      line.abort();
      giveUpSeat(seat);
      if (!seat.finished) discard(key);
    }

    function onChange(change: 'kept' | 'discarded'): void {
      if (change === 'kept') return;
      line.abort();
      listener.status('closed', new Trouble('discarded'));
    }
    watchKept(key, onChange, signal);
    return { ...source, key, link: { url, table }, start, rematch, shown, giveUp };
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
  return (listener, signal) => {
    stopLeaving(token);
    return open(listener, signal).catch((error) => {
      if (isSeatGone(error)) discard(key);
      throw error;
    });
  };
}

/** The seats that this browser has kept at a table, however its address and code were typed. */
export function keptSeats({ url, table }: Link): KeptSeat[] {
  try {
    return seatsAt(readAddress(url), tableCode(table));
  } catch {
    // Joining will say what is wrong with the address.
    return [];
  }
}

/** Takes back the seat that this browser has kept under that name, or else takes a new one. */
export function joinRemote(link: Link, name: string): Opener {
  const takeNew = remote(link.url, { table: link.table, name }, name);
  return (listener, signal) => {
    const own = keptSeats(link).find((seat) => seat.name === name);
    if (!own) return takeNew(listener, signal);
    return resumeRemote(own)(listener, signal).catch((error) => {
      if (!isSeatGone(error)) throw error;
      return takeNew(listener, signal);
    });
  };
}
