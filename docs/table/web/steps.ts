import type { BaseView, GameTypes } from 'tapete';
import type { Past, StandIn, TableFeed } from '../server/protocol';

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
  /** On a view alone: how the game before ended, if the viewer was away for the rematch. */
  readonly missedEnd?: T['view'];
}

/** In mid-action, nobody is to move. */
export const endsMove = (view: BaseView): boolean =>
  view.activePlayers.length > 0 || view.result !== null;

export function stepsIn({ frames, standIns }: Past, previous?: Step): Step[] {
  return frames.map((frame, index) => {
    const before = (frames[index - 1] ?? previous)?.view;
    const moves = before && endsMove(before) ? before.moves : undefined;
    return { ...frame, standIn: standIns.find(({ after }) => after === moves) };
  });
}

export function stepsOf(feed: TableFeed, previous: Step | undefined): Step[] {
  const { view, frames, revision, standIns, missedEnd } = feed;
  if (frames.length === 0) {
    return [{ event: null, view, revision, missed: standIns.length, missedEnd }];
  }
  const steps = stepsIn(feed, previous);
  return steps.map((step, index) => (index === steps.length - 1 ? { ...step, revision } : step));
}

/** The cards that have been revealed to every player in one move, up to the step at `index`. */
export function revealedInMove(steps: readonly Step[], index: number): unknown[] {
  const revealed: unknown[] = [];
  for (let at = index; at >= 0 && (at === index || !endsMove(steps[at].view)); at--) {
    const { event, view } = steps[at];
    const { cards = [], audience } = (event ?? {}) as { cards?: unknown[]; audience?: number[] };
    if (audience?.length === view.options.players) revealed.push(...cards);
  }
  return revealed;
}
