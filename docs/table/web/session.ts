// All that the open source has said. The components draw this and nothing else.
import type { GameTypes, PlainError } from 'tapete';
import { create } from 'zustand';
import type { Status } from '../server/client';
import type { Countdown, Occupant, TableFeed } from '../server/protocol';
import { clearTabGame } from './kept-games';
import { type Link, showLobby, showTable } from './link';
import type { Opener, Source, SourceListener } from './sources/source';
import { type Step, stepsIn, stepsOf } from './steps';

/** The part of the lobby that asked for a table, and so shows why it did not open. */
export type Asker = 'kept' | 'local' | 'online';

export interface RunningCountdown extends Countdown {
  /** When it arrived, as `performance.now()` counts. */
  readonly heard: number;
}

interface Session {
  readonly source: Source | null;
  /** Counts the tables opened, so that each can start with fresh components. */
  readonly sitting: number;
  readonly opening: boolean;
  /** Why the latest table did not open. */
  readonly failure: { readonly error: Error; readonly asker: Asker } | null;
  /** A table whose link was opened, where this browser has no seat. */
  readonly invitation: Link | null;
  /** The revision at which the game on show was dealt, or `null` before the deal. */
  readonly opened: number | null;
  readonly steps: readonly Step[];
  /** The index of the step that the animation has got to. The player knows of none beyond it. */
  readonly reached: number;
  /** Counts the times that the steps have been replaced by a past, as after an undo. */
  readonly retellings: number;
  readonly undoable: boolean;
  readonly occupants: readonly (Occupant | null)[];
  readonly countdown: RunningCountdown | null;
  /** The players who have asked for a rematch. */
  readonly ready: readonly number[];
  readonly status: Status;
  /** Why the status is `closed`. */
  readonly cause: Error | null;
  /** Whether the game would outlast a reload. */
  readonly kept: boolean;
  /** An action has been sent and not yet answered. */
  readonly sending: boolean;
  readonly refusal: PlainError | null;
  /** The player is being asked whether they mean to leave. */
  readonly leaving: boolean;
}

const NO_TABLE: Omit<Session, 'sitting' | 'invitation'> = {
  source: null,
  opening: false,
  failure: null,
  opened: null,
  steps: [],
  reached: 0,
  retellings: 0,
  undoable: false,
  occupants: [],
  countdown: null,
  ready: [],
  status: 'online',
  cause: null,
  kept: true,
  sending: false,
  refusal: null,
  leaving: false,
};

export const useSession = create<Session>(() => ({ ...NO_TABLE, sitting: 0, invitation: null }));
const set = useSession.setState;

let visit = new AbortController();

function closeSource(): void {
  visit.abort();
  visit = new AbortController();
  set(NO_TABLE);
}

/** Keeps the game, to be resumed. */
export function goToLobby(invitation: Link | null = null): void {
  closeSource();
  clearTabGame();
  showLobby(invitation ?? undefined);
  set({ invitation });
}

export function giveUp(): void {
  useSession.getState().source?.giveUp?.();
  goToLobby();
}

export const askToLeave = (leaving: boolean): void => set({ leaving });

export const reach = (reached: number): void => set({ reached });

/** A past is old news, and is not animated. Nor is anything before a reset. */
function afterFeed(session: Session, feed: TableFeed): Partial<Session> {
  const goesOn = !feed.past && session.opened === feed.opened;
  const before = goesOn ? session.steps : feed.past ? stepsIn(feed.past) : [];
  const oldNews = goesOn ? session.reached : Math.max(0, before.length - 1);
  return {
    opened: feed.opened,
    steps: [...before, ...stepsOf(feed, before.at(-1))],
    reached: feed.reset ? before.length : oldNews,
    retellings: session.retellings + (feed.past ? 1 : 0),
    sending: false,
    refusal: null,
  };
}

/** A source that has been closed has no more say. */
function listenUntil(signal: AbortSignal): SourceListener {
  const update: typeof set = (change: Parameters<typeof set>[0]) => signal.aborted || set(change);
  return {
    feed: (feed) => update((session) => afterFeed(session, feed)),
    seats: ({ occupants, countdown, ready }) =>
      update({
        occupants,
        ready,
        countdown: countdown && { ...countdown, heard: performance.now() },
      }),
    refused: (refusal) => update({ refusal, sending: false }),
    status: (status, cause) => update({ status, cause: cause ?? null }),
    kept: (kept) => update({ kept }),
    undoable: (undoable) => update({ undoable }),
  };
}

export async function sit(open: Opener, asker: Asker): Promise<void> {
  closeSource();
  const { signal } = visit;
  set({ opening: true });
  try {
    const source = await open(listenUntil(signal), signal);
    if (signal.aborted) return;
    showTable(source.link, source.key);
    set(({ sitting }) => ({ source, sitting: sitting + 1, opening: false, invitation: null }));
  } catch (thrown) {
    if (signal.aborted) return;
    goToLobby(asker === 'online' ? useSession.getState().invitation : null);
    set({ failure: { error: thrown instanceof Error ? thrown : new Error(`${thrown}`), asker } });
  }
}

export const dismissRefusal = (): void => set({ refusal: null });

export function send(action: GameTypes['action']): void {
  set({ sending: true, refusal: null });
  useSession.getState().source?.act(action);
}
