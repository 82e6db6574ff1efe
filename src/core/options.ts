import type { Card } from './cards';
import type { AnyOptions, Engine } from './engine';
import type { WordedFault } from './faults';
import { copyInput, orRefuse, read, refuseInput, validate } from './input';
import { isObject, snapshot } from './json';
import type { Seed } from './random';
import { outsideRange } from './ranges';

export type Stack = readonly (readonly Card[])[];

export interface SetupOptions {
  /** The public ones, frozen. */
  readonly options: AnyOptions;
  readonly seed: Seed | undefined;
  readonly stack: Stack;
}

const MAX_STACKED_CARDS = 100_000;
const MAX_OTHER_VALUES = 20_000;

export function readOptions(engine: Engine, input: unknown): SetupOptions {
  const reading = read(engine.validators.options, input, MAX_STACKED_CARDS + MAX_OTHER_VALUES);
  const stacked = isObject(input) && reading.fault?.problem === 'too-large' && input.stack;
  if (stacked && copyInput(stacked, MAX_STACKED_CARDS).fault) refuseLargeStack();
  const { seed, stack = [], ...options } = orRefuse('invalid-options', reading);
  if ((stack as Stack).flat().length > MAX_STACKED_CARDS) refuseLargeStack();
  const given = Object.keys(options).length;
  const fault = engine.rules.settleOptions?.(options);
  if (fault) refuseInput('invalid-options', fault);
  // Parsing again gives defaults that the rules filled in the key order of a stored state.
  const settled =
    Object.keys(options).length === given
      ? options
      : orRefuse('invalid-options', validate(engine.validators.options, options));
  return snapshot({ options: settled, seed, stack } as SetupOptions);
}

function refuseLargeStack(): never {
  const rule = `must be a list of lists with at most ${MAX_STACKED_CARDS} cards in all`;
  const max = MAX_STACKED_CARDS;
  refuseInput('invalid-options', { field: 'stack', problem: 'too-large', max, rule });
}

export function checkFirstPlayer(options: {
  readonly players: number;
  readonly firstPlayer: number;
}): WordedFault | undefined {
  const { players, firstPlayer } = options;
  return outsideRange('firstPlayer', firstPlayer, [0, players - 1], `with ${players} players`);
}
