// From a save's text to its JSON.
import { checksum, mix } from '../base/checksum';
import { MAX_DEPTH } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge } from '../base/faults';
import { MAX_SAVE_CONTAINERS, MAX_SAVE_LENGTH, MAX_SAVE_VALUES } from '../validation/limits';

/** An action may be nested to the usual limit, and lies two levels down. */
const MAX_SAVE_DEPTH = MAX_DEPTH + 3;
const MAX_SAVE_SHAPES = 100_000;
/** In containers: a key that is a number gets a hidden list of its own. */
const NUMBERED_KEY_COST = 8;

export function refuseAction(action: number, rule: string): never {
  refuseInput('invalid-save', { ...inconsistent(`actions[${action}]`, rule), action });
}

/**
 * `JSON.parse` cannot be stopped, and needs 50 bytes for each bracket and far more for each new
 * sequence of keys, so the text is measured first.
 */
export function checkSize(text: string): void {
  function limit(count: number, max: number, unit: string): void {
    if (count > max) refuseInput('invalid-save', tooLarge('', max, unit));
  }
  limit(text.length, MAX_SAVE_LENGTH, 'characters');
  /** For each list or object that is open: a sum of its keys so far. */
  const open: number[] = [];
  const shapes = new Set<number>();
  let [containers, values, start, end] = [0, 0, 0, 0];
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') {
      start = ++index;
      while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
      end = index;
    } else if (sign === ',') limit(++values, MAX_SAVE_VALUES, 'values');
    else if (sign === ']' || sign === '}') open.pop();
    else if (sign === '[' || sign === '{') {
      limit(open.push(0), MAX_SAVE_DEPTH, 'levels');
      limit(++containers, MAX_SAVE_CONTAINERS, 'lists and objects');
    } else if (sign === ':') {
      const key = text.slice(start, end);
      start = end;
      const shape = mix(open.pop() ?? 0, checksum(key));
      open.push(shape);
      limit(shapes.add(shape).size, MAX_SAVE_SHAPES, 'different keys');
      if (/^[\d\\]/.test(key)) containers += NUMBERED_KEY_COST;
    }
  }
}

export function parseSaveText(text: unknown): unknown {
  if (typeof text !== 'string') refuseInput('invalid-save', invalid('', 'must be a string'));
  checkSize(text);
  try {
    // An editor may have put a byte order mark in front, which trimming removes.
    return JSON.parse(text.trim());
  } catch {
    const actions = text.split('"actions":[', 2)[1];
    if (actions !== undefined && !text.trimEnd().endsWith('}]}')) {
      refuseAction(actions.split('},{').length - 1, 'is where the text breaks off');
    }
    return refuseInput('invalid-save', invalid('', 'is not whole JSON'));
  }
}
