import * as fc from 'fast-check';
import * as z from 'zod/mini';
import type { CommonOptions, GameTypes, HostEvent, State } from '../core/game';
import { functionSchema } from '../core/input';
import { isObject } from '../core/json';
import { type Seed, seedSchema } from '../core/random';
import { integerFrom } from '../core/ranges';
import type { Subject } from './law';
import { deriveOptions } from './options';

/** A fact of your own, checked after every action. It fails by returning `false` or throwing. */
export type Invariant<T extends GameTypes = GameTypes> = (
  state: State<T>,
  step: {
    readonly previous: State<T>;
    readonly action: T['action'];
    readonly events: readonly HostEvent<T>[];
  },
  // biome-ignore lint/suspicious/noConfusingVoidType: an invariant made of assertions returns nothing
) => boolean | void;

/** Which games to play. */
export interface PlayoutSettings<T extends GameTypes = GameTypes> {
  /**
   * One options object, or a fast-check arbitrary of them. Each game gets a seed of its own unless
   * they have one. Default: those of `arbitraryOptions`.
   */
  readonly options?: T['options'] | fc.Arbitrary<T['options']> | undefined;
  /** The most actions that one game may take, from 1 to 1,000,000. Default: 10,000. */
  readonly maxMoves?: number | undefined;
}

/** What `checkGame` takes. */
export interface CheckSettings<T extends GameTypes = GameTypes> extends PlayoutSettings<T> {
  /**
   * How many games to play, from 1 to 1,000,000. Default: 100, or fewer if they are long: no new
   * game starts after 2,000 actions in all.
   */
  readonly runs?: number | undefined;
  /** Fixes the whole check. Default: random, and given in the report or the error. */
  readonly seed?: Seed | undefined;
  /** Your own laws, by name. Default: none. */
  readonly invariants?: Readonly<Record<string, Invariant<T>>> | undefined;
}

const count = integerFrom(1, 1_000_000);

function custom<Value>(test: (value: unknown) => boolean, rule: string): z.ZodMiniType<Value> {
  return z.custom<Value>(test, { params: { rule } });
}

const playoutShape = {
  options: z.optional(
    custom<NonNullable<PlayoutSettings['options']>>(
      (value) => isObject(value) && !Array.isArray(value),
      'must be an options object or a fast-check arbitrary',
    ),
  ),
  maxMoves: z._default(count, 10_000),
};

export const playoutSettings = z.strictObject(playoutShape);

export const checkSettings = z.strictObject({
  ...playoutShape,
  runs: z.optional(count),
  seed: z.optional(seedSchema),
  invariants: z.optional(z.record(z.string(), functionSchema<Invariant>())),
});

/** The `options` setting as an arbitrary. */
export function optionsFrom(
  subject: Subject,
  given: PlayoutSettings['options'],
): fc.Arbitrary<CommonOptions> {
  if (given === undefined) return deriveOptions(subject);
  // Not `instanceof`: the caller may have loaded another build of fast-check.
  return 'generate' in given ? given : fc.constant(given);
}

export function withSeed(options: CommonOptions, seed: Seed): CommonOptions {
  return { ...options, seed: options?.seed === undefined ? seed : options.seed };
}
