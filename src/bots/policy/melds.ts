// How a card goes with the player's hand, in games of sets and runs.
import { NO_CARD } from './card-traits';
import type { Observation } from './observation';

const IN_SET = 1;
const IN_RUN = 2;

function holds({ held }: Observation, card: number): boolean {
  return card !== NO_CARD && held[card] > 0;
}

function unseen(seen: Observation, card: number): number {
  return card === NO_CARD ? 0 : seen.unseen[card];
}

/** The other cards of its rank in the hand. */
export function matesOf(seen: Observation, card: number): number {
  return seen.heldOfRank[seen.traits.rank[card]] - Math.min(1, seen.held[card]);
}

/** A bit for each of the two cards below it in its suit, and the two above, that is in the hand. */
export function neighboursOf(seen: Observation, card: number): number {
  const { traits } = seen;
  return (
    Number(holds(seen, traits.neighbour(card, -2))) |
    (Number(holds(seen, traits.neighbour(card, -1))) << 1) |
    (Number(holds(seen, traits.neighbour(card, 1))) << 2) |
    (Number(holds(seen, traits.neighbour(card, 2))) << 3)
  );
}

/** A bit if it makes three of a kind with the hand, and another if it makes a run of three. */
export function meldsOf(mates: number, neighbours: number): number {
  return (mates >= 2 ? IN_SET : 0) | (neighbours & (neighbours >> 1) ? IN_RUN : 0);
}

/** How many unseen cards would make a set or a run of it and one other card of the hand. */
export function outsOf(seen: Observation, card: number, mates: number, neighbours: number): number {
  const { traits } = seen;
  let outs = 0;
  if (mates > 0) for (const other of traits.ofRank[traits.rank[card]]) outs += seen.unseen[other];
  if (neighbours & 0b0010) outs += unseen(seen, traits.neighbour(card, -2));
  if (neighbours & 0b0101) outs += unseen(seen, traits.neighbour(card, -1));
  if (neighbours & 0b1010) outs += unseen(seen, traits.neighbour(card, 1));
  if (neighbours & 0b0100) outs += unseen(seen, traits.neighbour(card, 2));
  return outs;
}
