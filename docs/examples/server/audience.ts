import type { Viewer } from 'tapete';
import type { Occupant } from './protocol';
import type { Table } from './table';

export interface Member {
  readonly viewer: Viewer;
  /** Whether they have asked for seats and feeds. */
  watching: boolean;
  /** The latest revision that they have been sent. */
  sent?: unknown;
  /** The latest revision that they have animated. A client that never says is not waited for. */
  shown?: number;
}

/** Who is connected to one room. None of it is stored. */
export class Audience<Guest> {
  readonly members = new Map<Guest, Member>();
  private readonly opened = performance.now();
  private readonly departures = new Map<Viewer, number>();

  viewerOf(guest: Guest): Viewer {
    return this.members.get(guest)?.viewer ?? 'spectator';
  }

  holderOf(player: number): Guest | undefined {
    return [...this.members.keys()].find((guest) => this.viewerOf(guest) === player);
  }

  remove(guest: Guest): void {
    this.departures.set(this.viewerOf(guest), performance.now());
    this.members.delete(guest);
  }

  awaySince(player: number): number {
    return this.departures.get(player) ?? this.opened;
  }

  /** The players whose screens have yet to reach that revision. */
  behind(revision: number): number[] {
    return [...this.members.values()].flatMap(({ viewer, shown = revision }) =>
      viewer !== 'spectator' && shown < revision ? viewer : [],
    );
  }

  occupants({ seats, started }: Table): (Occupant | null)[] {
    return seats.map((seat, player) => {
      if (!seat) return null;
      if (seat.left) return started ? { name: seat.name, presence: 'left' } : null;
      return { name: seat.name, presence: this.holderOf(player) ? 'here' : 'away' };
    });
  }
}
