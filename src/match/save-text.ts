// From a save's text to its JSON.
import { MAX_DEPTH } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge } from '../base/faults';
import { MAX_SAVE_CONTAINERS, MAX_SAVE_LENGTH, MAX_SAVE_VALUES } from '../validation/limits';

/** An action may be nested to the usual limit, and lies two levels down. */
const MAX_SAVE_DEPTH = MAX_DEPTH + 3;

export function refuseAction(action: number, rule: string): never {
  refuseInput('invalid-save', { ...inconsistent(`actions[${action}]`, rule), action });
}

/** `JSON.parse` cannot be stopped, and needs 50 bytes for each bracket, so the text is measured first. */
export function checkSize(text: string): void {
  const refuse = (max: number, unit: string): never =>
    refuseInput('invalid-save', tooLarge('', max, unit));
  if (text.length > MAX_SAVE_LENGTH) refuse(MAX_SAVE_LENGTH, 'characters');
  let [depth, containers, values] = [0, 0, 0];
  for (let index = 0, quoted = false; index < text.length; index++) {
    const sign = text[index];
    if (sign === '"') quoted = !quoted;
    else if (quoted) index += Number(sign === '\\');
    else if (sign === ']' || sign === '}') depth--;
    else if (sign === ',' && ++values > MAX_SAVE_VALUES) refuse(MAX_SAVE_VALUES, 'values');
    else if (sign === '[' || sign === '{') {
      if (++depth > MAX_SAVE_DEPTH) refuse(MAX_SAVE_DEPTH, 'levels');
      if (++containers > MAX_SAVE_CONTAINERS) refuse(MAX_SAVE_CONTAINERS, 'lists and objects');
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
