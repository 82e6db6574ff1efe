import { create } from 'zustand';
import { type Level, levelOf } from '../server/protocol';
import { read, write } from './storage';
import { WORDS, type Words } from './words';

/** What every pause and flight is multiplied by. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };

export type Speed = keyof typeof SPEEDS;
export type Language = keyof typeof WORDS;

interface Preferences {
  readonly name: string;
  readonly language: Language;
  readonly speed: Speed;
  readonly level: Level;
}

function keyOf<Key extends string>(table: Record<Key, unknown>, key = ''): Key | undefined {
  return Object.hasOwn(table, key) ? (key as Key) : undefined;
}

const KEY = 'tapete.preferences';
const last = read('localStorage', KEY);

export const usePreferences = create<Preferences>(() => ({
  name: last.name ?? '',
  language: keyOf(WORDS, last.language ?? globalThis.navigator?.language.slice(0, 2)) ?? 'en',
  speed: keyOf(SPEEDS, last.speed) ?? 'normal',
  level: levelOf(last.level ?? 'medium'),
}));

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  write('localStorage', KEY, usePreferences.getState());
}

/** For a reason, which is worded each time that it is shown. */
export const currentWords = (): Words => WORDS[usePreferences.getState().language];

export function useWords(): Words {
  return WORDS[usePreferences(({ language }) => language)];
}
