import type { Viewer } from 'tapete';
import type { Audience } from './audience';
import type { Pace } from './host';
import type { Countdown, StandIn } from './protocol';
import type { Table } from './table';

/** A move that the server will make at a given time, unless the player gets there first. */
export interface DueMove {
  readonly player: number;
  readonly cause: StandIn['cause'] | 'bot';
  /** As `performance.now()` counts. */
  readonly at: number;
  /** Whether the wait is for a person, and so worth counting down. */
  readonly timed: boolean;
}

interface Turn {
  /** The revision at which it came. */
  readonly since: number;
  readonly came: number;
  /** When it was on the player's screen. */
  offered?: number;
}

/** Times each player's turn on its own, so that one simultaneous move gives the others no longer. */
export class TurnClock<Guest> {
  private readonly turns = new Map<number, Turn>();
  private restarted = 0;

  constructor(
    private readonly pace: Pace,
    private readonly audience: Audience<Guest>,
  ) {}

  /** Gives everybody their whole time again. */
  restart(): void {
    this.turns.clear();
    this.restarted = performance.now();
  }

  /** The earliest first. */
  dueMoves(table: Table): DueMove[] {
    if (!table.started) return [];
    return table.match.waitingSince
      .flatMap((since, player) =>
        since === null ? [] : (this.dueMove(table, player, since) ?? []),
      )
      .sort((first, second) => first.at - second.at);
  }

  /** The viewer's own, if they have one, or else the first to run out. */
  countdown(dueMoves: readonly DueMove[], viewer: Viewer): Countdown | null {
    const timed = dueMoves.filter(({ timed }) => timed);
    const due = timed.find(({ player }) => player === viewer) ?? timed.at(0);
    if (!due) return null;
    const msLeft = Math.max(0, Math.round(due.at - performance.now()));
    return { player: due.player, msLeft, msAllowed: this.pace.turnMs };
  }

  private dueMove(table: Table, player: number, since: number): DueMove | undefined {
    const { turnMs, botMs, awayMs, catchUpMs } = this.pace;
    const now = performance.now();
    const known = this.turns.get(player);
    const turn: Turn = known?.since === since ? known : { since, came: now };
    this.turns.set(player, turn);

    // Neither a bot nor the clock runs ahead of the animations.
    const behind = this.audience.behind(since);
    const caughtUp = turn.came + catchUpMs;
    if (!behind.includes(player)) turn.offered ??= Math.min(now, caughtUp);
    const deadline = (turn.offered ?? caughtUp) + turnMs;
    const botReady = Math.max(turn.came + botMs, behind.length > 0 ? caughtUp : 0);

    const occupants = this.audience.occupants(table);
    const presence = occupants[player]?.presence;
    if (presence === 'here') return { player, cause: 'late', at: deadline, timed: true };
    if (presence !== 'away')
      return { player, cause: presence ?? 'bot', at: botReady, timed: false };

    // With no player kept waiting, the game can wait too.
    if (!occupants.some((occupant) => occupant?.presence === 'here')) {
      this.turns.delete(player);
      return undefined;
    }
    const givenUp = Math.max(this.audience.awaySince(player), this.restarted) + awayMs;
    const at = Math.min(deadline, Math.max(givenUp, botReady));
    return { player, cause: 'away', at, timed: givenUp > now };
  }
}
