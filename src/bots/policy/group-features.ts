// Describes what the several cards of one action have in common, and what they leave of the hand.
import { key, key3, tags } from './keys';
import type { Scene } from './scene';

const TAG = /* @__PURE__ */ tags('group', 'marked', 'pips', 'emptied');

export function describeGroup(scene: Scene, role: number, cards: readonly number[]): void {
  const { traits, fields, out } = scene;
  let pips = 0;
  let allMarked = true;
  for (const card of cards) {
    pips += traits.pips[card];
    allMarked &&= fields.rankMarks[traits.rank[card]] !== 0;
  }
  out.add(key3(key(role, TAG.group), cards.length, formOf(scene, cards)));
  if (allMarked) out.add(key(role, TAG.marked));
  if (!scene.isTrickGame) out.addDirect(key3(role, TAG.pips, pips));
  for (let at = 0; at < cards.length; at++) {
    const suit = traits.suit[cards[at]];
    if (countOf(traits.suit, suit, cards, at) > 0) continue;
    const left = scene.seen.heldOfSuit[suit] - countOf(traits.suit, suit, cards, cards.length);
    if (left < 2) out.add(key3(key(role, TAG.emptied), suit, left));
  }
}

/** A bit each for being a set, being of one suit, and having ranks in a row. */
function formOf({ traits: { rank, suit } }: Scene, cards: readonly number[]): number {
  let lowest = rank[cards[0]];
  let highest = lowest;
  let hasPair = false;
  for (let at = 1; at < cards.length; at++) {
    lowest = Math.min(lowest, rank[cards[at]]);
    highest = Math.max(highest, rank[cards[at]]);
    hasPair ||= countOf(rank, rank[cards[at]], cards, at) > 0;
  }
  const isFlush = countOf(suit, suit[cards[0]], cards, cards.length) === cards.length;
  const isRun = !hasPair && highest - lowest < cards.length;
  return 4 * Number(lowest === highest) + 2 * Number(isFlush) + Number(isRun);
}

/** How many of the cards before `end` have this rank or suit. */
function countOf(trait: Int32Array, value: number, cards: readonly number[], end: number): number {
  let count = 0;
  for (let at = 0; at < end; at++) if (trait[cards[at]] === value) count++;
  return count;
}
