import { RuleError } from 'tapete';
import { knock } from 'tapete/knock';
import {
  createText,
  knockEn,
  knockEs,
  knockIt,
  trumpsEn,
  trumpsEs,
  trumpsIt,
  whist22En,
  whist22Es,
  whist22It,
} from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect } from 'vitest';

export const names = ['Ana', 'Bruno', 'Irene'];
export const games = { whist22, knock, trumps };

const WORDS = {
  whist22: [whist22En, whist22Es, whist22It],
  knock: [knockEn, knockEs, knockIt],
  trumps: [trumpsEn, trumpsEs, trumpsIt],
};

/** The game's text in English, Spanish and Italian. */
export function textsOf(game, options = { names }) {
  return WORDS[game.id].map((words) => createText(game, words, options));
}

export const joined = (parts) => parts.map(({ text }) => text).join('');

export function expectClean(sentences) {
  const dirty = /undefined|\bnull\b|NaN|\[object|\$\{|\s\s|\s[.,]|^\s|\s$|^$/;
  expect([...sentences].filter((line) => typeof line !== 'string' || dirty.test(line))).toEqual([]);
}

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(RuleError);
    return error;
  }
  throw new Error('Nothing was thrown.');
}
