import * as z from 'zod/mini';
import { readArguments } from '../base/input';
import { integerFrom } from '../base/ranges';
import { readViewer, type Viewer } from '../base/seats';
import { engineOf } from '../game/engine-of';
import type { Frame, Game, GameTypes } from '../game/game';
import { recordFrames } from '../storage/frames';
import { concession } from './advance';
import { turnAt } from './history';
import type { Match } from './match';
import { readMatch } from './read-match';
import { asPlayed, opening, playTurn, stateAfter } from './states';

/** A frame of a replay. */
export interface ReplayFrame<T extends GameTypes = GameTypes> extends Frame<T> {
  /** The actions so far, counting the one that it belongs to. 0 in the opening deal. */
  readonly moves: number;
}

/** The part of a match to show: its actions after `from`, up to `to`. */
export interface Stretch {
  readonly deal: boolean;
  readonly from: number;
  readonly to: number;
}

/** The frames of the deal, of each action, and of a concession that follows the last. */
export function* scenesOf(
  game: Game,
  match: Match,
  viewer: Viewer,
  { deal, from, to }: Stretch,
): Generator<{ readonly moves: number; readonly frames: readonly Frame[] }> {
  const engine = engineOf(game);
  if (deal) {
    const { frames, state } = recordFrames(engine, viewer, opening(game, match));
    asPlayed(game, match, 0, () => state);
    yield { moves: 0, frames };
  }
  let state = stateAfter(game, match, from);
  for (let index = from; index < to; index++) {
    const before = state;
    state = playTurn(game, match, before, index);
    yield {
      moves: index + 1,
      frames: game.frames(before, turnAt(match.history, index).action, viewer),
    };
  }
  if (to < match.moves || match.conceded === null) return;
  yield {
    moves: to,
    frames: recordFrames(engine, viewer, concession(engine, state, match.conceded)).frames,
  };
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
  return {
    *[Symbol.iterator]() {
      for (const { moves, frames } of scenesOf(game, current, eyes, {
        deal: from === 0,
        from,
        to,
      })) {
        for (const frame of frames) yield { moves, ...frame } as ReplayFrame<T>;
      }
    },
  };
}
