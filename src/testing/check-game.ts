import { readArguments } from '../base/input';
import { deriveKey, randomSeed } from '../base/keys';
import { quickRandom } from '../base/random';
import { bySeat } from '../base/seats';
import type { CommonOptions } from '../definition/common';
import type { Position } from '../definition/infer';
import type { Schema } from '../definition/schema';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { botChooser, type Chooser, eagerChooser, weightedChooser } from './chooser';
import { Coverage } from './coverage';
import { draw, tryValues } from './draw';
import { errorFor } from './failure';
import { createInspector, rootCause } from './inspector';
import { type Rule, SEEDS } from './law';
import { lawsFor } from './laws';
import { optionsFrom, withSeed } from './options';
import type { CheckReport } from './report';
import { type CheckSettings, checkSettings, readWaived } from './settings';
import { Shrinker } from './shrink';
import { UntoldFinder } from './untold';
import { type Inspector, walk } from './walk';

const DEFAULT_RUNS = 100;
const DEFAULT_EFFORT = 2_000;
/** While a type of action has not been taken, a default check may grow to this many times its size. */
const OVERTIME = 5;
const OTHER_OPTIONS = 100;
const SEED_LENGTH = 8;

const reached: Rule = { name: 'reached', claim: 'the check reaches all that requireReached names' };

/**
 * Plays random games through the game's public members, and checks the laws that every game must
 * keep, with your own `invariants`. Returns what was and was not reached.
 *
 * Throws `LawError` for a broken law, `invalid-argument` for bad settings, and `invalid-options`
 * for `options` that `setup` refuses.
 */
export function checkGame<T extends GameTypes, S extends Schema = Schema>(
  game: Game<T> & { readonly definition?: { readonly schema: S } },
  settings: CheckSettings<NoInfer<T>, Position<NoInfer<S>>> = {},
): CheckReport {
  const subject = { game: game as Game, engine: engineOf(game) };
  const { engine } = subject;
  const given = readArguments(checkSettings, settings);
  const { runs, maxMoves, bots, seed = randomSeed().slice(0, SEED_LENGTH) } = given;
  const random = quickRandom(deriveKey('check', seed));
  // A stream of its own, so that the games played do not depend on what the laws draw.
  const probing = quickRandom(deriveKey('probe', seed));
  const everyLaw = lawsFor(subject, maxMoves, given.invariants);
  const waive = readWaived(given, [
    ...everyLaw.map(({ name }) => name),
    'invariant',
    'bots',
    'reached',
  ]);
  const coverage = new Coverage(
    engine.schema,
    waive.includes('reached') ? {} : given.requireReached,
  );
  const laws = everyLaw.filter((it) => !waive.includes(it.name));
  const budget = runs === undefined ? DEFAULT_EFFORT : Number.POSITIVE_INFINITY;
  const checkLaws = createInspector(laws, coverage, probing, budget);
  const untold = new UntoldFinder(quickRandom(deriveKey('untold', seed)));
  const inspect: Inspector = (scene, legal) => {
    const failure = checkLaws(scene, legal);
    if (!failure) untold.look(scene);
    return failure;
  };
  let shrinker: Shrinker | undefined;
  let options!: CommonOptions;
  /** The effort at which overtime ends, once it has begun. */
  let overtimeEnd: number | undefined;

  function wantsAnotherGame(played: number): boolean {
    if (runs !== undefined) return played < runs;
    const enough = coverage.effort >= budget && coverage.runs > (bots ? 1 : 0);
    if (!enough && played < DEFAULT_RUNS) return true;
    overtimeEnd ??= OVERTIME * Math.max(budget, coverage.effort);
    if (played < DEFAULT_RUNS && coverage.missing().length > 0) return true;
    const mayGoOn = coverage.effort < overtimeEnd && played < OVERTIME * DEFAULT_RUNS;
    return mayGoOn && engine.actionTypes.some(({ type }) => !coverage.hasTaken(type));
  }

  function nextChooser(): Chooser {
    let choose = weightedChooser(engine, random, maxMoves);
    if (bots && coverage.runs % 2 === 0) {
      const seats = 'choose' in bots ? bySeat(engine.schema.players.max, () => bots) : bots;
      choose = botChooser(seats, choose, random, maxMoves);
    }
    if (overtimeEnd !== undefined) choose = eagerChooser(coverage, choose, random);
    return (legal, scene) => (scene.actions.length < maxMoves ? choose(legal, scene) : undefined);
  }

  // After the first failure, this is called with ever simpler options.
  function holds(drawn: CommonOptions): boolean {
    if (shrinker) return !shrinker.adopt(drawn);
    options = withSeed(drawn, random.below(SEEDS));
    const failure = walk(subject, options, nextChooser(), inspect);
    if (!failure || waive.includes(failure.law.name)) return true;
    // Each step of shrinking would be another search to the limit.
    if (failure.law.name === 'search-limit') throw errorFor(failure, seed);
    shrinker = new Shrinker(subject, failure, drawn, random);
    shrinker.shorten();
    return false;
  }

  const arbitrary = optionsFrom(subject, given.options);
  tryValues(arbitrary, random.below(SEEDS), wantsAnotherGame, holds);
  if (shrinker) {
    if (shrinker.best.actions.length > 1) {
      shrinker.explore(draw(arbitrary, random.below(SEEDS), OTHER_OPTIONS));
    }
    throw errorFor(rootCause(shrinker.best, laws, probing), seed);
  }
  const missing = coverage.missing();
  if (missing.length === 0) return { ...coverage.report(seed, waive), untold: untold.found };
  throw errorFor({ law: reached, thrown: undefined, options, actions: [] }, seed, [
    `Not reached in ${coverage.runs} game${coverage.runs === 1 ? '' : 's'}: ${missing.join(', ')}.`,
    'Raise runs, or give bots or a stack that lead there.',
  ]);
}
