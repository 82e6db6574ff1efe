import * as z from 'zod/mini';
import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { readArguments } from '../base/input';
import { seedSchema } from '../base/keys';
import { integerFrom } from '../base/ranges';
import type { Engine } from '../engine/engine';
import type { BotSettings } from './bot';
import type { Limits } from './budget';
import { LEVELS, type Level } from './levels';
import { type LoadedPolicy, loadPolicy } from './policy/adviser';
import type { Policy } from './policy/format';

/** What `searchBot` takes. */
export interface SearchSettings extends BotSettings {
  /** Below 'hard', the default, the bot often overlooks its best actions, but never blunders. */
  readonly level?: 'easy' | 'medium' | 'hard' | undefined;
  /**
   * Playouts for each decision: 1 to 10,000,000. Default: 1,000, or with a trained policy fewer
   * where they are long, or with `ms` as many as fit.
   */
  readonly iterations?: number | undefined;
  /** Thinks for this many milliseconds, so that a decision depends on the clock. Default: none. */
  readonly ms?: number | undefined;
  /** From `train`, for this game and the options that it will play. Default: the game's own, if any. */
  readonly policy?: Policy | undefined;
  /** 'search', the default; 'best', the policy's first choice; or 'mixed', drawn from the policy. */
  readonly play?: 'search' | 'best' | 'mixed' | undefined;
}

interface ReadSettings extends Omit<SearchSettings, 'level' | 'play' | 'policy'> {
  readonly level: Level;
  readonly play: NonNullable<SearchSettings['play']>;
  readonly policy: LoadedPolicy | undefined;
}

const DEFAULT_ITERATIONS = 1_000;
const MAX_ITERATIONS = 10_000_000;
/** About 30 ms. */
const DEFAULT_WORK = 22_000;
const UNLIMITED = Number.POSITIVE_INFINITY;

export function readSettings(engine: Engine, settings: unknown): ReadSettings {
  const read = readArguments(
    z.strictObject({
      seed: z.optional(seedSchema),
      level: z._default(z.literal(LEVELS), 'hard'),
      iterations: z.optional(integerFrom(1, MAX_ITERATIONS)),
      ms: z.optional(z.number().check(z.gte(0))),
      policy: z.optional(z.unknown()),
      play: z._default(z.literal(['search', 'best', 'mixed']), 'search'),
    }),
    settings,
  );
  const { play, level } = read;
  const policy = read.policy === undefined ? undefined : loadPolicy(engine, read.policy, 'policy');
  if (play !== 'search' && !policy && !engine.hints?.trained) {
    refuseInput('invalid-argument', inconsistent('play', `needs a policy to be '${play}'`));
  }
  if (play !== 'search' && level !== 'hard') {
    refuseInput('invalid-argument', inconsistent('level', "needs play to be 'search'"));
  }
  return { ...read, policy };
}

export function limitsFor(
  { iterations, ms }: Pick<SearchSettings, 'iterations' | 'ms'>,
  isTrained: boolean,
): Limits {
  const isDefault = iterations === undefined && ms === undefined;
  return {
    playouts: iterations ?? (isDefault ? DEFAULT_ITERATIONS : UNLIMITED),
    ms: ms ?? UNLIMITED,
    work: isDefault && isTrained ? DEFAULT_WORK : UNLIMITED,
  };
}
