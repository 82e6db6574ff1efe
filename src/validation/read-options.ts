import { freeze } from 'immer';
import { copyInput } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { tooLarge } from '../base/faults';
import { orRefuse, readInput, validate } from '../base/input';
import { isObject, NONE, thaw } from '../base/json';
import type { Seed } from '../base/keys';
import { quickRandom } from '../base/random';
import type { AnyOptions } from '../definition/erased';
import { Chance, fromTheStart, type Stack } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { MAX_OPTION_VALUES, MAX_STACKED_CARDS } from './limits';

/** Frozen. */
export interface Setup {
  /** The public ones. */
  readonly options: AnyOptions;
  readonly seed: Seed | undefined;
  readonly stack: Stack;
}

const MAX_REHEARSED_MOVES = 100_000;

function refuseLargeStack(): never {
  refuseInput('invalid-options', tooLarge('stack', MAX_STACKED_CARDS, 'cards in all'));
}

/** Plays at random up to the last shuffle that names hands, so that one too large is refused now. */
function rehearse(engine: Engine, options: AnyOptions, stack: Stack): void {
  const shuffles = stack.map((chosen) => 'hands' in chosen).lastIndexOf(true) + 1;
  if (shuffles <= 1) return;
  const random = quickRandom(0);
  const play = new RandomPlay(engine, random);
  const runner = new Runner(engine, options, new Chance(fromTheStart(stack), () => random));
  runner.prepare();
  runner.start();
  const { state, chance } = runner;
  while (!state.result && chance.shuffles < shuffles && state.moves < MAX_REHEARSED_MOVES) {
    runner.perform(play.choose(state, play.nextPlayer(state)));
  }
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
  rehearse(engine, options, stack);
  return { options, seed, stack: freeze(stack, true) };
}
