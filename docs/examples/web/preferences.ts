import { create } from 'zustand';
import { stored } from './storage';
import { WORDS } from './words';

/** What every pause and flight is multiplied by. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };

export type Speed = keyof typeof SPEEDS;
export type Language = keyof typeof WORDS;

interface Preferences {
  readonly name: string;
  readonly language: Language;
  readonly speed: Speed;
}

function keyOf<Key extends string>(table: Record<Key, unknown>, key = ''): Key | undefined {
  return Object.hasOwn(table, key) ? (key as Key) : undefined;
}

const storage = stored('localStorage', 'tapete.preferences', ['name', 'language', 'speed']);
const last = storage.read();

export const usePreferences = create<Preferences>(() => ({
  name: last?.name ?? '',
  language: keyOf(WORDS, last?.language ?? navigator.language.slice(0, 2)) ?? 'en',
  speed: keyOf(SPEEDS, last?.speed) ?? 'normal',
}));

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  storage.write(usePreferences.getState());
}

export function useWords() {
  return WORDS[usePreferences(({ language }) => language)];
}
