// Each way in which a match moves on. All take a match that has been read, and give a sealed one.
import { checksum } from '../base/checksum';
import { refuseInput } from '../base/fail';
import { tooLarge } from '../base/faults';
import { frozenCopy } from '../base/frozen-copy';
import { randomSeed } from '../base/keys';
import { bySeat } from '../base/seats';
import type { BaseAction } from '../definition/common';
import { endByConcession } from '../engine/ending';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { FORMAT } from '../storage/state';
import { changeState, firstState, type Transition } from '../storage/transition';
import { MAX_MATCH_ACTIONS } from '../validation/limits';
import type { Setup } from '../validation/read-options';
import { digestOf, fieldsOf, sealMatch, storedOf, sumAfter, withDigest } from './checks';
import { append } from './history';
import { checkpointMoves, type Match } from './match';

export function waitingFrom(
  game: Game,
  state: State,
  since: (player: number) => number,
): (number | null)[] {
  const active = game.activePlayers(state);
  const { players } = storedOf(state).position.options;
  return bySeat(players, (player) => (active.includes(player) ? since(player) : null));
}

export function openMatch(
  game: Game,
  setup: Setup,
  opened: number,
  fields?: readonly string[],
): Match {
  const engine = engineOf(game, ['setup']);
  const { options, seed = randomSeed(), stack } = setup;
  const { deckName } = engine.schema;
  const state = firstState(engine, { options, seed, stack }) as unknown as State;
  const covered = fields ?? fieldsOf(engine);
  const digest = digestOf(engine, covered, state);
  return sealMatch(engine, {
    format: FORMAT,
    game: game.id,
    version: game.version,
    ...(deckName !== undefined && { deckName }),
    options,
    seed,
    stack,
    revision: opened,
    opened,
    moves: 0,
    state,
    history: [],
    rewound: 0,
    conceded: null,
    waitingSince: waitingFrom(game, state, () => opened),
    checkpoints: [],
    checks: {
      fields: covered,
      outcomes: [digest],
      history: checksum(digest),
      state: 0,
      whole: 0,
    },
  });
}

/**
 * The match after one more action. Throws `RuleError` if the rules refuse it. `measure` gives the
 * room that is left in the new match, or refuses it.
 */
export function advance(
  game: Game,
  match: Match,
  action: BaseAction,
  against: number,
  measure?: (next: Match) => number,
): Match {
  const engine = engineOf(game);
  const state = game.reduce(match.state, action);
  const { checks } = match;
  const revision = match.revision + 1;
  const moves = match.moves + 1;
  if (moves > MAX_MATCH_ACTIONS)
    refuseInput('invalid-state', tooLarge('history', MAX_MATCH_ACTIONS, 'actions'));
  const entry = frozenCopy({ action, against, revision });
  const digest = digestOf(engine, checks.fields, state);
  const kept = checkpointMoves(moves);
  const previous = { moves: match.moves, state: match.state, check: checks.state };
  const next: Match = {
    ...match,
    revision,
    moves,
    state,
    history: append(match.history, entry),
    waitingSince: waitingFrom(game, state, (player) =>
      player === action.player ? revision : (match.waitingSince[player] ?? revision),
    ),
    checkpoints: [...match.checkpoints, previous].filter((it) => kept.includes(it.moves)),
    checks: {
      ...checks,
      outcomes: withDigest(checks.outcomes, digest),
      history: sumAfter(checks.history, entry, digest),
    },
  };
  return sealMatch(engine, next, measure?.(next));
}

/** Marks a rewind to the match's present state, which makes every earlier revision stale. */
export function markRewind(game: Game, match: Match, revision: number): Match {
  const waitingSince = waitingFrom(game, match.state, () => revision);
  return sealMatch(engineOf(game), { ...match, revision, rewound: revision, waitingSince });
}

export function concession(
  engine: Engine,
  state: State,
  player: number,
  storedWinners?: readonly number[],
): Transition {
  return (observer) =>
    changeState(
      engine,
      storedOf(state),
      'conceded',
      (runner) => endByConcession(runner, player, storedWinners),
      observer,
    );
}

export function markConcession(
  engine: Engine,
  match: Match,
  player: number,
  storedWinners?: readonly number[],
): Match {
  return sealMatch(engine, {
    ...match,
    revision: match.revision + 1,
    state: concession(engine, match.state, player, storedWinners)() as unknown as State,
    conceded: player,
    waitingSince: match.waitingSince.map(() => null),
  });
}
