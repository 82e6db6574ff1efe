import { freeze } from 'immer';
import { copyInput } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { tooLarge } from '../base/faults';
import { orRefuse, readInput, validate } from '../base/input';
import { isObject, NONE, thaw } from '../base/json';
import type { Seed } from '../base/keys';
import type { AnyOptions } from '../definition/erased';
import type { Stack } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { MAX_OPTION_VALUES, MAX_STACKED_CARDS } from './limits';

/** Frozen. */
export interface Setup {
  /** The options without `seed` and `stack`. */
  readonly options: AnyOptions;
  readonly seed: Seed | undefined;
  readonly stack: Stack;
}

function refuseLargeStack(): never {
  refuseInput('invalid-options', tooLarge('stack', MAX_STACKED_CARDS, 'cards in all'));
}

export function readOptions(engine: Engine, input: unknown): Setup {
  const reading = readInput(engine.validators.options, input, MAX_OPTION_VALUES);
  const stacked = isObject(input) && reading.fault?.problem === 'too-large' && input.stack;
  if (stacked && copyInput(stacked, MAX_STACKED_CARDS).fault) refuseLargeStack();
  const {
    seed,
    stack = NONE,
    ...given
  } = orRefuse('invalid-options', reading) as AnyOptions & Partial<Setup>;
  if (stack.flat().length > MAX_STACKED_CARDS) refuseLargeStack();
  const count = Object.keys(given).length;
  const fault = engine.rules.settleOptions?.(given);
  if (fault) refuseInput('invalid-options', fault);
  // Parsing again gives defaults that the rules filled in the key order of a stored state.
  const settled =
    Object.keys(given).length === count
      ? given
      : orRefuse('invalid-options', validate(engine.validators.options, given));
  const options = freeze(thaw(settled), true);
  return { options, seed, stack: freeze(stack, true) };
}
