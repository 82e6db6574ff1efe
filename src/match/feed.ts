import type { Frame, Game, GameTypes } from '../core/game';
import { refuseInput } from '../core/input';
import type { Viewer } from '../core/seats';
import { turnAt } from './history';
import { FEED_WINDOW, type Match, OPENING_REVISION } from './match';
import { readMatch } from './read-match';
import { replay } from './replay';

/** The one payload that a host sends to a viewer. */
export interface Feed<T extends GameTypes = GameTypes> {
  /** What the client sends back, with its next action and as its next `since`. */
  readonly revision: number;
  readonly view: T['view'];
  /** What has happened after revision `since`, in order. */
  readonly frames: readonly Frame<T>[];
  /** True when there are no frames to lead from `since` to the view: just show the view. */
  readonly reset: boolean;
}

/**
 * What a viewer needs to catch up. `since` is the last revision that they saw, untrusted; 0 is the
 * table before the opening deal. If it is missing, invalid, more than 20 actions old or from before
 * a rewind, the feed is a reset. Throws `invalid-viewer`.
 */
export function feed<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
  from: { readonly since?: unknown } = {},
): Feed<T> {
  if (typeof from !== 'object') {
    refuseInput('invalid-argument', {
      field: 'from',
      problem: 'invalid',
      rule: 'must be { since }',
    });
  }
  const current = readMatch(game, match);
  const { revision, moves } = current;
  const view = game.view(current.state, viewer);
  const since = Number.isInteger(from?.since) ? (from.since as number) : -1;
  const missed = revision - Math.max(since, OPENING_REVISION);
  if (since < current.rewound || missed < 0 || missed > FEED_WINDOW) {
    return { revision, view, frames: [], reset: true };
  }

  const frames = since < OPENING_REVISION ? game.setupFrames(current.options, viewer) : [];
  let state = replay(game, current, moves - missed);
  for (let index = moves - missed; index < moves; index++) {
    const { action } = turnAt(current.history, index);
    frames.push(...game.frames(state, action, viewer));
    if (index + 1 < moves) state = game.reduce(state, action);
  }
  return { revision, view, frames, reset: false };
}
