import type { Script } from './timeline';

export interface PastedFailure extends Script {
  /** The law, and how it was broken. */
  readonly heading: string;
  /** How many actions the message left out. */
  readonly omitted: number;
}

/** Test runners colour a message and indent it. */
const COLOURS = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');

function fromJson(text: string): PastedFailure | undefined {
  const { options, actions, law } = JSON.parse(text);
  if (!options || !Array.isArray(actions)) return undefined;
  return { options, actions, heading: law ? `Broken law '${law}'.` : '', omitted: 0 };
}

function fromMessage(text: string): PastedFailure | undefined {
  const code = /const options = (\{.*\});[\s\S]*?const actions = \[([\s\S]*?)\];/.exec(text);
  if (!code) return undefined;
  const [, options, list] = code;
  return {
    options: JSON.parse(options),
    actions: (list.match(/\{.*\}/g) ?? []).map((action) => JSON.parse(action)),
    heading: /Broken law[\s\S]*?(?=\s*const options)/.exec(text)?.[0] ?? '',
    omitted: Number(/\/\/ and (\d+) more/.exec(list)?.[1] ?? 0),
  };
}

/** Reads a `checkGame` error's message, or the error as JSON. The code in it is never run. */
export function readFailure(pasted: string): PastedFailure | undefined {
  const text = pasted.replace(COLOURS, '').trim();
  try {
    return text.startsWith('{') ? fromJson(text) : fromMessage(text);
  } catch {
    return undefined;
  }
}
