import type { Law, Subject } from '../law';
import { createNearMisses } from '../near-misses';
import type { Invariant } from '../settings';
import { agreement, defaultAction, policy } from './agreement';
import { concession } from './concession';
import { conservation, result } from './core-facts';
import { actionKept, determinism, purity, restore } from './determinism';
import { events, frames } from './events';
import { invariantLaws } from './invariants';
import { imagine, mayHold, memory } from './knowledge';
import { listedAccepted, unlistedRefused } from './legality';
import { longLists } from './long-lists';
import { nextChoices } from './next-choices';
import { plainState } from './plain-state';
import { playout } from './playout';
import { progress, termination } from './progress';
import { sample, sampleVariety } from './samples';
import { schemas } from './schemas';
import { searchLimit } from './search-limit';
import { secrecy } from './secrecy';
import { shuffled } from './shuffled';
import { sortedOrder } from './sorted-order';
import { spectator } from './spectator';
import { trainedPolicy } from './trained-policy';

/** Every law, each after those that it relies on. A fault is named by the first that it breaks. */
export function lawsFor(
  { engine }: Subject,
  maxMoves: number,
  invariants: Readonly<Record<string, Invariant>> = {},
): Law[] {
  const nearMisses = createNearMisses(engine);
  return [
    conservation(engine),
    plainState(),
    ...invariantLaws(engine, invariants),
    result(engine),
    searchLimit,
    progress,
    termination(maxMoves),
    actionKept,
    purity,
    listedAccepted,
    determinism,
    unlistedRefused(nearMisses),
    events,
    memory,
    mayHold,
    imagine,
    spectator,
    ...secrecy(nearMisses),
    schemas,
    restore,
    longLists,
    agreement(nearMisses),
    nextChoices,
    defaultAction,
    frames,
    sample,
    sampleVariety,
    shuffled(),
    sortedOrder(),
    playout,
    concession(),
    policy,
    trainedPolicy(),
  ];
}
