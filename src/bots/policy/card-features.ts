// Describes one card. `role` is a key for the part that it plays, such as an action's field.
import { hasPlace } from '../../cards/card-bits';
import type { Pile } from '../../cards/layout';
import { NO_CARD } from './card-traits';
import { clip, key, key3, squash, tags } from './keys';
import { matesOf, meldsOf, neighboursOf, outsOf } from './melds';
import { sizeOfSet } from './observation';
import type { Scene } from './scene';

// biome-ignore format: a list of names reads best as a block
const TAG = /* @__PURE__ */ tags(
  'card', 'rank', 'height', 'out', 'length', 'order', 'tops', 'suitOut', 'shape', 'outs', 'loose',
  'wanted', 'top', 'distance', 'pair', 'fit', 'match', 'mark', 'mention', 'copies', 'source',
  'position', 'unknown', 'told', 'stance', 'hand', 'total', 'deadwood', 'cheapest',
);
/** Positions are told apart only in a pile of up to so many cards. */
export const MAX_POSITIONS = 12;
const FITS = { past: -1, next: 0, far: 2 };

/** A card that an action names. */
export function describeCard(scene: Scene, role: number, card: number): void {
  const { seen, traits, fields, out } = scene;
  const identity = key3(role, TAG.card, scene.cardKey(card));
  if (scene.hasTricks || traits.suitNames.length === 1) out.add(identity);
  else out.addDirect(identity);
  describeStanding(scene, role, card);
  describeMentions(scene, role, traits.rank[card], traits.suit[card], -1);
  if (scene.isTrickGame) return;
  if (traits.suitNames.length > 1) out.add(key3(role, TAG.rank, traits.rank[card]));
  if (traits.hasCopies) out.add(key3(role, TAG.copies, Math.min(3, seen.unseen[card])));
  const mark = fields.rankMarks[traits.rank[card]];
  if (mark !== 0) out.add(key3(role, TAG.mark, mark));
  describeShape(scene, role, card);
  describeFit(scene, role, card);
  for (const pile of scene.nearby) {
    const top = seen.topOf(pile);
    if (top !== NO_CARD && top !== card)
      describePair(scene, key(role, scene.pileKey(pile)), card, pile);
  }
  if (seen.held[card] === 0) describeSource(scene, role, card);
  else if (scene.deadwood.applies) describeLoss(scene, role, card);
}

/** What parting with it does to the hand's deadwood, beside the best discard. */
function describeLoss({ deadwood, out }: Scene, role: number, card: number): void {
  const loss = deadwood.without(card) - deadwood.leastAfterDiscard;
  if (loss === 0) out.add(key(role, TAG.cheapest));
  else out.add(key(role, TAG.deadwood), squash(loss));
}

/** What playing the card would do in the trick: lead, follow or not, and win so far or not. */
function stanceOf({ standings }: Scene, card: number): number {
  const { led, best, order } = standings;
  if (best === NO_CARD) return 0;
  const follows = led !== NO_CARD && order.suit[card] === order.suit[led];
  return 1 + 2 * Number(follows) + Number(standings.beats(card, best));
}

function describeStanding(scene: Scene, role: number, card: number): void {
  const { seen, standings, out } = scene;
  const { order, heldBelow, outBelow } = standings;
  const suit = order.suit[card];
  const cards = order.suits[suit];
  const held = standings.held[suit];
  const heldAbove = held - heldBelow[card] - seen.held[card];
  const outAbove =
    standings.out[suit] - outBelow[card] - seen.unseen[card] - seen.heldByOthers[card];
  const stance = key3(role, stanceOf(scene, card), Number(standings.isTrump(card)));
  const setting = 2 * Number(standings.followers === 0) + Number(standings.partnerIsWinning);
  const inSuit = key(stance, scene.suitKey(card));
  const shapeOfSuit = 8 * standings.topOut[suit] + standings.topHeld[suit];

  out.add(key(stance, TAG.height), (2 * order.height[card]) / cards.length - 1);
  if (scene.hasTricks || order.suits.length === 1) {
    out.add(key3(stance, TAG.out, 4 * Math.min(3, outAbove) + Math.min(3, outBelow[card])));
    out.add(key3(stance, TAG.order, 3 * Math.min(2, heldAbove) + Math.min(2, heldBelow[card])));
  }
  if (!scene.hasTricks) {
    out.add(key3(stance, TAG.length, Math.min(held, 6)));
    return;
  }
  out.add(key3(stance, TAG.stance, setting));
  out.add(key3(inSuit, TAG.length, Math.min(held, 6)));
  if (order.suits.length > 1) {
    out.add(key3(inSuit, TAG.suitOut, Math.min(8, standings.out[suit])));
    out.addDirect(key3(inSuit, TAG.tops, shapeOfSuit));
  }
  out.addDirect(key3(key(stance, setting), scene.cardKey(card), standings.topOut[suit]));
}

/** How it goes with the hand's sets and runs. */
export function describeShape({ seen, traits, out }: Scene, role: number, card: number): void {
  if (seen.hand.length === 0) return;
  const mates = Math.min(3, matesOf(seen, card));
  const neighbours = neighboursOf(seen, card);
  const melds = meldsOf(mates, neighbours);
  out.add(key3(role, TAG.shape, 4 * mates + melds));
  out.addDirect(key3(role, TAG.shape, 16 * mates + neighbours));
  if (melds !== 0) return;
  out.add(key3(role, TAG.outs, Math.min(5, outsOf(seen, card, mates, neighbours))));
  out.add(key(role, TAG.loose), squash(traits.pips[card]));
  let wanted = 0;
  for (const other of traits.ofRank[traits.rank[card]]) wanted += seen.heldByOthers[other];
  for (let step = -1; step <= 1; step += 2) {
    const other = traits.neighbour(card, step);
    if (other !== NO_CARD) wanted += seen.heldByOthers[other];
  }
  out.add(key(role, TAG.wanted), wanted);
}

function fitOf({ traits }: Scene, card: number, bySuit: readonly number[]): number {
  return clip(traits.stepsFromNext(card, bySuit[traits.suit[card]]), FITS.past, FITS.far);
}

/** Whether it is the next card for piles that may be built up by suit. */
export function describeFit(scene: Scene, role: number, card: number): void {
  for (const { name, bySuit } of scene.builds) {
    scene.out.add(key3(key(role, TAG.fit), name, fitOf(scene, card, bySuit)));
  }
}

/** How it stands to the top card of a pile. Of a row of piles, only near misses are noted. */
export function describePair(scene: Scene, role: number, card: number, pile: Pile): void {
  const { seen, traits, out } = scene;
  const top = seen.topOf(pile);
  const steps = traits.stepsAbove(traits.rank[card], traits.rank[top]);
  const isInRow = pile.place.index !== undefined;
  if (isInRow && Math.abs(steps) > 1) return;
  const relation = traits.relation(traits.suit[card], traits.suit[top]);
  out.add(key3(key(role, TAG.top), relation, clip(steps, -4, 4)));
  if (isInRow || pile.place.player !== undefined) return;
  out.add(key(role, TAG.distance), squash(Math.abs(steps)));
  out.addDirect(key3(key(role, TAG.pair), traits.rank[card], traits.rank[top]));
  if (seen.sizeOf(pile) > MAX_POSITIONS) return;
  out.addDirect(key3(role, TAG.total, seen.pipsIn(pile) + traits.pips[card]));
}

/** Where the player's own laid-out cards have its rank, counted round from a position if one is given. */
export function describeMatches(scene: Scene, role: number, card: number, from = -1): void {
  const { seen, traits, out } = scene;
  for (const pile of scene.nearby) {
    const size = seen.sizeOf(pile);
    if (pile.place.player === undefined || pile.sorted || size > MAX_POSITIONS) continue;
    for (let at = 0; at < size; at++) {
      const other = seen.cardAt(pile, at);
      if (other === NO_CARD || other === card || traits.rank[other] !== traits.rank[card]) continue;
      out.add(key3(role, TAG.match, from < 0 ? -1 : (at - from + size) % size));
    }
  }
}

/** For a card that is played from the table: where it lies, and what moving it would uncover. */
function describeSource(scene: Scene, role: number, card: number): void {
  const { seen, out } = scene;
  const index = seen.cards.indexOf(card);
  const pile =
    index < 0 ? undefined : seen.layout.piles.find(({ id }) => index < seen.starts[id + 1]);
  if (!pile) return;
  const source = key3(role, TAG.source, scene.pileKey(pile));
  const position = index - seen.starts[pile.id];
  const below = position > 0 ? seen.cardAt(pile, position - 1) : undefined;
  const uncovers = below === undefined ? 0 : below === NO_CARD ? 1 : 2;
  out.add(key(source, uncovers));
  out.addDirect(key3(source, uncovers, scene.traits.rank[card]));
  if (below === NO_CARD) out.add(source, squash(position));
  else if (below !== undefined) describeFit(scene, source, below);
}

/** The card at a position that an action may be pointing at. */
export function describePosition(scene: Scene, role: number, pile: Pile, position: number): void {
  const { seen, traits, out } = scene;
  const card = seen.cardAt(pile, position);
  const isKnown = card !== NO_CARD;
  out.add(key3(key(role, TAG.position), Number(isKnown), Number(seen.isFaceUp(pile, position))));
  if (seen.hand.length === 1) describeMatches(scene, key(role, TAG.hand), seen.hand[0], position);
  if (!isKnown) {
    describeTold(scene, role, pile, position);
    return;
  }
  out.add(key3(role, TAG.rank, traits.rank[card]));
  describeMatches(scene, role, card, position);
  describeFit(scene, role, card);
  if (seen.hand.length !== 1) return;
  out.addDirect(key3(key(role, TAG.pair), traits.rank[card], traits.rank[seen.hand[0]]));
}

/** For a hidden card: how likely it is to fit, by what the player has been told of it. */
function describeTold(scene: Scene, role: number, pile: Pile, position: number): void {
  const { seen, traits, out } = scene;
  const among = seen.toldAt(pile, position);
  if (!among) return;
  out.add(key3(role, TAG.told, 32 - Math.clz32(sizeOfSet(among))));
  for (const { name, bySuit } of scene.builds) {
    let total = 0;
    let next = 0;
    let past = 0;
    for (let card = 0; card < traits.count; card++) {
      const copies = hasPlace(among, card) ? seen.unseen[card] : 0;
      if (copies === 0) continue;
      const fit = fitOf(scene, card, bySuit);
      total += copies;
      if (fit === FITS.next) next += copies;
      if (fit === FITS.past) past += copies;
    }
    const feature = key3(role, TAG.unknown, name);
    out.add(key3(feature, FITS.next, Math.floor((4 * next) / (total || 1))));
    out.add(key3(feature, FITS.past, Math.floor((2 * past) / (total || 1))));
  }
}

/** The fields that name this rank or suit. `target` is the seat that an action names, or -1. */
export function describeMentions(
  { seen, fields, out }: Scene,
  role: number,
  rank: number,
  suit: number,
  target: number,
): void {
  for (const mention of fields.mentions) {
    const match =
      2 * Number(rank >= 0 && mention.rank === rank) + Number(suit >= 0 && mention.suit === suit);
    if (match === 0) continue;
    const whose = mention.seat < 0 ? -1 : mention.seat === target ? -2 : seen.seatOf(mention.seat);
    out.add(key3(key3(role, TAG.mention, mention.path), whose, match));
  }
}
