// The piles of a view, one by one, with the cards that are drawn of each.
import { type BaseView, type Card, type Place, SUITS } from 'tapete';
import type { Kit } from '../games/kit';
import { keyOf } from '../table/places';
import { isTrick, type SettledPile } from './pile-looks';
import { isStandard } from './traits';

/** One card where it lies. */
export interface Slot {
  /** Names it as a thing to touch. */
  readonly key: string;
  readonly position: number;
  readonly card: Card | null;
  /** It lies face down, but the viewer knows it. */
  readonly remembered: boolean;
}

export interface ViewedPile {
  /** Names it as a thing to touch. */
  readonly key: string;
  readonly kind: SettledPile;
  readonly place: Place;
  readonly cards: readonly (Card | null)[];
  /** The cards that are drawn, in the order that they are drawn. */
  readonly slots: readonly Slot[];
}

const MOST_REMEMBERED_ON_TOP = 4;
/** Red and black by turns. */
const SUIT_ORDER = [SUITS[0], SUITS[1], SUITS[3], SUITS[2]] as readonly string[];

export const valueIn = (view: object, name: string): unknown =>
  (view as Record<string, unknown>)[name];

/** Goes into a list by player, and then into a row, as far as the place says. */
function entryAt<Item>(entry: unknown, { player, index }: Place): readonly Item[] {
  const own = player === undefined ? entry : (entry as unknown[])[player];
  return (index === undefined ? own : (own as unknown[])[index]) as Item[];
}

function placesOf({ name, zone, perPlayer, isRow }: SettledPile, view: BaseView): Place[] {
  const entry = valueIn(view, name) as unknown[][];
  const owners = perPlayer ? [...entry.keys()].map((player) => ({ zone, player })) : [{ zone }];
  if (!isRow) return owners;
  return owners.flatMap((owner) => entryAt(entry, owner).map((_, index) => ({ ...owner, index })));
}

function slotsOf(kind: SettledPile, place: Place, view: BaseView): Slot[] {
  const key = keyOf(place);
  const faceUp = kind.turnable
    ? entryAt<boolean>(valueIn(valueIn(view, 'faceUp') as object, kind.name), place)
    : [];
  const known = view.remembered
    .filter(({ places }) => places.length === 1 && keyOf(places[0]) === key)
    .map(({ card }) => card);
  return entryAt<Card | null>(valueIn(view, kind.name), place).map((held, position) => {
    // An open view shows such a card too, and remembers nothing.
    const isDown = kind.turnable && kind.seenBy === 'nobody';
    const remembered = held !== null && !faceUp[position] && (isDown || known.includes(held));
    const card = remembered && kind.remembered === false ? null : held;
    return { key: `${key} ${position} ${card}`, position, card, remembered };
  });
}

function topOf({ shape, across = 1 }: SettledPile, slots: Slot[]): Slot[] {
  if (shape === 'count') return slots.slice(-1);
  const known =
    slots.length - 1 - slots.findLastIndex(({ card, remembered }) => card === null || !remembered);
  return slots.slice(-Math.max(across, Math.min(known, MOST_REMEMBERED_ON_TOP)));
}

/** Where suits are followed, a player sorts by suit. */
function inHandOrder({ look, piles }: Kit, view: BaseView, slots: Slot[]): Slot[] {
  const bySuit = (card: Card) => (isStandard(card) ? SUIT_ORDER.indexOf(card[1]) : SUITS.length);
  const order = look.order ?? (piles.some(isTrick) ? bySuit : () => 0);
  const rank = ({ card }: Slot) => (card === null ? Number.MAX_VALUE : order(card, view));
  return slots.toSorted((first, second) => rank(first) - rank(second));
}

export function pilesOf(kit: Kit, view: BaseView): ViewedPile[] {
  function drawn(kind: SettledPile, slots: Slot[]): Slot[] {
    if (kind.shape === 'hidden') return [];
    if (kind.shape === 'stack' || kind.shape === 'count') return topOf(kind, slots);
    return kind.name === 'hands' && kind.sorted ? inHandOrder(kit, view, slots) : slots;
  }
  return kit.piles.flatMap((kind) =>
    placesOf(kind, view).map((place) => {
      const slots = slotsOf(kind, place, view);
      const cards = slots.map(({ card }) => card);
      return { key: keyOf(place), kind, place, cards, slots: drawn(kind, slots) };
    }),
  );
}

export const isOwnHand = ({ kind, place }: ViewedPile, view: BaseView): boolean =>
  kind.name === 'hands' && place.player === view.viewer;
