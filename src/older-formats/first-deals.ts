// Format 1 keyed its shuffles in a way that let deals repeat. That way lives on only here, to find
// the deals that a stored match has already had.
import { arc4, drawHex } from '../base/random';
import type { Card } from '../cards/cards';
import type { AnyAction } from '../definition/erased';
import { Chance, fromTheStart, type Stack } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { judge } from '../engine/judge';
import { Runner } from '../engine/runner';
import type { Setup } from '../validation/read-options';

const CHUNK_LENGTH = 63;
const KEY_WORDS = 8;

export function firstKey(seed: Setup['seed']): string {
  const text = encodeURIComponent(JSON.stringify(String(seed)));
  let key = 'deal';
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    key = drawHex(arc4(`${key}${text.slice(start, start + CHUNK_LENGTH)}\0`), KEY_WORDS);
  }
  return key;
}

class RecordedChance extends Chance {
  readonly made: Card[][] = [];

  override shuffle(cards: Card[]): void {
    super.shuffle(cards);
    this.made.push([...cards].reverse());
  }
}

/** The stack, with each shuffle that these actions made written out in full. */
export function withPastDeals(
  engine: Engine,
  { options, seed, stack }: Setup,
  actions: readonly AnyAction[],
): Stack {
  const key = firstKey(seed);
  const chance = new RecordedChance(fromTheStart(stack), (_, number) => arc4(`${key}/${number}\0`));
  const runner = new Runner(engine, options, chance);
  runner.prepare();
  runner.start();
  for (const action of actions) {
    const verdict = judge(engine, runner.state, action);
    // The replay that follows will stop at the same action, and say so.
    if (verdict.error) break;
    runner.perform(verdict.action);
  }
  return [...chance.made, ...stack.slice(chance.made.length)];
}
