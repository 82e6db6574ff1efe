// What the player cannot see. The critic is shown it, so that it can tell luck from judgement. It
// goes in a part that belongs to no action, and so never reaches the policy.
import type { AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { key, key3, keyOfText, tags } from '../policy/keys';
import type { Scene } from '../policy/scene';

const TAG = /* @__PURE__ */ tags('hidden');
/** Of a larger hand, only cards near the top of their suits are described. */
const FEW_CARDS = 7;
const NEAR_THE_TOP = 3;

/** Adds the part to the decision that has just been described, as its last. */
export function describeHidden({ deck, secrets }: Engine, scene: Scene, state: AnyPosition): void {
  const { seen, standings, traits, out } = scene;
  const { suits, suit, height } = standings.order;
  const start = out.size;
  for (const [seat, hand] of state.hands.entries()) {
    if (seen.named[seat] === hand.length) continue;
    const isLarge = hand.length > FEW_CARDS;
    if (isLarge && !scene.hasTricks) continue;
    for (const held of hand) {
      const card = deck.placeOf(held);
      if (isLarge && height[card] < suits[suit[card]].length - NEAR_THE_TOP) continue;
      const name = scene.hasTricks ? scene.cardKey(card) : traits.rank[card];
      out.add(key3(TAG.hidden, seen.seatOf(seat), name));
    }
  }
  const secret = secrets.length > 0 ? keyOfText(JSON.stringify(secrets.map((it) => state[it]))) : 0;
  out.addDirect(key3(key(TAG.hidden, secret), out.digest(start), scene.situation));
  out.endPart();
}
