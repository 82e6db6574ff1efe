// A set of players, as a bit for each seat. A spectator belongs to the set that has them all.
import type { Viewer } from './seats';

export type Audience = number;

export const MAX_PLAYERS = 30;
export const NOBODY: Audience = 0;

export function everyone(players: number): Audience {
  return (1 << players) - 1;
}

export function only(viewer: Viewer, players: number): Audience {
  return viewer === 'spectator' ? everyone(players) : 1 << viewer;
}

export function audienceOf(seats: readonly number[]): Audience {
  return seats.reduce((audience, seat) => audience | (1 << seat), NOBODY);
}

/** Whether every one of `part` is in the audience. */
export function covers(audience: Audience, part: Audience): boolean {
  return (audience & part) === part;
}

export function seatsIn(audience: Audience, players: number): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < players; seat++) if (covers(audience, 1 << seat)) seats.push(seat);
  return seats;
}

export function viewersIn(audience: Audience, players: number): Viewer[] {
  const viewers: Viewer[] = seatsIn(audience, players);
  if (viewers.length === players) viewers.push('spectator');
  return viewers;
}
