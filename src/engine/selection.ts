// Finding, taking and placing the cards of a pile.
import { refuseRules } from '../base/fail';
import { bySeat } from '../base/seats';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { Place } from '../cards/piles';
import type { Selection } from '../definition/table';
import type { Workspace } from './workspace';

export function refusePile(pile: Pile, rule: string): never {
  refuseRules(pile.name, rule);
}

function refuseAbsent(pile: Pile): never {
  refusePile(pile, 'does not hold a card that the table is given');
}

/** Where the top copy of the card lies, apart from any at `taken`. */
function positionOf(pile: Pile, list: Card[], card: Card, taken?: number[]): number {
  let position = list.length - 1;
  while (position >= 0 && (list[position] !== card || taken?.includes(position))) position--;
  return position >= 0 ? position : refuseAbsent(pile);
}

/** Checks that a pile has these positions, or with `spare` that a card may land there. */
export function checkPositions(
  work: Workspace,
  pile: Pile,
  positions: readonly number[],
  spare = 0,
): void {
  if (pile.sorted)
    refusePile(pile, 'is sorted, so it has no positions: name the card, or declare sorted: false');
  const end = work.lists[pile.id].length + spare;
  const fits = (at: number, index: number): boolean =>
    Number.isInteger(at) && at >= 0 && at < end && positions.indexOf(at) === index;
  if (!positions.every(fits)) refusePile(pile, 'has no card at a position that the table is given');
}

export function checkShuffled(work: Workspace, pile: Pile): void {
  if (work.unshuffled && pile === work.layout.stock) {
    refusePile(pile, 'is dealt from before table.shuffle');
  }
}

/** Counts are public, so the message may give them. */
export function checkCount(pile: Pile, list: readonly Card[], count: number): void {
  if (Number.isInteger(count) && count <= list.length) return;
  refusePile(pile, `cannot give ${count} of its ${list.length} cards`);
}

export function topPositions(list: readonly Card[], count: number): number[] {
  return bySeat(count, (index) => list.length - count + index);
}

/** The positions of the selected cards, in the order given. */
export function select(work: Workspace, pile: Pile, selection: Selection): readonly number[] {
  const list = work.lists[pile.id];
  if (typeof selection !== 'object') return [positionOf(pile, list, selection)];
  if (selection === list) return topPositions(list, list.length);
  if ('length' in selection) {
    const positions: number[] = [];
    for (const card of selection) positions.push(positionOf(pile, list, card, positions));
    return positions;
  }
  checkShuffled(work, pile);
  if ('top' in selection) checkCount(pile, list, selection.top);
  const given = 'top' in selection ? topPositions(list, selection.top) : selection.at;
  const positions = Array.isArray(given) ? [...given] : [given];
  checkPositions(work, pile, positions);
  return positions;
}

export function removeAt<Item>(list: Item[], position: number): Item {
  const item = list[position];
  // Several times quicker than splice, which builds a list of what it removed.
  for (let index = position + 1; index < list.length; index++) list[index - 1] = list[index];
  list.pop();
  return item;
}

/** Takes out the top copy of a card, in one pass. */
export function removeCard(pile: Pile, list: Card[], card: Card): Card {
  let position = list.length - 1;
  if (position < 0) refuseAbsent(pile);
  let lifted = list[position];
  while (lifted !== card) {
    if (--position < 0) refuseAbsent(pile);
    const below = list[position];
    list[position] = lifted;
    lifted = below;
  }
  list.pop();
  return lifted;
}

/** Makes a list hold these cards. Popping is far quicker than setting `length`, and keeps its room. */
export function refill(list: Card[], cards: readonly Card[]): void {
  while (list.length > cards.length) list.pop();
  for (let position = 0; position < cards.length; position++) list[position] = cards[position];
}

export function removeAll(list: unknown[], positions: readonly number[]): void {
  const ascending = positions.every((at, index) => index === 0 || positions[index - 1] < at);
  const order = ascending ? positions : [...positions].sort((a, b) => a - b);
  for (let index = order.length - 1; index >= 0; index--) removeAt(list, order[index]);
}

export function insertAt<Item>(list: Item[], position: number, item: Item): void {
  list.push(item);
  for (let index = list.length - 1; index > position; index--) list[index] = list[index - 1];
  list[position] = item;
}

/** Adds a card on top, or in its place if the pile is sorted. */
export function add(work: Workspace, pile: Pile, list: Card[], card: Card): void {
  if (pile.sorted) work.engine.deck.insert(list, card);
  else list.push(card);
}

/** The pile as an event names it. */
export function placeOf(pile: Pile, positions: readonly number[] | undefined): Place {
  return pile.sorted || !positions ? pile.place : Object.assign({}, pile.place, { positions });
}
