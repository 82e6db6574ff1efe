// The games that this browser can return to. Each has a key of its own, so none overwrites another.
import { type Level, levelOf } from '../server/protocol';
import { keys, read, remove, write } from './storage';

interface Kept {
  readonly key: string;
  /** The game's `id`. */
  readonly game: string;
  readonly name: string;
  /** When it was last kept, in ISO 8601. */
  readonly time?: string;
  /** Whether the player has seen it end. */
  readonly finished: boolean;
}

export interface KeptMatch extends Kept {
  readonly level: Level;
  readonly save: string;
  /** The last revision that the player has seen to its end. Without it, the save's own. */
  readonly shown?: number;
}

export interface KeptSeat extends Kept {
  readonly url: string;
  readonly table: string;
  readonly token: string;
}

export type KeptGame = KeptMatch | KeptSeat;

const PREFIX = 'tapete.game.';
/** In `sessionStorage`, which belongs to one tab: the key of the game that a reload returns to. */
const TAB = 'tapete.tab';

export const newKey = (): string => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('');

export const seatKey = (token: string): string => PREFIX + token;

function parse(key: string, fields: Partial<Record<string, string>>): KeptGame | undefined {
  const { game = '', name = '', time, level, save, url, table, token } = fields;
  const kept = { key, game, name, time, finished: fields.finished === 'true' };
  const shown = fields.shown === undefined ? undefined : Number(fields.shown);
  if (save !== undefined) return { ...kept, level: levelOf(level), save, shown };
  return url && table && token ? { ...kept, url, table, token } : undefined;
}

export const keptGame = (key: string): KeptGame | undefined =>
  parse(key, read('localStorage', key));

/** The latest first. */
export function keptGames(): KeptGame[] {
  return keys('localStorage')
    .flatMap((key) => (key.startsWith(PREFIX) && keptGame(key)) || [])
    .sort((first, second) => (second.time ?? '').localeCompare(first.time ?? ''));
}

export function seatsAt(url: string, table: string): KeptSeat[] {
  return keptGames().filter(
    (kept): kept is KeptSeat => 'token' in kept && kept.url === url && kept.table === table,
  );
}

/** Stores it as this tab's game. Gives whether that worked. */
export function keep({ key, ...fields }: KeptGame): boolean {
  write('sessionStorage', TAB, { key });
  return write('localStorage', key, { ...fields, time: new Date().toISOString() });
}

export const discard = (key: string): void => remove('localStorage', key);

/** Calls the listener whenever another tab keeps or discards the game. */
export function watchKept(
  key: string,
  listener: (change: 'kept' | 'discarded') => void,
  signal: AbortSignal,
): void {
  function onStorage(event: StorageEvent): void {
    if (event.key === key) listener(event.newValue === null ? 'discarded' : 'kept');
  }
  addEventListener('storage', onStorage, { signal });
}

export const tabGame = (): KeptGame | undefined => keptGame(read('sessionStorage', TAB).key ?? '');

export const clearTabGame = (): void => remove('sessionStorage', TAB);

/** Version 0.1.0 kept one match for the whole browser, and a seat only for as long as its tab. */
export function adoptOldGames(): void {
  for (const [area, oldKey] of [
    ['localStorage', 'tapete.match'],
    ['sessionStorage', 'tapete.seat'],
  ] as const) {
    const fields = read(area, oldKey);
    const old = parse(fields.token ? seatKey(fields.token) : newKey(), fields);
    if (old && keep(old)) remove(area, oldKey);
  }
}
