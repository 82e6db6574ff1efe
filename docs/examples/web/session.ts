// All that the open source has said. The components draw this and nothing else.
import type { GameTypes, PlainError } from 'tapete';
import { create } from 'zustand';
import type { Status } from '../server/client';
import type { Seats } from '../server/protocol';
import type { Opener, Source } from './sources/source';

/** A frame, or the view alone where a feed had no frames to lead up to it. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly event: T['event'] | null;
  readonly view: T['view'];
}

interface Session {
  readonly source: Source | null;
  /** Counts the tables opened, so that each can start with fresh components. */
  readonly sitting: number;
  readonly opening: boolean;
  /** Why the latest table did not open. */
  readonly failure: Error | null;
  readonly steps: readonly Step[];
  readonly seats: Seats;
  readonly status: Status;
  /** An action has been sent and not yet answered. */
  readonly sending: boolean;
  readonly refusal: PlainError | null;
}

const NO_TABLE: Omit<Session, 'sitting'> = {
  source: null,
  opening: false,
  failure: null,
  steps: [],
  seats: { names: [], started: false, deadline: null },
  status: 'online',
  sending: false,
  refusal: null,
};

export const useSession = create<Session>(() => ({ ...NO_TABLE, sitting: 0 }));
const set = useSession.setState;

function append(more: readonly Step[]): void {
  set(({ steps }) => ({ steps: [...steps, ...more], sending: false, refusal: null }));
}

export function leave(): void {
  useSession.getState().source?.leave();
  set(NO_TABLE);
}

export async function sit(open: Opener): Promise<void> {
  leave();
  set({ opening: true });
  try {
    const source = await open({
      past: append,
      feed: ({ reset, view, frames }) => append(reset ? [{ event: null, view }] : frames),
      seats: (seats) => set({ seats }),
      refused: (refusal) => set({ refusal, sending: false }),
      status: (status) => set({ status }),
    });
    set(({ sitting }) => ({ source, sitting: sitting + 1, opening: false }));
  } catch (error) {
    set({ ...NO_TABLE, failure: error instanceof Error ? error : new Error(String(error)) });
  }
}

export function send(action: GameTypes['action']): void {
  set({ sending: true, refusal: null });
  useSession.getState().source?.act(action);
}
