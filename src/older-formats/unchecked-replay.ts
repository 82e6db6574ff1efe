// Release 0.2.0 kept whatever the rules left in a field, such as a key that its schema lacks or a
// value that it refuses. A replay with today's checks cannot make those tables again.
import { freeze } from 'immer';
import { attempt, RuleError } from '../base/errors';
import type { FaultCode } from '../base/fail';
import { thaw } from '../base/json';
import { deriveKey } from '../base/keys';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { fromTheStart } from '../engine/chance';
import { endByConcession } from '../engine/ending';
import type { Engine } from '../engine/engine';
import { openingPosition } from '../engine/positions';
import { Runner } from '../engine/runner';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { DIGEST_LENGTH, digestOf, digestPages, storedOf } from '../match/checks';
import { type Log, scriptOf } from '../match/log';
import type { Match } from '../match/match';
import {
  differences,
  logWithWinners,
  matchAt,
  resumeFromState,
  type Snapshot,
} from '../match/reopen';
import { tryOn } from '../storage/inspect';
import { migrationsFrom } from '../storage/migrate';
import { chanceOf, type StoredState, seal } from '../storage/state';
import { nextState, type Origin } from '../storage/transition';
import { orThrow } from '../validation/read-action';
import { emptyMemory, Knowledge } from '../views/knowledge';

/** `changeState`, with no check of what the rules leave. */
function changeUnchecked(engine: Engine, from: Origin, act: (runner: Runner) => void): StoredState {
  const chance = chanceOf(from);
  const runner = new Runner(engine, from.position.options, chance);
  runner.resume(from.position);
  const knowledge = new Knowledge(runner, from);
  runner.watcher = knowledge;
  act(runner);
  runner.shapeGuard.check(runner.state);
  const { stack, shuffles, rolls } = chance;
  const position = freeze(thaw(runner.state), true);
  return seal(engine, { key: from.key, stack, shuffles, rolls }, position, knowledge.known());
}

/** JSON has no `NaN` and no `undefined`, so a stored state has `null` in their place. */
function storable(engine: Engine, state: StoredState): StoredState {
  const position: AnyPosition = { ...engine.blank, ...JSON.parse(JSON.stringify(state.position)) };
  return seal(engine, state, freeze(position, true), state);
}

/**
 * Plays the log with no check of what each action leaves, so its state may be invalid. `recorded`
 * has the digests of a match that may have played on since. Where an action does not lead to its
 * digest, it was taken with today's checks, and so is played with them.
 */
export function replayUnchecked(
  engine: Engine,
  log: Log,
  fields: readonly string[],
  recorded?: string,
): Snapshot {
  const { setup, actions } = scriptOf(engine, 'invalid-save', log);
  const { options, stack } = setup;
  const digest = (state: StoredState): string =>
    digestOf(engine, fields, state as unknown as State);

  function play(before: StoredState, given: AnyAction, moves: number): StoredState {
    const action = orThrow(tryOn(engine, before, given));
    const after = changeUnchecked(engine, before, (runner) => runner.perform(thaw(action)));
    const isAsRecorded = recorded?.startsWith(digest(after), moves * DIGEST_LENGTH) ?? true;
    return isAsRecorded ? after : nextState(engine, storable(engine, before), action);
  }

  const opening = {
    key: deriveKey('deal', log.seed),
    ...fromTheStart(stack),
    position: openingPosition(engine, options),
    memory: emptyMemory(options.players),
  };
  let state = changeUnchecked(engine, opening, (runner) => runner.start());
  let digests = digest(state);
  for (const [index, action] of actions.entries()) {
    state = play(state, action, index + 1);
    digests += digest(state);
  }
  const { conceded, winners } = log;
  if (conceded !== null) {
    state = changeUnchecked(engine, state, (runner) => endByConcession(runner, conceded, winners));
  }
  return {
    log: { ...log, version: engine.schema.version, options, stack, actions },
    state: storable(engine, state) as unknown as State,
    waitingSince: [],
    checks: { fields, outcomes: digestPages(digests) },
  };
}

/** What `replay` gives, or `undefined` if today's rules refuse the old actions or crash on them. */
export function ifRulesAllow(replay: () => Snapshot): Snapshot | undefined {
  try {
    return replay();
  } catch {
    return undefined;
  }
}

/**
 * The match that an unchecked replay has come to. Its state is read as any other if it is valid. If
 * not, it is taken as it is: today's rules have just made it, so it is neither damaged nor foreign.
 */
export function resumeUnchecked(game: Game, code: FaultCode, played: Snapshot): Match {
  const read = attempt(() => resumeFromState(game, code, { ...played, state: thaw(played.state) }));
  return 'error' in read ? matchAt(game, code, played, played.state) : read;
}

/**
 * What `open` gives. If that refuses the stored state, the match may have come from such a save and
 * have been stored again. Then it opens provided that today's rules still lead to that very state.
 */
export function openOrRetrace(
  game: Game,
  code: FaultCode,
  stored: Snapshot,
  open: () => Match,
): Match {
  const opened = attempt(open);
  if (!('error' in opened)) return opened;
  const engine = engineOf(game);
  // What a migration has made of the state is the author's own work, and must be valid.
  const isRemade = migrationsFrom(engine, stored.log.version).some(({ state }) => state);
  if (isRemade) throw new RuleError(opened.error);

  const { fields, outcomes } = stored.checks;
  const recorded = outcomes.join('');
  const played = ifRulesAllow(() =>
    replayUnchecked(engine, logWithWinners(stored), fields, recorded),
  );
  const agrees =
    played?.checks.outcomes.join('') === recorded &&
    differences(storedOf(stored.state).position, played).length === 0;
  if (!agrees) throw new RuleError(opened.error);
  return resumeUnchecked(game, code, { ...played, waitingSince: stored.waitingSince });
}
