import type { Law, Subject } from '../law';
import { createNearMisses } from '../near-misses';
import type { Invariant } from '../settings';
import { agreement, defaultAction, policy } from './agreement';
import { conservation } from './conservation';
import { determinism, purity, restore } from './determinism';
import { events, frames } from './events';
import { invariantLaws } from './invariants';
import { listedAccepted, unlistedRefused } from './legality';
import { plainState } from './plain-state';
import { playout } from './playout';
import { progress, result, termination } from './progress';
import { mayHold, sample, sampleVariety } from './samples';
import { schemas } from './schemas';
import { secrecy } from './secrecy';
import { spectator } from './spectator';

/** Every law, each after those that it relies on. A fault is named by the first that it breaks. */
export function lawsFor(
  { engine }: Subject,
  maxMoves: number,
  invariants: Readonly<Record<string, Invariant>> = {},
): Law[] {
  const nearMisses = createNearMisses(engine);
  return [
    conservation,
    plainState(),
    ...invariantLaws(engine, invariants),
    result,
    progress,
    termination(maxMoves),
    purity,
    listedAccepted,
    determinism,
    unlistedRefused(nearMisses),
    events,
    mayHold,
    spectator,
    ...secrecy(nearMisses),
    schemas,
    restore,
    agreement(nearMisses),
    defaultAction,
    frames,
    sample,
    sampleVariety,
    playout,
    policy,
  ];
}
