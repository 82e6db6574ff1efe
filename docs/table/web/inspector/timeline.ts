// A game played out from its options and actions. It uses no match, whose checks would stop at the
// very faults that an author has come to look at.
import type { BaseAction, CommonOptions, Frame, Game, HostEvent, State, Viewer } from 'tapete';

export interface Script {
  /** With the seed. */
  readonly options: CommonOptions;
  readonly actions: readonly BaseAction[];
}

/** The table after the deal, or after one action. */
export interface Moment {
  readonly state: State;
  /** Those of the action. The deal has none here, as `setup` gives none. */
  readonly events: readonly HostEvent[];
  frames(viewer: Viewer): readonly Frame[];
}

export interface Timeline extends Script {
  readonly game: Game;
  /** One for the deal, and one for each action up to the first that fails. */
  readonly moments: readonly Moment[];
  /** Why the action after the last moment fails, if there is one. */
  readonly fault?: string;
}

export const describeError = (error: unknown): string =>
  error instanceof Error ? `${error.name}: ${error.message}` : String(error);

/** Frames are made once for each viewer. If that crashes, the log has a gap and the rest stands. */
function momentOf(
  state: State,
  events: readonly HostEvent[],
  makeFrames: (viewer: Viewer) => Frame[],
): Moment {
  const made = new Map<Viewer, Frame[]>();
  function frames(viewer: Viewer): Frame[] {
    try {
      if (!made.has(viewer)) made.set(viewer, makeFrames(viewer));
    } catch (error) {
      console.error(error);
      made.set(viewer, []);
    }
    return made.get(viewer) ?? [];
  }
  return { state, events, frames };
}

/** The timeline with these actions in place of all that came after moment `at`. */
export function branch(timeline: Timeline, at: number, more: readonly BaseAction[]): Timeline {
  const { game, options } = timeline;
  const actions = [...timeline.actions.slice(0, at), ...more];
  const moments = timeline.moments.slice(0, at + 1);
  const until = (fault?: string): Timeline => ({ game, options, actions, moments, fault });
  for (const action of more) {
    const { state } = moments[moments.length - 1];
    try {
      const outcome = game.step(state, action);
      if (!outcome.ok) return until(`Refused with ${outcome.error.code}: ${outcome.error.message}`);
      moments.push(
        momentOf(outcome.state, outcome.events, (viewer) => game.frames(state, action, viewer)),
      );
    } catch (error) {
      console.error(error);
      return until(`The rules threw ${describeError(error)}`);
    }
  }
  return until();
}

/** Throws whatever `setup` does. */
export function playOut(game: Game, { options, actions }: Script): Timeline {
  const deal = momentOf(game.setup(options), [], (viewer) => game.setupFrames(options, viewer));
  return branch({ game, options, actions: [], moments: [deal] }, 0, actions);
}
