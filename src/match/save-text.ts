// From a save's text to its JSON. `JSON.parse` cannot be stopped, and needs many times the memory of
// its text, so the text is measured first, and its long lists are parsed one item at a time.
import { checksum, mix } from '../base/checksum';
import { MAX_DEPTH } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge } from '../base/faults';
import { isObject, type JsonObject } from '../base/json';
import {
  MAX_ACTION_VALUES,
  MAX_SAVE_CONTAINERS,
  MAX_SAVE_LENGTH,
  MAX_SAVE_VALUES,
  MAX_STATE_VALUES,
} from '../validation/limits';

/** An action may be nested to the usual limit, and lies two levels down. */
const MAX_SAVE_DEPTH = MAX_DEPTH + 3;
/** In containers: a key that is a number gets a hidden list of its own. */
export const NUMBERED_KEY_COST = 8;
/** The lists that grow with the number of actions. */
const LONG_LISTS = ['actions', 'rewinds', 'late'] as const;

/** What a save is measured in. Each is named as an error names it. */
export const SAVE_LIMITS = {
  characters: MAX_SAVE_LENGTH,
  values: MAX_SAVE_VALUES,
  'lists and objects': MAX_SAVE_CONTAINERS,
  'different keys': 100_000,
  'values besides its actions': MAX_STATE_VALUES + 250_000,
};

export type SaveSize = Record<keyof typeof SAVE_LIMITS, number>;
type LongList = (typeof LONG_LISTS)[number];

/** A list whose items are parsed when asked for. One that is not sound JSON is `undefined`. */
export interface Items {
  readonly length: number;
  at(index: number): unknown;
}

export interface SaveParts extends Record<LongList, Items> {
  /** The whole save, but with its long lists empty. */
  readonly head: JsonObject;
}

/** Where a long list's items lie: the offsets of its opening bracket, its commas and its end. */
interface ListOffsets {
  readonly name: string;
  readonly offsets: number[];
}

interface Scan {
  readonly size: SaveSize;
  readonly lists: readonly ListOffsets[];
  /** The long list in which the text breaks off, if any. */
  readonly unfinished: ListOffsets | undefined;
}

export function refuseAction(action: number, rule: string): never {
  refuseInput('invalid-save', { ...inconsistent(`actions[${action}]`, rule), action });
}

function refuseSize(max: number, unit: string): never {
  refuseInput('invalid-save', tooLarge('', max, unit));
}

/** Measures a save, and stops with `invalid-save` as soon as it passes a limit. */
export function scan(text: string): Scan {
  const units = Object.keys(SAVE_LIMITS);
  const size = Object.fromEntries(units.map((unit) => [unit, 0])) as SaveSize;
  function add(unit: keyof SaveSize, count = 1): void {
    size[unit] += count;
    if (size[unit] > SAVE_LIMITS[unit]) refuseSize(SAVE_LIMITS[unit], unit);
  }
  add('characters', text.length);

  /** For each list or object that is open: a sum of its keys so far. */
  const open: number[] = [];
  const keySequences = new Set<number>();
  const lists: ListOffsets[] = [];
  let list: ListOffsets | undefined;
  let itemValues = 0;
  let key = '';
  let start = 0;
  let end = 0;

  function addValue(): void {
    if (!list) add('values besides its actions');
    else if (++itemValues > MAX_ACTION_VALUES) refuseSize(MAX_ACTION_VALUES, 'values to an action');
  }

  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') {
      start = ++index;
      while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
      end = index;
    } else if (sign === ',') {
      add('values');
      if (list && open.length === 2) {
        list.offsets.push(index);
        itemValues = 0;
      } else addValue();
    } else if (sign === '[' || sign === '{') {
      if (open.push(0) > MAX_SAVE_DEPTH) refuseSize(MAX_SAVE_DEPTH, 'levels');
      add('lists and objects');
      if (sign === '[' && open.length === 2 && LONG_LISTS.includes(key as LongList)) {
        list = { name: key, offsets: [index] };
        itemValues = 0;
        key = '';
      } else if (text[index + 1] !== ']' && text[index + 1] !== '}') addValue();
    } else if (sign === ']' || sign === '}') {
      open.pop();
      if (!list || open.length > 1) continue;
      list.offsets.push(index);
      if (lists.push(list) > LONG_LISTS.length) refuseSize(LONG_LISTS.length, 'lists of moves');
      list = undefined;
    } else if (sign === ':') {
      key = text.slice(start, end);
      start = end;
      const sequence = mix(open.pop() ?? 0, checksum(key));
      open.push(sequence);
      if (!keySequences.has(sequence)) add('different keys');
      keySequences.add(sequence);
      if (/^[\d\\]/.test(key)) add('lists and objects', NUMBERED_KEY_COST);
    }
  }
  return { size, lists, unfinished: list };
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function itemsAt(text: string, offsets: readonly number[]): Items {
  const textAt = (index: number): string => text.slice(offsets[index] + 1, offsets[index + 1]);
  const empty = offsets.length === 2 && textAt(0).trim() === '';
  return { length: empty ? 0 : offsets.length - 1, at: (index) => parseOrUndefined(textAt(index)) };
}

export function parseSaveText(text: unknown): SaveParts {
  if (typeof text !== 'string') refuseInput('invalid-save', invalid('', 'must be a string'));
  const { lists, unfinished } = scan(text);
  if (unfinished?.name === 'actions') {
    refuseAction(unfinished.offsets.length - 1, 'is where the text breaks off');
  }
  let headText = '';
  let resume = 0;
  for (const { offsets } of lists) {
    headText += text.slice(resume, offsets[0] + 1);
    resume = offsets[offsets.length - 1];
  }
  // An editor may have put a byte order mark in front, which trimming removes.
  const head = unfinished ? undefined : parseOrUndefined((headText + text.slice(resume)).trim());
  if (head === undefined) refuseInput('invalid-save', invalid('', 'is not whole JSON'));
  if (!isObject(head)) refuseInput('invalid-save', invalid('', 'must be an object'));

  const itemsOf = (name: LongList): Items => {
    const found = lists.find((list) => list.name === name);
    return found ? itemsAt(text, found.offsets) : [];
  };
  return { head, actions: itemsOf('actions'), rewinds: itemsOf('rewinds'), late: itemsOf('late') };
}
