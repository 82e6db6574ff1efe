import { freeze } from 'immer';
import { checksum, mix, type Sums } from '../base/checksum';
import type { WordedFault } from '../base/faults';
import { isOwn, markOwn } from '../base/own';
import type { Engine } from '../engine/engine';
import type { State } from '../game/game';
import type { StoredState } from '../storage/state';
import { type History, type HistoryEntry, PAGE_SIZE } from './history';
import type { Checks, Match } from './match';

export const DIGEST_LENGTH = 5;
/** Stands for a table that today's rules cannot make again. No real digest is like it. */
export const LOST_DIGEST = '-----';
const PAGE_LENGTH = PAGE_SIZE * DIGEST_LENGTH;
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
export function digestOf({ sums }: Engine, fields: readonly string[], state: State): string {
  const { position } = storedOf(state);
  const { phase, turn, result, hands, stock } = position;
  let sum = checksum([phase, turn, result, hands, stock], sums);
  for (const field of fields) sum = mix(sum, checksum(position[field], sums));
  return (sum >>> 0).toString(36).padStart(DIGEST_LENGTH, '0').slice(-DIGEST_LENGTH);
}

export function withDigest(outcomes: readonly string[], digest: string): readonly string[] {
  const pages = [...outcomes];
  const last = pages.at(-1)?.length === PAGE_LENGTH ? '' : (pages.pop() ?? '');
  pages.push(last + digest);
  return Object.freeze(pages);
}

/** Digests that are written end to end, in the pages that a match keeps them in. */
export function digestPages(text: string): string[] {
  return text.match(new RegExp(`.{1,${PAGE_LENGTH}}`, 'g')) ?? [];
}

export function digestsUpTo({ outcomes }: Checks, moves: number): string[] {
  return digestPages(outcomes.join('').slice(0, (moves + 1) * DIGEST_LENGTH));
}

export function digestAt({ outcomes }: Checks, moves: number): string {
  const start = (moves % PAGE_SIZE) * DIGEST_LENGTH;
  return outcomes[Math.floor(moves / PAGE_SIZE)].slice(start, start + DIGEST_LENGTH);
}

/** The sum of a history, from the sum before its last entry. */
export function sumAfter(
  sum: number,
  { action, against, revision }: HistoryEntry,
  digest: string,
): number {
  return mix(mix(mix(mix(sum, checksum(action)), against), revision), checksum(digest)) | 0;
}

export function sumOfHistory(history: History, checks: Checks): number {
  let sum = checksum(digestAt(checks, 0));
  let moves = 0;
  for (const page of history) {
    for (const entry of page) sum = sumAfter(sum, entry, digestAt(checks, ++moves));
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

/**
 * Sums, freezes and marks a match whose other checks are up to date. A host's keys are left alone.
 * `room` is how much more its save can certainly hold, if that is known.
 */
export function sealMatch({ sums }: Engine, match: Match, room?: number): Match {
  const checks = { ...match.checks, state: checksum(match.state, sums) };
  const sealed = { ...match, checks };
  checks.whole = sumOfWhole(sealed, sums);
  const { stack, history, waitingSince, checkpoints } = sealed;
  freeze([stack, history, waitingSince, checkpoints, checks], true);
  return Object.freeze(markOwn(sealed, MATCH, room));
}

export function isOwnMatch(value: unknown): value is Match {
  return isOwn(value, MATCH);
}

/** The fault of a replay that does not go as it did in the version that stored it. */
export function rulesChanged(
  { schema: { version } }: Engine,
  from: Pick<Match, 'version'>,
  field: string,
  action?: number,
): WordedFault & { action?: number } {
  const remedy =
    from.version === version
      ? `the rules have changed, so their version should rise above ${version}, with a migration`
      : `the migration to version ${version} must let a game of version ${from.version} play as it did`;
  const rule = `does not replay as it was played: ${remedy}`;
  return { field, problem: 'rules-changed', rule, ...(action !== undefined && { action }) };
}
