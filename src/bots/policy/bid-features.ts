// Describes a number in a game of tricks as a bid, by how it compares with a count of the hand.
// A round has one bid and many cards, so self-play alone learns little more than the average bid.
import { sum } from '../../base/result';
import { clip, key, key3, tags } from './keys';
import type { Scene } from './scene';

const TAG = /* @__PURE__ */ tags('overbid', 'overLength');
/** Each lower card of a suit lets a high one wait out this many higher ones. */
const GUARD = 0.75;
/** In halves of a trick. */
const WIDEST_GAP = 7;

/** A rough count. Training learns how far off it is. */
export function likelyTricks({ seen, standings }: Scene): number {
  const { layout, hand } = seen;
  const { order, out, outBelow, heldBelow, held, trumps } = standings;
  const unplayed = sum(out.slice(0, order.suits.length));
  const dealt = Math.min(1, (hand.length * (layout.players - 1)) / Math.max(1, unplayed));
  let tricks = 0;
  for (const card of hand) {
    const higher = dealt * (out[order.suit[card]] - outBelow[card]);
    tricks += Math.max(0, 1 - higher / (1 + GUARD * heldBelow[card]));
  }
  if (trumps < 0) return tricks;
  return tricks + Math.max(0, held[trumps] - (dealt * out[trumps]) / (layout.players - 1)) / 2;
}

export function describeBid(scene: Scene, role: number, bid: number, likely: number): void {
  const { standings, out } = scene;
  out.add(key3(role, TAG.overbid, Math.round(clip(2 * (bid - likely), -WIDEST_GAP, WIDEST_GAP))));
  // Until play begins, nothing need say which suit is trumps.
  for (let suit = 0; standings.trumps < 0 && suit < standings.order.suits.length; suit++) {
    const gap = Math.round(bid - likely - standings.held[suit] / 2);
    out.addDirect(key3(key(role, TAG.overLength), suit, gap));
  }
}
