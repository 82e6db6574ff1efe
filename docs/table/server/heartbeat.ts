import type { Room } from '@colyseus/sdk';

const QUIET_MS = 3000;
const ANSWER_MS = 4000;

export interface Heartbeat {
  /** Any message shows that the connection is alive. */
  heard(): void;
  stop(): void;
}

/** Finds out that a connection has stalled, which a WebSocket can take minutes to report. */
export function heartbeat(room: Room, onStall: () => void): Heartbeat {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  // The wait starts with the ping, so a tab whose timers run late raises no false alarm.
  function ask(): void {
    timer = setTimeout(onStall, ANSWER_MS);
    room.ping(heard);
  }
  function heard(): void {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(ask, QUIET_MS);
  }
  heard();
  return {
    heard,
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
