// Describes where a player stands, whatever they may do next.
import { bySeat } from '../../base/seats';
import type { Pile } from '../../cards/layout';
import type { AnyPosition } from '../../definition/erased';
import { describeFit, describeMatches, describeShape } from './card-features';
import { NO_CARD } from './card-traits';
import { describeComparisons } from './comparisons';
import { clip, key, key3, squash, tags } from './keys';
import { matesOf, meldsOf, neighboursOf, outsOf } from './melds';
import type { Scene } from './scene';

// biome-ignore format: a list of names reads best as a block
const TAG = /* @__PURE__ */ tags(
  'phase', 'seat', 'size', 'hidden', 'card', 'rank', 'top', 'pips', 'suit', 'hand', 'length',
  'winners', 'meld', 'outs', 'loose', 'trick', 'turned', 'exact', 'trumpsOut',
);
/** A pile of up to so many known cards is described card by card. */
const FEW_CARDS = 6;
/** A deck with no more kinds of card than this has every pile counted by kind. */
const FEW_KINDS = 16;

export function describeSituation(scene: Scene, state: AnyPosition): void {
  const { seen, fields, standings, out } = scene;
  out.add(key(TAG.phase, scene.words.of(state.phase).key));
  out.add(key(TAG.seat, seen.player));
  fields.describe(state);
  standings.look(state, fields.markedSuit);
  findNearbyPiles(scene);
  for (const pile of seen.layout.piles) if (seen.sizeOf(pile) > 0) describePile(scene, pile);
  describeHand(scene);
  if (!scene.isTrickGame) describeMelds(scene);
  if (standings.best !== NO_CARD) {
    out.add(key3(TAG.trick, standings.followers, Number(standings.partnerIsWinning)));
  }
  if (scene.byHeart) {
    scene.situation = key(TAG.exact, out.digest(0));
    out.addDirect(scene.situation);
  }
  describeComparisons(scene);
}

function findNearbyPiles(scene: Scene): void {
  const { seen, traits } = scene;
  scene.nearby = [];
  scene.builds = [];
  for (const pile of scene.isTrickGame ? [] : seen.layout.piles) {
    const { player = seen.player } = pile.place;
    if (player !== seen.player || pile.id === player) continue;
    scene.nearby.push(pile);
    if (!pile.seenBy || traits.suitNames.length === 1) continue;
    const name = scene.pileKey(pile);
    if (scene.builds.at(-1)?.name !== name) {
      scene.builds.push({ name, bySuit: traits.suitNames.map(() => 0) });
    }
    const { bySuit } = scene.builds[scene.builds.length - 1];
    for (let at = 0; at < seen.sizeOf(pile); at++) {
      const card = seen.cardAt(pile, at);
      if (card !== NO_CARD) bySuit[traits.suit[card]]++;
    }
  }
}

function describePile(scene: Scene, pile: Pile): void {
  const { seen, out } = scene;
  const name = scene.pileKey(pile);
  const size = seen.sizeOf(pile);
  const named = seen.named[pile.id];
  const { player: owner, index } = pile.place;
  if (pile.id === seen.player || (owner === undefined && index === undefined)) {
    out.addNumber(key(name, TAG.size), size);
  } else out.add(key(name, TAG.size), squash(size));
  if (pile.id === seen.player && pile.sorted) return;
  if (pile.turnable) {
    let faceDown = 0;
    for (let at = 0; at < size; at++) if (!seen.isFaceUp(pile, at)) faceDown++;
    out.addNumber(key(name, TAG.hidden), faceDown);
  }
  if (named === 0 || pile.id === seen.player) return;
  const isTableRow = owner === undefined && index !== undefined;
  if (isTableRow) return;
  const isTaken = scene.isTrickGame && owner !== undefined && pile.id >= seen.layout.players;
  if (named <= FEW_CARDS && !isTaken) describeCards(scene, pile, name);
  else if (owner !== undefined || scene.traits.count <= FEW_KINDS) countCards(scene, pile, name);
  const top = seen.topOf(pile);
  if (top !== NO_CARD && !isTaken && (owner === undefined || size === 1))
    describeTop(scene, pile, top);
}

function describeCards(scene: Scene, pile: Pile, name: number): void {
  const { seen, traits, out } = scene;
  const isTables = pile.place.player === undefined;
  let mates = 0;
  for (let at = 0; at < seen.sizeOf(pile); at++) {
    const card = seen.cardAt(pile, at);
    if (card === NO_CARD) continue;
    mates += seen.heldOfRank[traits.rank[card]];
    if (isTables && scene.hasTricks) out.add(key3(name, TAG.card, scene.cardKey(card)));
    else out.add(key3(name, TAG.rank, traits.rank[card]));
  }
  if (scene.isTrickGame) return;
  const pips = seen.pipsIn(pile);
  out.add(key3(name, TAG.pips, pips));
  out.add(key(name, TAG.pips), pips / 10);
  if (isTables) out.add(key(name, TAG.meld), mates);
}

function countCards(scene: Scene, pile: Pile, name: number): void {
  const { seen, traits, out } = scene;
  const byKind = traits.count <= FEW_KINDS;
  if (!byKind && scene.standings.trumps >= 0) return;
  const counts = bySeat(byKind ? traits.count : traits.suitNames.length, () => 0);
  for (let at = 0; at < seen.sizeOf(pile); at++) {
    const card = seen.cardAt(pile, at);
    if (card !== NO_CARD) counts[byKind ? card : traits.suit[card]]++;
  }
  for (let at = 0; at < counts.length; at++) out.add(key3(name, TAG.suit, at), counts[at] / 4);
}

function describeTop(scene: Scene, pile: Pile, top: number): void {
  const { seen, traits, standings, out } = scene;
  const role = key(scene.pileKey(pile), TAG.top);
  if (!scene.isTrickGame) {
    out.add(key(role, traits.rank[top]));
    out.add(role, traits.rank[top] / traits.rankNames.length);
    describeShape(scene, role, top);
    describeMatches(scene, role, top);
  }
  // A lone card on the table may be turned up for trumps.
  const isTurned =
    seen.sizeOf(pile) === 1 && top !== standings.led && pile.place.player === undefined;
  if (!isTurned || standings.trumps >= 0) return;
  for (const card of seen.hand) {
    const relation = traits.relation(traits.suit[card], traits.suit[top]);
    out.add(key3(key(role, TAG.turned), relation, traits.rank[card]));
  }
}

function describeHand(scene: Scene): void {
  const { seen, traits, standings, out } = scene;
  const { order, outBelow } = standings;
  // A large hand must not drown out all else.
  const weight = Math.min(1, 3 / Math.sqrt(seen.hand.length));
  let winners = 0;
  let pips = 0;
  for (const card of seen.hand) {
    const name = scene.hasTricks || standings.trumps >= 0 ? scene.cardKey(card) : traits.rank[card];
    out.add(key(TAG.hand, name), weight);
    pips += traits.pips[card];
    if (outBelow[card] === standings.out[order.suit[card]]) winners++;
  }
  if (seen.hand.length === 0) return;
  out.add(TAG.winners, winners / 2);
  for (let suit = 0; suit < order.suits.length && order.suits.length > 1; suit++) {
    const name = scene.suitKey(order.suits[suit][0]);
    out.add(key3(TAG.length, name, Math.min(standings.held[suit], 7)));
  }
  if (standings.trumps >= 0) out.addNumber(TAG.trumpsOut, standings.out[standings.trumps]);
  if (scene.isTrickGame) return;
  out.addNumber(key(TAG.hand, TAG.pips), pips);
  if (seen.hand.length > 2) return;
  for (const card of seen.hand) describeFit(scene, TAG.hand, card);
}

function describeMelds({ seen, traits, out }: Scene): void {
  if (seen.hand.length < 3) return;
  const inSets = [0, 0, 0, 0];
  let loose = 0;
  let loosePips = 0;
  let outs = 0;
  for (const card of seen.hand) {
    const mates = matesOf(seen, card);
    const neighbours = neighboursOf(seen, card);
    inSets[clip(mates, 0, 3)]++;
    if (meldsOf(mates, neighbours) !== 0) continue;
    loose++;
    loosePips += traits.pips[card];
    outs += outsOf(seen, card, mates, neighbours);
  }
  for (let mates = 1; mates < inSets.length; mates++)
    out.add(key(TAG.meld, mates), inSets[mates] / 4);
  out.addNumber(TAG.loose, loose);
  out.addNumber(key(TAG.loose, TAG.pips), loosePips);
  out.add(TAG.outs, outs / 8);
}
