// Decides which laws to check in which state, so that long games stay affordable.

import type { Random } from '../base/random';
import type { BaseAction } from '../definition/common';
import type { Coverage } from './coverage';
import type { Failure } from './failure';
import { type Law, type Probe, positionOf, type Scene } from './law';
import { refusedChoices } from './refusals';
import { type Inspector, tryLaw } from './walk';

/**
 * A law is checked every time that a situation is new. Over this many meetings with the situation,
 * that slows to once in the law's `period`.
 */
const NOVELTY = 32;
/** A law with this period is retried once, and cheaper ones more often. */
const RETRY_EFFORT = 60;
/** A law with a longer period is too costly for every new situation. */
const COSTLY = 100;

/** What a state costs to check, where a plain one with a deck of 52 costs about 1. */
export function effortOf({ engine, step }: Scene, legal: readonly BaseAction[]): number {
  const events = step?.events.length ?? 0;
  return 0.7 + engine.deck.cards.length / 400 + legal.length / 50 + events / 8;
}

function typesIn(items: readonly { readonly type: string }[] = []): string {
  return [...new Set(items.map((item) => item?.type))].join();
}

function refusalsIn({ engine, state }: Scene, [first]: readonly BaseAction[]): string[] {
  try {
    return first ? [...refusedChoices(engine, positionOf(state), first.player).keys()].sort() : [];
  } catch {
    // The laws will meet the same error, and say where.
    return [];
  }
}

/** States in the same situation are likely to run the same code. */
function situationOf(scene: Scene, legal: readonly BaseAction[]): string {
  const { state, step } = scene;
  const past = step && [positionOf(step.previous).phase, step.action.type, typesIn(step.events)];
  return [past, positionOf(state).phase, typesIn(legal), refusalsIn(scene, legal)].join('/');
}

/**
 * One fault may break several laws, and the earliest is nearest to the cause. A law tries one
 * viewer and a few inputs at a time, so those before the failure are given more tries.
 */
export function rootCause(failure: Failure, laws: readonly Law[], random: Random): Failure {
  const { scene } = failure;
  if (!scene) return failure;
  for (const law of laws.slice(0, Math.max(0, laws.indexOf(failure.law as Law)))) {
    for (let tries = law.period === 1 ? 1 : RETRY_EFFORT / law.period; tries > 0; tries--) {
      const viewer = random.below(2) === 0 ? failure.viewer : undefined;
      const cause = tryLaw(law, scene, { random, viewer });
      if (cause) return cause;
    }
  }
  return failure;
}

/**
 * Checks every law in a new situation, and the costly ones less often as it grows familiar. A game
 * that outlasts the `budget` of effort is played to its end, with ever fewer of the costly ones.
 */
export function createInspector(
  laws: readonly Law[],
  coverage: Coverage,
  random: Random,
  budget: number,
): Inspector {
  const meetings = new Map<string, number>();
  const probe: Probe = { random, noteError: (code) => coverage.count('errors', code) };

  return (scene, legal) => {
    const situation = situationOf(scene, legal);
    const met = (meetings.get(situation) ?? 0) + 1;
    meetings.set(situation, met);
    const thrift = Math.min(1, met / NOVELTY) * Math.max(1, coverage.effort / budget) ** 4;
    for (const law of laws) {
      const due = law.period === 1 || (met === 1 && (law.period < COSTLY || meetings.size === 1));
      const odds = due ? 1 : Math.ceil(law.period * thrift);
      const failure = random.below(odds) === 0 ? tryLaw(law, scene, probe) : undefined;
      if (failure) return rootCause(failure, laws, random);
    }
    coverage.record(scene, effortOf(scene, legal));
    return undefined;
  };
}
