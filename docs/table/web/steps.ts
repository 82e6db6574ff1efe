import type { BaseView, GameTypes } from 'tapete';
import type { StandIn, TableFeed } from '../server/protocol';

/** A frame, or the view alone where a feed had no frames to lead up to it. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly event: T['event'] | null;
  readonly view: T['view'];
  /** On the last step of a feed. */
  readonly revision?: number;
  /** On the first step of a move that the server made for a person. */
  readonly standIn?: StandIn;
  /** On a view alone: how many moves were made for the viewer since their own last. */
  readonly missed?: number;
}

/** In mid-action, nobody is to move. */
export const endsMove = (view: BaseView): boolean =>
  view.activePlayers.length > 0 || view.result !== null;

export function stepsOf(feed: TableFeed, previous: Step | undefined): Step[] {
  const { reset, view, frames, revision, standIns } = feed;
  if (reset) return [{ event: null, view, revision, missed: standIns.length }];
  return frames.map((frame, index) => {
    const before = (frames[index - 1] ?? previous)?.view;
    const moves = before && endsMove(before) ? before.moves : undefined;
    return {
      ...frame,
      standIn: standIns.find(({ after }) => after === moves),
      revision: index === frames.length - 1 ? revision : undefined,
    };
  });
}
