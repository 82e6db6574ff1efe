import * as z from 'zod/mini';
import { refuseInput } from '../base/fail';
import { readArguments } from '../base/input';
import { isEqual } from '../base/json';
import { integerFrom } from '../base/ranges';
import { readViewer, type Viewer } from '../base/seats';
import { engineOf } from '../game/engine-of';
import type { Frame, Game, GameTypes, State } from '../game/game';
import { recordFrames } from '../storage/frames';
import { nextState, type Transition } from '../storage/transition';
import { concession } from './advance';
import { rulesChanged, storedOf } from './checks';
import type { Match } from './match';
import { readMatch } from './read-match';
import { actionAt, asPlayed, opening, stateAfter } from './states';

/** A frame of a replay. */
export interface ReplayFrame<T extends GameTypes = GameTypes> extends Frame<T> {
  /** The actions so far, counting the one that it belongs to. 0 in the opening deal. */
  readonly moves: number;
}

/** The part of a match to show: its actions after `from`, up to `to`. */
export interface MoveRange {
  readonly deal: boolean;
  readonly from: number;
  readonly to: number;
}

/** The frames of the deal, of each action, and of a concession that follows the last. */
export function* framesByAction(
  game: Game,
  match: Match,
  viewer: Viewer,
  { deal, from, to }: MoveRange,
): Generator<{ readonly moves: number; readonly frames: readonly Frame[] }> {
  const engine = engineOf(game, ['frames', 'setupFrames']);
  let frames: readonly Frame[] = [];
  function record(transition: Transition): State {
    const recording = recordFrames(engine, viewer, transition);
    frames = recording.frames;
    return recording.state as unknown as State;
  }

  let state = deal
    ? asPlayed(game, match, 0, () => record(opening(game, match)))
    : stateAfter(game, match, from);
  if (deal) yield { moves: 0, frames };
  for (let index = from; index < to; index++) {
    const before = state;
    state = asPlayed(game, match, index + 1, () => {
      const action = actionAt(game, match, before, index);
      return record((observer) => nextState(engine, storedOf(before), action, observer));
    });
    yield { moves: index + 1, frames };
  }
  if (to < match.moves || match.conceded === null) return;
  const result = game.result(match.state);
  const ended = record(concession(engine, state, match.conceded, result?.winners));
  if (!isEqual(game.result(ended), result)) {
    refuseInput('invalid-state', rulesChanged(engine, match, 'conceded'));
  }
  yield { moves: to, frames };
}

/**
 * A viewer's frames for the actions after `from` (default: 0, which includes the opening deal), up
 * to `to` (default: all). They are made as they are asked for. Throws `invalid-viewer` or
 * `invalid-argument`.
 */
export function replay<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
  stretch: { readonly from?: number | undefined; readonly to?: number | undefined } = {},
): Iterable<ReplayFrame<T>> {
  const current = readMatch(game, match);
  const eyes = readViewer(viewer, current.options.players);
  const within = (least: number) => z.optional(integerFrom(least, current.moves));
  const { from = 0 } = readArguments(z.object({ from: within(0) }), stretch);
  const { to = current.moves } = readArguments(
    z.strictObject({ from: within(0), to: within(from) }),
    stretch,
  );
  const part = { deal: from === 0, from: from + 0, to };
  return {
    *[Symbol.iterator]() {
      for (const { moves, frames } of framesByAction(game, current, eyes, part)) {
        for (const frame of frames) yield { moves, ...frame } as ReplayFrame<T>;
      }
    },
  };
}
