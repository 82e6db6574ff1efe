import * as z from 'zod/mini';
import { refuseInput } from '../../base/fail';
import { tooLarge } from '../../base/faults';
import { functionSchema, readArguments } from '../../base/input';
import { thaw } from '../../base/json';
import { deriveKey, randomSeed, type Seed, seedSchema } from '../../base/keys';
import { quickRandom } from '../../base/random';
import { engineOf } from '../../game/engine-of';
import type { Game, GameTypes } from '../../game/game';
import { readOptions } from '../../validation/read-options';
import { BYPASSED } from '../play-game';
import { MAX_POLICY_BYTES, POLICY_FORMAT, type Policy, writeWeights } from '../policy/format';
import { Learner } from './learner';
import { SelfPlay } from './self-play';

/** What `train` takes. */
export interface TrainSettings {
  /** With the same seed, the same policy. Default: the options' `seed`, or else a random one. */
  readonly seed?: Seed | undefined;
  /** How much to train, from 0.001 to 1,000. Default: 1, which takes about 30 seconds. */
  readonly effort?: number | undefined;
  /** Called after each hundredth of the work. `done` goes up to 1. */
  readonly onProgress?: ((progress: { done: number; episodes: number }) => void) | undefined;
}

const WORK_FOR_EFFORT = 14_000_000;
/** The features to keep are chosen at this point, so that the rest can make up for those that go. */
const CHOOSE_FEATURES_AT = 70;
/** Self-play circles round a good policy, so the result is the average from this point on. */
const AVERAGE_FROM = 55;
/** A policy holds its options, and must have room left for its weights. */
const MAX_HEADER_BYTES = 20_000;
/** The most that `stakes` and `byHeart` add to the header. */
const FINDINGS_BYTES = 120;

/** Learns to play a game with these options, by playing it against itself. */
export function train<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  settings: TrainSettings = {},
): Policy {
  const engine = engineOf(game, BYPASSED);
  const setup = readOptions(engine, options);
  const { seed, effort, onProgress } = readArguments(
    z.strictObject({
      seed: z.optional(seedSchema),
      effort: z._default(z.number().check(z.gte(0.001), z.lte(1_000)), 1),
      onProgress: z.optional(functionSchema<NonNullable<TrainSettings['onProgress']>>()),
    }),
    settings,
  );
  const header = {
    format: POLICY_FORMAT,
    game: engine.schema.id,
    version: engine.schema.version,
    deck: engine.deckId,
    options: thaw(setup.options),
  };
  // No character takes more than three bytes.
  const headerBytes = 3 * JSON.stringify(header).length + FINDINGS_BYTES;
  if (headerBytes > MAX_HEADER_BYTES) {
    refuseInput('invalid-options', tooLarge('', MAX_HEADER_BYTES, 'bytes in a policy'));
  }

  const random = quickRandom(deriveKey('train', seed ?? setup.seed ?? randomSeed()));
  const learner = new Learner(random);
  const selfPlay = new SelfPlay(engine, setup.options, learner, random);
  let rows: number[] = [];
  for (let hundredths = 1; hundredths <= 100; hundredths++) {
    const done = hundredths / 100;
    learner.setProgress(done - 0.005, selfPlay.goal.hasRivals);
    while (selfPlay.work < done * effort * WORK_FOR_EFFORT) selfPlay.playEpisode();
    selfPlay.reviseStakes();
    if (hundredths === CHOOSE_FEATURES_AT) rows = learner.keepBest(MAX_POLICY_BYTES - headerBytes);
    if (hundredths > AVERAGE_FROM) learner.addToAverage();
    onProgress?.({ done, episodes: selfPlay.episodes });
  }
  const weights = writeWeights(learner.finish(), rows);
  return {
    ...header,
    stakes: { ...selfPlay.goal.stakes },
    byHeart: learner.learnsByHeart,
    weights,
  };
}
