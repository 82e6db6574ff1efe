import { engineOf } from '../core/engine';
import type { CommonOptions, Game, GameTypes } from '../core/game';
import { readArguments } from '../core/input';
import { deriveKey, quickRandom, randomSeed } from '../core/random';
import { weightedChooser } from './chooser';
import { type CheckReport, Coverage } from './coverage';
import { draw, tryValues } from './draw';
import { createInspector, rootCause } from './inspector';
import { LawError } from './law-error';
import { lawsFor } from './laws';
import { type CheckSettings, checkSettings, optionsFrom, withSeed } from './settings';
import { Shrinker } from './shrink';
import { walk } from './walk';

const DEFAULT_RUNS = 100;
const DEFAULT_TOTAL_MOVES = 2_000;
const OTHER_OPTIONS = 100;
const SEED_LENGTH = 8;
const SEEDS = 2 ** 30;

/**
 * Plays random games through the game's public members, and checks the laws that every game must
 * keep, with your own `invariants`. Returns what was and was not reached.
 *
 * Throws `LawError` for a broken law, `invalid-argument` for bad settings, and `invalid-options`
 * for `options` that `setup` refuses.
 */
export function checkGame<T extends GameTypes>(
  game: Game<T>,
  settings: CheckSettings<NoInfer<T>> = {},
): CheckReport {
  const subject = { game: game as Game, engine: engineOf(game) };
  const { options, runs, maxMoves, invariants, ...rest } = readArguments(checkSettings, settings);
  const seed = rest.seed ?? randomSeed().slice(0, SEED_LENGTH);
  const random = quickRandom(deriveKey('check', seed));
  // A stream of its own, so that the games played do not depend on what the laws draw.
  const probing = quickRandom(deriveKey('probe', seed));
  const coverage = new Coverage();
  const laws = lawsFor(subject, maxMoves, invariants);
  const inspect = createInspector(laws, coverage, probing);
  let shrinker: Shrinker | undefined;

  // After the first failure, this is called with ever simpler options.
  function holds(given: CommonOptions): boolean {
    if (shrinker) return !shrinker.adopt(given);
    if (runs === undefined && coverage.moves >= DEFAULT_TOTAL_MOVES) return true;
    const choose = weightedChooser(subject.engine, random, maxMoves);
    const failure = walk(subject, withSeed(given, random.below(SEEDS)), choose, inspect);
    if (!failure) return true;
    shrinker = new Shrinker(subject, failure, given, random);
    shrinker.shorten();
    return false;
  }

  const arbitrary = optionsFrom(subject, options);
  tryValues(arbitrary, random.below(SEEDS), runs ?? DEFAULT_RUNS, holds);
  if (shrinker) {
    if (shrinker.best.actions.length > 1) {
      shrinker.explore(draw(arbitrary, random.below(SEEDS), OTHER_OPTIONS));
      shrinker.shorten();
    }
    throw new LawError<T>(rootCause(shrinker.best, laws, probing), seed);
  }
  return coverage.report(subject.engine.schema, seed);
}
