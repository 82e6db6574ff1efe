import { type Game, seatsFrom, type Viewer } from 'tapete';
import type { Audience } from './audience';
import type { Pace } from './host';
import { hasOptionalAction, optionalTypes } from './optional-actions';
import type { Countdown, StandIn } from './protocol';
import { isOver, type Table } from './table';

/** What the server will do for a player at a given time, unless somebody gets there first. */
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
  /** When it was on the screens that it is for. */
  offered?: number;
}

/** One revision's chance to take an optional action. */
interface Opening extends Turn {
  /** Whether the phase has any. Everybody knows that. */
  readonly isOpen: boolean;
  /** The players who have one, which may be a secret. */
  readonly holders: readonly number[];
  /** The bots who have let it go by. */
  readonly declined: Set<number>;
}

/** Times each player's turn on its own, so that one simultaneous move gives the others no longer. */
export class TurnClock<Guest> {
  private readonly turns = new Map<number, Turn>();
  private opening?: Opening;
  private restarted = 0;

  constructor(
    private readonly game: Game,
    private readonly pace: Pace,
    private readonly audience: Audience<Guest>,
  ) {}

  /** Gives everybody their whole time again. */
  restart(): void {
    this.turns.clear();
    this.opening = undefined;
    this.restarted = performance.now();
  }

  /** A bot has had its chance of an optional action, and has not taken it. */
  decline(player: number): void {
    this.opening?.declined.add(player);
  }

  /** The earliest first. Once the game is over, the one that may be due is the rematch. */
  dueMoves(table: Table): DueMove[] {
    if (!table.started) return [];
    if (isOver(table)) return this.rematch(table);
    const awaited = table.match.waitingSince.flatMap((since, player) =>
      since === null ? [] : (this.dueMove(table, player, since) ?? []),
    );
    return [...this.interjections(table), ...awaited].sort((first, second) => first.at - second.at);
  }

  /** The viewer's own, if they have one, or else the first to run out. */
  countdown(dueMoves: readonly DueMove[], viewer: Viewer): Countdown | null {
    const timed = dueMoves.filter(({ timed }) => timed);
    const due = timed.find(({ player }) => player === viewer) ?? timed.at(0);
    if (!due) return null;
    const msLeft = Math.max(0, Math.round(due.at - performance.now()));
    return { player: due.player, msLeft, msAllowed: this.pace.turnMs };
  }

  /** When the others stop waiting for a player who has no connection. */
  private givenUp(player: number): number {
    return Math.max(this.audience.missedSince(player), this.restarted) + this.pace.awayMs;
  }

  /** It takes every connected player, and waits for an absent one as it would for their move. */
  private rematch(table: Table): DueMove[] {
    const { audience } = this;
    const ready = audience.ready(table.match.revision);
    if (ready.length === 0 || ready.length < audience.players().length) return [];
    const [last] = audience.away(table).sort((a, b) => this.givenUp(b) - this.givenUp(a));
    if (last === undefined) return [{ player: ready[0], cause: 'bot', at: 0, timed: false }];
    return [{ player: last, cause: 'away', at: this.givenUp(last), timed: true }];
  }

  private openingOf({ match: { state, revision }, seats }: Table): Opening {
    if (this.opening?.since === revision) return this.opening;
    const { game } = this;
    const inPhase = () => optionalTypes(game, game.view(state, 'spectator').phase).length > 0;
    const isOpen = optionalTypes(game).length > 0 && inPhase();
    const holders = [...seats.keys()].filter(
      (player) => isOpen && hasOptionalAction(game, game.view(state, player)),
    );
    const came = performance.now();
    this.opening = { since: revision, came, isOpen, holders, declined: new Set() };
    return this.opening;
  }

  /** With anybody else there, a pause only for a player who holds the card would give it away. */
  private leavesTime({ isOpen, holders }: Opening): boolean {
    const isWatched = this.audience.members.size > 1;
    return (
      isOpen && this.audience.players().some((player) => isWatched || holders.includes(player))
    );
  }

  /** Bots do not run ahead of the animations, and leave people time for an optional action. */
  private botReady(table: Table, turn: Turn): number {
    const { botMs, catchUpMs, optionalMs } = this.pace;
    const opening = this.openingOf(table);
    const { since, came } = opening.isOpen ? opening : turn;
    const caughtUp = came + catchUpMs;
    const isBehind = this.audience.behind(since).length > 0;
    const ready = Math.max(came + botMs, isBehind ? caughtUp : 0);
    if (!this.leavesTime(opening)) return ready;
    if (!isBehind) opening.offered ??= Math.min(performance.now(), caughtUp);
    return Math.max(ready, (opening.offered ?? caughtUp) + optionalMs);
  }

  /** Each bot that is not awaited has one chance at each revision, clockwise from who is. */
  private interjections(table: Table): DueMove[] {
    const { seats, match } = table;
    const opening = this.openingOf(table);
    const isAwaited = (player: number) => match.waitingSince[player] !== null;
    const isBot = (player: number) => seats[player]?.left ?? true;
    return seatsFrom([...seats.keys()].findIndex(isAwaited), seats.length)
      .filter((player) => isBot(player) && !isAwaited(player))
      .filter((player) => opening.holders.includes(player) && !opening.declined.has(player))
      .map((player) => {
        const cause = seats[player] ? 'left' : 'bot';
        return { player, cause, at: this.botReady(table, opening), timed: false };
      });
  }

  private dueMove(table: Table, player: number, since: number): DueMove | undefined {
    const { turnMs, catchUpMs } = this.pace;
    const now = performance.now();
    const known = this.turns.get(player);
    const turn: Turn = known?.since === since ? known : { since, came: now };
    this.turns.set(player, turn);

    // The clock does not run ahead of the player's animations.
    const caughtUp = turn.came + catchUpMs;
    if (!this.audience.behind(since).includes(player)) turn.offered ??= Math.min(now, caughtUp);
    const deadline = (turn.offered ?? caughtUp) + turnMs;
    const botReady = this.botReady(table, turn);

    const presence = this.audience.occupants(table)[player]?.presence;
    if (presence === 'here') return { player, cause: 'late', at: deadline, timed: true };
    if (presence !== 'away')
      return { player, cause: presence ?? 'bot', at: botReady, timed: false };

    // With no player kept waiting, the game can wait too.
    if (this.audience.players().length === 0) {
      this.turns.delete(player);
      return undefined;
    }
    const givenUp = this.givenUp(player);
    const at = Math.min(deadline, Math.max(givenUp, botReady));
    return { player, cause: 'away', at, timed: givenUp > now };
  }
}
