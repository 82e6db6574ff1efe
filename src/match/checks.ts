import { freeze } from 'immer';
import { checksum, mix, type Sums } from '../base/checksum';
import type { WordedFault } from '../base/faults';
import { isOwn, markOwn } from '../base/own';
import type { Engine } from '../engine/engine';
import type { State } from '../game/game';
import type { StoredState } from '../storage/state';
import { type History, PAGE_SIZE, type Turn } from './history';
import type { Checks, Match } from './match';

const OUTCOME_LENGTH = 5;
const PAGE_LENGTH = PAGE_SIZE * OUTCOME_LENGTH;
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

export function withOutcome(outcomes: readonly string[], outcome: string): readonly string[] {
  const pages = [...outcomes];
  const last = pages.at(-1)?.length === PAGE_LENGTH ? '' : (pages.pop() ?? '');
  pages.push(last + outcome);
  return Object.freeze(pages);
}

export function outcomesUpTo({ outcomes }: Checks, moves: number): string[] {
  const text = outcomes.join('').slice(0, (moves + 1) * OUTCOME_LENGTH);
  return text.match(new RegExp(`.{1,${PAGE_LENGTH}}`, 'g')) ?? [];
}

export function outcomeAt({ outcomes }: Checks, moves: number): string {
  const start = (moves % PAGE_SIZE) * OUTCOME_LENGTH;
  return outcomes[Math.floor(moves / PAGE_SIZE)].slice(start, start + OUTCOME_LENGTH);
}

/** The sum of a history, from the sum before its last turn. */
export function sumAfter(
  sum: number,
  { action, against, revision }: Turn,
  outcome: string,
): number {
  return mix(mix(mix(mix(sum, checksum(action)), against), revision), checksum(outcome)) | 0;
}

export function sumOfHistory(history: History, checks: Checks): number {
  let sum = checksum(outcomeAt(checks, 0));
  let moves = 0;
  for (const page of history) {
    for (const turn of page) sum = sumAfter(sum, turn, outcomeAt(checks, ++moves));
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

/** Sums, freezes and marks a match whose other checks are up to date. A host's keys are left alone. */
export function sealMatch({ sums }: Engine, match: Match): Match {
  const checks = { ...match.checks, state: checksum(match.state, sums) };
  const sealed = { ...match, checks };
  checks.whole = sumOfWhole(sealed, sums);
  const { stack, history, waitingSince, checkpoints } = sealed;
  freeze([stack, history, waitingSince, checkpoints, checks], true);
  return Object.freeze(markOwn(sealed, MATCH));
}

export function isOwnMatch(value: unknown): value is Match {
  return isOwn(value, MATCH);
}

/** The fault of a replay that does not go as it did in the version and format that stored it. */
export function rulesChanged(
  { schema: { version } }: Engine,
  from: Pick<Match, 'format' | 'version'>,
  field: string,
  action?: number,
): WordedFault & { action?: number } {
  // Format 1 had no checksums to rule that out.
  const damage = from.format === 1 ? 'unless it is damaged, ' : '';
  const remedy =
    from.version === version
      ? `the rules have changed, so their version should rise above ${version}, with a migration`
      : `the migration to version ${version} must let a game of version ${from.version} play as it did`;
  const rule = `does not replay as it was played: ${damage}${remedy}`;
  return { field, problem: 'rules-changed', rule, ...(action !== undefined && { action }) };
}
