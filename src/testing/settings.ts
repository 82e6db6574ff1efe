import type * as fc from 'fast-check';
import * as z from 'zod/mini';
import { functionSchema, readArguments } from '../base/input';
import { isObject } from '../base/json';
import { type Seed, seedSchema } from '../base/keys';
import { integerFrom } from '../base/ranges';
import type { Bot } from '../bots/bot';
import type { GameTypes, HostEvent, State } from '../game/game';
import { byTopic } from './coverage';
import type { LawName } from './law';

/**
 * A fact of your own, checked after every action. It gets the frozen position, as the rules read
 * it, which the game's members also take for its state. It fails by returning `false` or throwing.
 */
export type Invariant<T extends GameTypes = GameTypes, P = unknown> = (
  position: P & State<T>,
  step: {
    /** The position before the action. */
    readonly previous: P & State<T>;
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

/** What `checkGame` takes. `P` is the game's `Position`. */
export interface CheckSettings<T extends GameTypes = GameTypes, P = unknown>
  extends PlayoutSettings<T> {
  /**
   * How many games to play, from 1 to 1,000,000. Default: 100, or fewer if they are long: no new
   * game starts after about 2,000 actions in all, unless a type of action has not been taken
   * yet, or `requireReached` still misses something.
   */
  readonly runs?: number | undefined;
  /** Fixes the whole check, if any `bots` are seeded too. Default: random, and reported. */
  readonly seed?: Seed | undefined;
  /** Your own laws, by name. Default: none. */
  readonly invariants?: Readonly<Record<string, Invariant<T, P>>> | undefined;
  /**
   * They play the first game and every second one: one bot for all seats, or a list by player, with
   * a gap for a seat that plays at random. Default: none.
   */
  readonly bots?: Bot<T> | readonly (Bot<T> | null | undefined)[] | undefined;
  /** What must come up for the check to pass. `true` is all that the schema declares. Default: nothing. */
  readonly requireReached?:
    | boolean
    | {
        readonly phases?: readonly T['view']['phase'][] | undefined;
        readonly actions?: readonly T['action']['type'][] | undefined;
        readonly events?: readonly T['event']['type'][] | undefined;
        readonly errors?: readonly T['error']['code'][] | undefined;
        readonly endings?: readonly T['result']['reason'][] | undefined;
      }
    | undefined;
  /** Laws that do not fit the game. They are not checked, and the report lists them. Default: none. */
  readonly waive?: readonly LawName[] | undefined;
}

const count = integerFrom(1, 1_000_000);

function custom<Value>(test: (value: unknown) => boolean, rule: string): z.ZodMiniType<Value> {
  return z.custom<Value>(test, { params: { rule } });
}

function isBot(value: unknown): boolean {
  return isObject(value) && typeof value.choose === 'function';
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
  bots: z.optional(
    custom<NonNullable<CheckSettings['bots']>>(
      (value) =>
        Array.isArray(value) ? value.every((it) => it == null || isBot(it)) : isBot(value),
      'must be a bot, with a choose function, or a list of them by player',
    ),
  ),
  requireReached: z.optional(
    z.union([z.boolean(), z.strictObject(byTopic(() => z.optional(z.array(z.string()))))]),
  ),
  waive: z.optional(z.unknown()),
});

/** Those of the laws, in their order, that the settings waive. */
export function readWaived(settings: { waive?: unknown }, laws: readonly LawName[]): LawName[] {
  const names = [...new Set(laws)];
  const { waive } = readArguments(
    z.object({ waive: z.optional(z.array(z.literal(names))) }),
    settings,
  );
  return names.filter((name) => waive?.includes(name));
}
