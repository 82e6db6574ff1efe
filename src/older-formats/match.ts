// Matches of format 1. They had no checksums, so only a replay can show that one is undamaged.
import * as z from 'zod/mini';
import { attempt, type Fault, RuleError } from '../base/errors';
import { type FaultCode, refuseInput } from '../base/fail';
import { isEqual, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { fieldsOf, rulesChanged, storedOf } from '../match/checks';
import { type Log, logOf, replayLog, scriptOf } from '../match/log';
import type { Match } from '../match/match';
import { differences, resumeFromState } from '../match/reopen';
import { check } from '../match/save-parts';
import {
  anyList,
  copyState,
  type Header,
  headSchema,
  readHead,
  readHistory,
  refuseDamage,
} from '../match/stored-match';
import { migrate, migrationsFrom } from '../storage/migrate';
import { checkDeck } from '../storage/read-position';
import type { StoredState } from '../storage/state';
import { firstKey, withPastDeals } from './first-deals';
import { ifRulesAllow, replayUnchecked, resumeUnchecked } from './unchecked-replay';

/** Format 1 kept the seed and the stack among the options. */
export const firstOptions = z.looseObject({ seed: seedSchema, stack: z.optional(anyList) });

const firstHeadSchema = z.extend(
  z.pick(headSchema, {
    format: true,
    game: true,
    version: true,
    revision: true,
    moves: true,
    rewound: true,
    waitingSince: true,
  }),
  { options: firstOptions },
);

/** The match, held to all that it says twice. */
function readFirstMatch(input: unknown): { log: Log; state: StoredState } {
  const given = input as JsonObject;
  const state = copyState('state', given.state);
  const { options: whole, ...head } = readHead(firstHeadSchema, given);
  const { seed, stack = [], ...options } = whole;
  const history = readHistory(given.history, head.moves);
  const match = { ...head, options, seed, stack, opened: 1, conceded: null, state, history };
  const log = logOf(match as unknown as Match);
  const stored = storedOf(state);
  for (const [field, said, saidAgain] of [
    ['game', [head.game, head.version], [stored.game, stored.version]],
    ['options', [options, stack], [stored.position.options, stored.stack]],
    ['options.seed', firstKey(seed), stored.key],
    ['moves', head.moves, stored.position.moves],
    ['revision', head.rewound, log.rewinds.at(-1)?.revision ?? 0],
  ] as const) {
    if (!isEqual(said, saidAgain)) refuseDamage(field);
  }
  return { log, state: stored };
}

/** Plays a log of format 1, with the deals that it has had. */
export function replayFirstLog(game: Game, code: FaultCode, log: Log): Match {
  const engine = engineOf(game);
  const { setup, actions } = scriptOf(engine, code, log);
  const stack = withPastDeals(engine, setup, actions);
  const script = { setup: { ...setup, stack }, actions };
  const replayed = attempt(() => replayLog(game, code, log, undefined, script));
  if (!('error' in replayed)) return replayed;
  const played = ifRulesAllow(() => replayUnchecked(engine, { ...log, stack }, fieldsOf(engine)));
  if (!played || (replayed.error.details as Fault).problem !== 'rules-changed') {
    throw new RuleError(replayed.error);
  }
  return resumeUnchecked(game, code, played);
}

/** The match that a log of format 1 stands for, given the position that it had come to. */
export function openFirstLog(game: Game, code: FaultCode, log: Log, position: JsonObject): Match {
  const engine = engineOf(game);
  const replayed = replayFirstLog(game, code, log);
  const migrated = migrate(code, migrationsFrom(engine, log.version), 'state', position);
  const differing = differences(migrated, replayed);
  const unexplained = differing.find((key) => key in position);
  if (unexplained !== undefined) {
    const fault = rulesChanged(engine, log, `state.${unexplained}`);
    refuseInput(code, { ...fault, rule: `${fault.rule}; or else it is damaged` });
  }
  // Cards could lie in no pile then, so a migration can only guess at the piles that it adds.
  if (differing.every((key) => engine.pileKinds.some(({ name }) => name === key))) return replayed;

  // The replay differs only in what a migration has renamed or made, and there the state is right.
  const { game: id, deck, key, shuffles } = storedOf(replayed.state);
  const state = { game: id, version: log.version, deck, key, stack: log.stack, shuffles, position };
  return resumeFromState(game, code, {
    log,
    state: state as unknown as State,
    waitingSince: replayed.waitingSince,
    checks: replayed.checks,
  });
}

/** A match of an older format, in today's. `undefined` if it is in today's already. */
export function upgradeMatch(game: Game, { format }: Header, input: unknown): Match | undefined {
  if (format !== 1) return undefined;
  const { log, state } = readFirstMatch(input);
  checkDeck(engineOf(game), state);
  return openFirstLog(game, 'invalid-state', log, state.position);
}

/**
 * The save of a match of an older format, or `undefined` for today's. Without its game a match can
 * be neither migrated nor replayed, so it is saved in its own format, with its position.
 */
export function saveOlderMatch({ format, game }: Header, input: unknown): string | undefined {
  if (format !== 1) return undefined;
  const { log, state } = readFirstMatch(input);
  const { version, seed, stack, rewinds, late, actions } = log;
  const { deck, position } = state;
  const options = { ...(log.options as object), seed, stack: stack.length > 0 ? stack : undefined };
  const checks = check([options, rewinds, late]) + actions.map(check).join('');
  const head = { format, game, version, deck, options, position, rewinds, late };
  return JSON.stringify({ ...head, checks, outcome: '', actions });
}
