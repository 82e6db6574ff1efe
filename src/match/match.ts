import { engineOf } from '../core/engine';
import type { Game, GameTypes, State } from '../core/game';
import { snapshot } from '../core/json';
import { readOptions } from '../core/options';
import { randomSeed } from '../core/random';
import { bySeat } from '../core/seats';
import { append, type History } from './history';

export interface Checkpoint<T extends GameTypes = GameTypes> {
  readonly moves: number;
  readonly state: State<T>;
}

/** A game with its history: one plain JSON document, for the host alone. */
export interface Match<T extends GameTypes = GameTypes> {
  /** The version of this document's layout. */
  readonly format: number;
  readonly game: T['id'];
  readonly version: number;
  /** With the seed. */
  readonly options: T['options'];
  /** 1 after the opening deal. It rises with every action and every rewind. */
  readonly revision: number;
  /** Actions so far. */
  readonly moves: number;
  readonly state: State<T>;
  /** The actions so far, in pages: `history.flat()` lists them. */
  readonly history: History<T>;
  /** The revision that the latest rewind made, or 0. */
  readonly rewound: number;
  /** By player: the revision since which they have been due to act, or `null` if they are not. */
  readonly waitingSince: readonly (number | null)[];
  /** A few recent states, from which `feed` replays. */
  readonly checkpoints: readonly Checkpoint<T>[];
}

export const FORMAT = 1;
export const OPENING_REVISION = 1;
/** How many actions back `feed` can give frames for. */
export const FEED_WINDOW = 20;

/** The moves at which a match keeps a state: one to cover the window, and the last but one. */
export function checkpointMoves(moves: number): number[] {
  const latest = moves - (moves % FEED_WINDOW);
  const wanted = new Set([latest - FEED_WINDOW, latest, moves - 1]);
  return [...wanted].filter((at) => at >= 0 && at < moves);
}

function waitingFrom<T extends GameTypes>(
  game: Game<T>,
  { state, options }: Pick<Match<T>, 'state' | 'options'>,
  since: (player: number) => number,
): (number | null)[] {
  const active = game.activePlayers(state);
  return bySeat(options.players, (player) => (active.includes(player) ? since(player) : null));
}

/** A new match, at revision 1. Without a `seed` it gets a random one. Throws `invalid-options`. */
export function createMatch<T extends GameTypes>(game: Game<T>, options: T['options']): Match<T> {
  const { options: settled, seed = randomSeed(), stack } = readOptions(engineOf(game), options);
  const complete = snapshot({ ...settled, seed, ...(stack.length > 0 && { stack }) });
  const state = game.setup(complete);
  return {
    format: FORMAT,
    game: game.id,
    version: game.version,
    options: complete,
    revision: OPENING_REVISION,
    moves: 0,
    state,
    history: [],
    rewound: 0,
    waitingSince: waitingFrom(game, { state, options: complete }, () => OPENING_REVISION),
    checkpoints: [],
  };
}

/** The match after one more action. Throws `RuleError` if the rules refuse it. */
export function advance<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  action: T['action'],
  against: number,
): Match<T> {
  const state = game.reduce(match.state, action);
  const revision = match.revision + 1;
  const moves = match.moves + 1;
  const kept = checkpointMoves(moves);
  return {
    ...match,
    revision,
    moves,
    state,
    history: append(match.history, snapshot({ action, against, revision })),
    waitingSince: waitingFrom(game, { state, options: match.options }, (player) =>
      player === action.player ? revision : (match.waitingSince[player] ?? revision),
    ),
    checkpoints: [...match.checkpoints, { moves: match.moves, state: match.state }].filter(
      (checkpoint) => kept.includes(checkpoint.moves),
    ),
  };
}

/** Marks a rewind to the match's present state, which makes every earlier revision stale. */
export function markRewind<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  revision: number,
): Match<T> {
  const waitingSince = waitingFrom(game, match, () => revision);
  return { ...match, revision, rewound: revision, waitingSince };
}
