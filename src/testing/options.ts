import * as fc from 'fast-check';
import { RuleError } from '../base/errors';
import { refuseInput } from '../base/fail';
import { thaw } from '../base/json';
import type { Seed } from '../base/keys';
import type { CommonOptions } from '../definition/common';
import { draw } from './draw';
import type { Subject } from './law';
import { type Narrow, objectsOf } from './values';

const SMALL_SPAN = 9;
const TRIALS = 1_000;

/** A large number usually means a long game, so keep to the lowest few, or up to the default. */
const keepGamesShort: Narrow = (min, max, usual = 0) => {
  const from = Math.max(min, Math.min(0, usual, max));
  return [from, Math.min(max, Math.max(usual, from + SMALL_SPAN))];
};

export function isInvalidOptions(error: unknown): boolean {
  return error instanceof RuleError && error.code === 'invalid-options';
}

/** Options that `setup` accepts, without a seed, from the game's schema. */
export function deriveOptions({ game, engine: { schema } }: Subject): fc.Arbitrary<CommonOptions> {
  function isAccepted(options: CommonOptions): boolean {
    try {
      game.setup({ ...thaw(options), seed: 0 });
      return true;
    } catch (error) {
      // Any other error is a fault in the game, for the check to find.
      return !isInvalidOptions(error);
    }
  }

  const candidates = fc
    .tuple(fc.integer({ ...schema.players }), objectsOf(schema.options ?? {}, keepGamesShort))
    .map(([players, others]): CommonOptions => ({ players, ...others }));
  // A filter that nothing passes would never return.
  if (!draw(candidates, 0, TRIALS).some(isAccepted)) {
    const rule = "is needed, as setup refuses the options drawn from this game's schema";
    refuseInput('invalid-argument', { field: 'options', problem: 'missing', rule });
  }
  return candidates.filter(isAccepted);
}

/** The `options` setting as an arbitrary. */
export function optionsFrom(
  subject: Subject,
  given: CommonOptions | fc.Arbitrary<CommonOptions> | undefined,
): fc.Arbitrary<CommonOptions> {
  if (given === undefined) return deriveOptions(subject);
  // Not `instanceof`: the caller may have loaded another build of fast-check. Options are JSON.
  const arbitrary = given as fc.Arbitrary<CommonOptions>;
  return typeof arbitrary.generate === 'function' ? arbitrary : fc.constant(given as CommonOptions);
}

export function withSeed(options: CommonOptions, seed: Seed): CommonOptions {
  return { ...options, seed: options?.seed === undefined ? seed : options.seed };
}
