import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import type { Viewer } from '../base/seats';
import type { Frame, Game, GameTypes } from '../game/game';
import { FEED_WINDOW, type Match } from './match';
import { readMatch } from './read-match';
import { framesByAction, type MoveRange } from './replay';
import { ifReplayable } from './states';

/** In characters of JSON, roughly. */
const MAX_FRAMES_LENGTH = 1_000_000;

/** The frames of one action are much alike, but for the last, which has the legal actions. */
function lengthOf(frames: readonly Frame[]): number {
  const lengthAt = (index: number): number => JSON.stringify(frames.at(index) ?? null).length;
  return lengthAt(-1) + (frames.length > 1 ? lengthAt(0) * (frames.length - 1) : 0);
}

/** The viewer's frames for those actions, unless they are too much to send. */
function framesIn(game: Game, match: Match, viewer: Viewer, range: MoveRange): Frame[] | undefined {
  const all: Frame[] = [];
  let length = 0;
  for (const { frames } of framesByAction(game, match, viewer, range)) {
    for (const frame of frames) all.push(frame);
    // The usual feed, of one action with a frame or two, is not worth measuring.
    if (range.to - range.from > 1 || all.length > 2) length += lengthOf(frames);
    if (length > MAX_FRAMES_LENGTH) return undefined;
  }
  return all;
}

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
 * a rewind, if the frames would come to about 1 MB, or if the rules have changed so that they cannot
 * be made again, the feed is a reset. Throws `invalid-viewer`.
 */
export function feed<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
  from: { readonly since?: unknown } = {},
): Feed<T> {
  if (typeof from !== 'object')
    refuseInput('invalid-argument', invalid('from', 'must be { since }'));
  const current = readMatch(game, match);
  const { revision, moves, opened } = current;
  const view = game.view(current.state, viewer);
  const reset = { revision, view, frames: [], reset: true };
  const since = Number.isInteger(from?.since) ? (from.since as number) : -1;
  const missed = revision - Math.max(since, opened) - (current.conceded === null ? 0 : 1);
  if (since < current.rewound || since > revision || missed > FEED_WINDOW) return reset;
  // The game before a rematch is gone, so only its last revision leads to the new deal.
  if (since > 0 && since < opened - 1) return reset;
  if (since === revision) return { ...reset, reset: false };

  const range = { deal: since < opened, from: moves - missed, to: moves };
  const frames = ifReplayable(() => framesIn(game, current, view.viewer, range));
  return frames ? { revision, view, frames: frames as Frame<T>[], reset: false } : reset;
}
