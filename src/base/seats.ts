import { fail } from './fail';

/**
 * Who is looking: a player's seat number, or `'spectator'`, who sees only what every player sees.
 */
export type Viewer = number | 'spectator';

/** The seat to the left of `player`: one up, wrapping round. */
export function nextSeat(player: number, players: number): number {
  return player + 1 < players ? player + 1 : 0;
}

/** Every seat, clockwise from `first`. */
export function seatsFrom(first: number, players: number): number[] {
  const seats: number[] = [];
  for (let seat = first; seats.length < players; seat = nextSeat(seat, players)) seats.push(seat);
  return seats;
}

/** A list with an entry for each player. */
export function bySeat<Entry>(players: number, entry: (player: number) => Entry): Entry[] {
  const entries: Entry[] = [];
  for (let player = 0; player < players; player++) entries.push(entry(player));
  return entries;
}

function bestSeats(
  scores: readonly number[],
  seats: readonly number[] | undefined,
  sign: 1 | -1,
): number[] {
  let best: number[] = [];
  let most = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < (seats ?? scores).length; index++) {
    const seat = seats ? seats[index] : index;
    const merit = sign * scores[seat];
    if (merit === most) best.push(seat);
    else if (merit > most) {
      most = merit;
      best = [seat];
    }
  }
  return best;
}

/** The seats, among `seats` (default: all), that have the highest score. */
export function highestSeats(scores: readonly number[], seats?: readonly number[]): number[] {
  return bestSeats(scores, seats, 1);
}

/** The seats, among `seats` (default: all), that have the lowest score. */
export function lowestSeats(scores: readonly number[], seats?: readonly number[]): number[] {
  return bestSeats(scores, seats, -1);
}

export function readViewer(viewer: unknown, players: number): Viewer {
  if (viewer === 'spectator') return viewer;
  if (typeof viewer === 'number' && Number.isInteger(viewer) && viewer >= 0 && viewer < players) {
    // Adding 0 turns -0 into 0.
    return viewer + 0;
  }
  fail('invalid-viewer', {});
}
