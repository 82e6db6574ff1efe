// Seats that have been given up, until their server has heard of it. They outlast a reload.
import { leaveSeat } from '../../server/enter';
import type { KeptSeat } from '../kept-games';
import { keys, read, remove, write } from '../storage';

type Seat = Pick<KeptSeat, 'url' | 'table' | 'token'>;

const PREFIX = 'tapete.leaving.';
const RETRY_MS = 3000;
/** By then the server has forgotten the table, or is gone for good. */
const LAST_TRY_MS = 24 * 3_600_000;

const pending = new Set<string>();

async function tellServer({ url, table, token }: Seat, since: number): Promise<void> {
  pending.add(token);
  while (pending.has(token)) {
    const told = await leaveSeat(url, table, token);
    if (told || Date.now() - since > LAST_TRY_MS) stopLeaving(token);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function giveUpSeat({ url, table, token }: Seat): void {
  const since = Date.now();
  write('localStorage', PREFIX + token, { url, table, token, since });
  void tellServer({ url, table, token }, since);
}

export function stopLeaving(token: string): void {
  pending.delete(token);
  remove('localStorage', PREFIX + token);
}

/** Takes up what an earlier page did not get through. */
export function finishLeaving(): void {
  for (const key of keys('localStorage').filter((key) => key.startsWith(PREFIX))) {
    const { url, table, token, since } = read('localStorage', key);
    if (url && table && token) void tellServer({ url, table, token }, Number(since));
  }
}
