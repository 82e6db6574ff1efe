import { freeze } from 'immer';
import { checksum, mix, type Sums } from '../base/checksum';
import type { WordedFault } from '../base/faults';
import { isOwn, markOwn } from '../base/own';
import type { Engine } from '../engine/engine';
import type { State } from '../game/game';
import type { StoredState } from '../storage/state';
import { type History, type Turn, turnAt } from './history';
import type { Checks, Match } from './match';

const OUTCOME_LENGTH = 5;
const MATCH = {};

export function storedOf(state: State): StoredState {
  return state as unknown as StoredState;
}

export function fieldsOf({ pileKinds, schema, secrets }: Engine): string[] {
  return [
    ...pileKinds.slice(2).map(({ name }) => name),
    ...Object.keys(schema.fields ?? {}),
    ...secrets,
  ];
}

/** It covers the table as the rules read it, and nothing of how the library stores that. */
export function outcomeOf({ sums }: Engine, fields: readonly string[], state: State): string {
  const { position } = storedOf(state);
  const { phase, turn, result, hands, stock } = position;
  let sum = checksum([phase, turn, result, hands, stock], sums);
  for (const field of fields) sum = mix(sum, checksum(position[field], sums));
  return (sum >>> 0).toString(36).padStart(OUTCOME_LENGTH, '0').slice(-OUTCOME_LENGTH);
}

export function outcomesUpTo({ outcomes }: Checks, moves: number): string {
  return outcomes.slice(0, (moves + 1) * OUTCOME_LENGTH);
}

export function outcomeAt(checks: Checks, moves: number): string {
  return outcomesUpTo(checks, moves).slice(-OUTCOME_LENGTH);
}

export function sumAfter(sum: number, turn: Turn | undefined, outcome: string): number {
  return checksum([sum, turn ?? null, outcome]);
}

export function sumOfHistory(history: History, moves: number, checks: Checks): number {
  let sum = sumAfter(0, undefined, outcomeAt(checks, 0));
  for (let index = 0; index < moves; index++) {
    sum = sumAfter(sum, turnAt(history, index), outcomeAt(checks, index + 1));
  }
  return sum;
}

/** The states and the history count by their own sums, so that this takes no longer in a long match. */
export function sumOfWhole(match: Match, sums?: Sums): number {
  const { checks } = match;
  const kept = match.checkpoints.map(({ moves, check }) => [moves, check]);
  const { format, game, version, deckName, options, seed, stack } = match;
  const { revision, opened, moves, rewound, conceded, waitingSince } = match;
  return checksum(
    [
      [format, game, version, deckName ?? null, options, seed, stack],
      [revision, opened, moves, rewound, conceded, waitingSince, kept],
      [checks.fields, checks.outcomes.length, checks.history, checks.state],
    ],
    sums,
  );
}

/** Sums, freezes and marks a match whose other checks are up to date. It shares nothing with a caller. */
export function sealMatch({ sums }: Engine, match: Match): Match {
  const checks = { ...match.checks, state: checksum(match.state, sums) };
  const sealed = { ...match, checks };
  checks.whole = sumOfWhole(sealed, sums);
  for (const part of Object.values(sealed)) freeze(part, true);
  return markOwn(sealed, MATCH);
}

export function isOwnMatch(value: unknown): value is Match {
  return isOwn(value, MATCH);
}

/** The fault of a replay that does not go as the match did. `from` is the version that stored it. */
export function rulesChanged(
  { schema: { version } }: Engine,
  from: number,
  field: string,
  action?: number,
): WordedFault & { action?: number } {
  const remedy =
    from === version
      ? `the rules have changed, so their version should rise above ${version}, with a migration`
      : `the migration to version ${version} must let a game of version ${from} play as it did`;
  const rule = `does not replay as it was played: ${remedy}`;
  return { field, problem: 'rules-changed', rule, ...(action !== undefined && { action }) };
}
