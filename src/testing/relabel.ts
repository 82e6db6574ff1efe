// Changing the cards and secrets that a viewer cannot see, within what play has told them.
import { frozenCopy } from '../base/frozen-copy';
import type { Random } from '../base/random';
import type { Viewer } from '../base/seats';
import { hasCard } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import type { Layout, Pile } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { StoredState } from '../storage/state';
import { audit } from '../validation/audit';
import { Sampler } from '../views/sampler';
import { factsOf } from '../views/told';
import { buildView } from '../views/view';
import { limitsOn, type Slot, type Slots } from './slots';

/** How many swaps to try, in turn. Invariants that tie hidden cards down may allow only a few. */
export const EFFORTS = [Number.POSITIVE_INFINITY, 8, 2];

/** For each fact that the viewer was told, adds a test to enough slots to keep the fact true. */
function addFacts(
  engine: Engine,
  state: StoredState,
  viewer: Viewer,
  slots: Slots,
  random: Random,
): void {
  const layout = engine.layoutFor(state.position.options);
  const facts = factsOf(layout, state.told, viewer === 'spectator' ? layout.players : viewer);
  for (const { place, among, atLeast, positions } of facts) {
    const own = slots[(layout.pileAt(place) as Pile).id];
    const test = (card: Card): boolean => hasCard(engine.deck, among, card);
    const fitting = positions?.map((at) => own[at]) ?? own.filter(({ card }) => test(card));
    random.shuffle(fitting).sort((a, b) => Number(b.pinned) - Number(a.pinned));
    for (const slot of fitting.slice(0, atLeast)) slot.tests.push(test);
  }
}

/** Adds what `table.tell` and `mayHold` tell the viewer in this state to its slots. */
export function addLimits(
  engine: Engine,
  state: StoredState,
  viewer: Viewer,
  slots: Slots,
  random: Random,
): void {
  addFacts(engine, state, viewer, slots, random);
  if (!engine.rules.mayHold) return;
  const view = buildView(engine, state, viewer);
  for (const pile of engine.layoutFor(view.options).piles) {
    const own = slots[pile.id];
    const cards = own.map(({ card }) => card);
    limitsOn(engine, view, pile, cards, random)?.forEach((test, at) => {
      if (test) own[at].tests.push(test);
    });
  }
}

/** Swaps that start from the real deal can never get stuck, whatever the limits are. */
function swapHidden({ piles }: Layout, slots: Slots, swaps: number, random: Random): Slots {
  const swapped = slots.map((own) => [...own]);
  const spots = random.shuffle(
    piles.flatMap((pile) =>
      slots[pile.id].flatMap(({ pinned }, at) => (pinned ? [] : { pile, at })),
    ),
  );
  const fits = ({ card, places }: Slot, { pile, at }: { pile: Pile; at: number }): boolean =>
    (places?.includes(pile.place) ?? true) && slots[pile.id][at].tests.every((test) => test(card));
  for (const a of spots.slice(0, swaps)) {
    const b = random.pick(spots);
    const [first, second] = [swapped[a.pile.id][a.at], swapped[b.pile.id][b.at]];
    if (!fits(first, b) || !fits(second, a)) continue;
    swapped[a.pile.id][a.at] = second;
    swapped[b.pile.id][b.at] = first;
  }
  return swapped;
}

/** By name, the values of each secret. */
export type Secrets = Record<string, unknown[]>;

/** The state's secrets, with those that the viewer does not see made up by `rules.imagine`. */
export function imagineSecrets(
  engine: Engine,
  state: StoredState,
  viewer: Viewer,
  random: Random,
): Secrets {
  if (engine.secrets.length === 0) return {};
  const imagined = new Sampler(engine, buildView(engine, state, viewer)).deal(random);
  return Object.fromEntries(engine.secrets.map((name) => [name, imagined[name] as unknown[]]));
}

/** The position with its slots swapped about and with these secrets, if that keeps the invariants. */
export function relabel(
  engine: Engine,
  position: AnyPosition,
  { slots, secrets, swaps }: { slots: Slots; secrets: Secrets; swaps: number },
  random: Random,
): AnyPosition | undefined {
  const layout = engine.layoutFor(position.options);
  const lists = swapHidden(layout, slots, swaps, random).map((own, id) => {
    const cards = own.map(({ card }) => card);
    return layout.piles[id].sorted ? engine.deck.sort(cards) : cards;
  });
  const changed = { ...secrets };
  layout.arrange(lists, changed);
  const twin = Object.freeze({ ...position, ...frozenCopy(changed) });
  return audit(engine, twin) ? undefined : twin;
}
