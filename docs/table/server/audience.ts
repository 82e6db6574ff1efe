import type { Viewer } from 'tapete';
import type { Occupant } from './protocol';
import type { Table } from './table';

export interface Member {
  readonly viewer: Viewer;
  /** Whether they have asked for seats and feeds. */
  watching: boolean;
  /** They have taken a new seat, and have yet to show that its token has reached them. */
  unconfirmed: boolean;
  /** The latest revision that they have been sent. */
  sent?: unknown;
  /** The latest revision that they have animated. A client that never says is not waited for. */
  shown?: number;
  /** The revision at which they last asked for a rematch. */
  ready?: number;
}

/** Who is connected to one room. None of it is stored. */
export class Audience<Guest> {
  readonly members = new Map<Guest, Member>();
  /** When a player last came to a table that had none. */
  private attended = performance.now();
  private readonly departures = new Map<Viewer, number>();

  viewerOf(guest: Guest): Viewer {
    return this.members.get(guest)?.viewer ?? 'spectator';
  }

  holderOf(player: number): Guest | undefined {
    return [...this.members.keys()].find((guest) => this.viewerOf(guest) === player);
  }

  add(guest: Guest, member: Member): void {
    if (this.players().length === 0) this.attended = performance.now();
    this.members.set(guest, member);
  }

  remove(guest: Guest): void {
    this.departures.set(this.viewerOf(guest), performance.now());
    this.members.delete(guest);
  }

  /** An absence counts only while another player is there to be kept waiting. */
  missedSince(player: number): number {
    return Math.max(this.departures.get(player) ?? 0, this.attended);
  }

  /** The players whose screens have yet to reach that revision. */
  behind(revision: number): number[] {
    return this.players(({ shown = revision }) => shown < revision);
  }

  /** The players who want a rematch of the game that ended at that revision. */
  ready(revision: number): number[] {
    return this.players(({ ready }) => ready === revision);
  }

  /** The connected players, or those of them who pass a test. */
  players(test: (member: Member) => boolean = () => true): number[] {
    return [...this.members.values()].flatMap((member) =>
      member.viewer !== 'spectator' && test(member) ? member.viewer : [],
    );
  }

  /** The players who have a seat and no connection. */
  away(table: Table): number[] {
    return this.occupants(table).flatMap((at, player) => (at?.presence === 'away' ? player : []));
  }

  occupants(table: Table): (Occupant | null)[] {
    return table.seats.map((seat, player) => {
      if (!seat || (seat.left && !table.started)) return null;
      if (seat.left) return { name: seat.name, presence: 'left' };
      return { name: seat.name, presence: this.holderOf(player) ? 'here' : 'away' };
    });
  }
}
