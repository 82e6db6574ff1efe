// What the player cannot see. The critic is shown it, so that it can tell luck from judgement. It
// goes in a part that belongs to no action, and so never reaches the policy.
import type { Card } from '../../cards/cards';
import type { AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { NO_CARD } from '../policy/card-traits';
import { key, key3, keyOfText, tags } from '../policy/keys';
import type { Scene } from '../policy/scene';

const TAG = /* @__PURE__ */ tags('hidden', 'hiddenPile', 'hiddenNumber');
/** Of a larger hand, only cards near the top of their suits are described, and of a pile its top. */
const FEW_CARDS = 7;
const NEAR_THE_TOP = 3;

/** Adds the part to the decision that has just been described, as its last. */
export function describeHidden(engine: Engine, scene: Scene, state: AnyPosition): void {
  const { out } = scene;
  const start = out.size;
  describeHands(engine, scene, state);
  if (!scene.isTrickGame) describePiles(engine, scene, state);
  describeSecrets(engine, scene, state);
  if (scene.byHeart) {
    const secrets = keyOfText(JSON.stringify(engine.secrets.map((name) => state[name])));
    out.addDirect(key3(key(TAG.hidden, secrets), out.digest(start), scene.situation));
  }
  out.endPart();
}

function describeHands({ deck }: Engine, scene: Scene, { hands }: AnyPosition): void {
  const { seen, standings, traits, out } = scene;
  const { suits, suit, height } = standings.order;
  for (let seat = 0; seat < hands.length; seat++) {
    const hand = hands[seat];
    if (seen.named[seat] === hand.length) continue;
    const isLarge = hand.length > FEW_CARDS;
    if (isLarge && !scene.hasTricks) continue;
    const owner = key(TAG.hidden, seen.seatOf(seat));
    for (let at = 0; at < hand.length; at++) {
      const card = deck.placeOf(hand[at]);
      if (isLarge && height[card] < suits[suit[card]].length - NEAR_THE_TOP) continue;
      out.add(key(owner, scene.hasTricks ? scene.cardKey(card) : traits.rank[card]));
    }
  }
}

function describePiles({ deck }: Engine, scene: Scene, state: AnyPosition): void {
  const { seen, traits, out } = scene;
  const { piles, players } = seen.layout;
  const lists = seen.layout.listsIn<Card>(state);
  for (let id = players; id < piles.length; id++) {
    const pile = piles[id];
    const list = lists[id];
    if (seen.named[id] === list.length) continue;
    const name = key(TAG.hiddenPile, scene.pileKey(pile));
    const isStacked = list.length > FEW_CARDS || pile.place.index !== undefined;
    for (let at = isStacked ? list.length - 1 : 0; at < list.length; at++) {
      if (seen.cardAt(pile, at) !== NO_CARD) continue;
      out.add(key(name, traits.rank[deck.placeOf(list[at])]));
    }
  }
}

/** The other players' dice and sealed bids. */
function describeSecrets({ secrets }: Engine, { seen, out }: Scene, state: AnyPosition): void {
  for (const name of secrets) {
    for (const [seat, secret] of (state[name] as unknown[]).entries()) {
      if (seat === seen.player) continue;
      for (const value of Array.isArray(secret) ? secret : [secret]) {
        if (typeof value === 'number') out.add(key3(TAG.hiddenNumber, seen.seatOf(seat), value));
      }
    }
  }
}
