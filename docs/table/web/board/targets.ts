// Which things on the table stand for the values of an action's field.
import { type BaseView, type Card, rankOf } from 'tapete';
import type { Text } from 'tapete/text';
import type { Kit } from '../games/kit';
import { itemOf } from './description';
import { mentions } from './names';
import { isOwnHand, type Slot, type ViewedPile } from './piles';
import { isStandard } from './traits';

/** What has been chosen of an action so far. */
export type PartialAction = { readonly type: string } & Readonly<Record<string, unknown>>;

export type TargetKind = 'card' | 'pile' | 'seat' | 'figure';

/** A thing to touch, and the value that it stands for. */
export interface Target {
  readonly key: string;
  readonly kind: TargetKind;
  readonly value: unknown;
}

export interface Table {
  readonly kit: Kit;
  readonly view: BaseView;
  readonly text: Text;
  readonly piles: readonly ViewedPile[];
}

/** A card that is only spoken of is not the one of that name that happens to be in sight. */
const SPOKEN = /guess|name|claim|ask|wish|declare/i;
const IN_A_ROW = /^(to|from|onto|on|into)$|pile|index|row|column|stack/i;

export const seatKey = (player: number): string => `seat ${player}`;

export const isSpoken = (field: string): boolean => SPOKEN.test(field);

/** The viewer's hand comes first, then their other piles, the table's, and other players'. */
function distance(pile: ViewedPile, view: BaseView): number {
  if (pile.place.player === view.viewer) return isOwnHand(pile, view) ? 0 : 1;
  return pile.place.player === undefined ? 2 : 3;
}

/** Of a card's copies, those that lie nearest. A later field means a card not yet picked. */
function cardTargets({ view, piles }: Table, card: unknown, picked: readonly string[]): Target[] {
  const copies = piles.flatMap((pile) =>
    pile.slots
      .filter((slot) => slot.card === card && card !== null && !picked.includes(slot.key))
      .map(({ key }) => ({ key, distance: distance(pile, view) })),
  );
  const nearest = Math.min(...copies.map((copy) => copy.distance));
  return copies
    .filter((copy) => copy.distance === nearest)
    .map(({ key }) => ({ key, kind: 'card', value: card }));
}

/** The cards in the viewer's hand, each standing for whatever `valueFor` makes of it. */
export function handTargets({ view, piles }: Table, valueFor: (card: Card) => unknown): Target[] {
  const slots = piles.find((pile) => isOwnHand(pile, view))?.slots ?? [];
  return slots.flatMap(({ key, card }) =>
    card === null ? [] : { key, kind: 'card', value: valueFor(card) },
  );
}

export const rankIfAny = (card: Card): unknown => (isStandard(card) ? rankOf(card) : undefined);

/** The piles that a number may point into: those of the player it is about, and the table's. */
function pilesInReach({ kit, view, piles }: Table, action: PartialAction): ViewedPile[] {
  const { fields } = kit.description.actions[action.type];
  const seat = Object.keys(fields).find((name) => fields[name].kind === 'seat' && name in action);
  const owner = seat === undefined ? view.viewer : action[seat];
  return piles.filter(
    ({ kind, place }) => kind.shape !== 'hidden' && (place.player ?? owner) === owner,
  );
}

function numberTargets(
  table: Table,
  action: PartialAction,
  field: string,
  values: readonly number[],
): Target[] {
  const { kind } = itemOf(table.kit.description.actions[action.type].fields[field]);
  const piles = pilesInReach(table, action);
  const named = piles.filter((pile) => pile.kind.fields?.includes(field));
  const rows = piles.filter((pile) => pile.kind.isRow);
  const inRow = (row: readonly ViewedPile[]): Target[] =>
    row
      .filter(({ place }) => values.includes(place.index as number))
      .map(({ key, place }) => ({ key, kind: 'pile', value: place.index }));
  const inPile = ({ slots }: ViewedPile): Target[] =>
    slots
      .filter(({ position }) => values.includes(position))
      .map(({ key, position }) => ({ key, kind: 'card', value: position }));

  if (named.length > 0) return named[0].kind.isRow ? inRow(named) : inPile(named[0]);
  const row = rows.filter((pile) => mentions(field, pile.kind.name));
  if (row.length > 0) return inRow(row);
  const isOnlyRow = new Set(rows.map((pile) => pile.kind)).size === 1;
  if (isOnlyRow && IN_A_ROW.test(field)) return inRow(rows);
  if (kind !== 'position') return [];

  // A card that can be seen is named, so a position is for piles with cards face down.
  const ordered = piles.filter(
    (pile) =>
      !pile.kind.isRow &&
      (pile.kind.turnable || pile.cards.includes(null) || pile.kind.seenBy === 'others') &&
      inPile(pile).length === values.length,
  );
  const laidOut = ordered.filter((pile) => !['stack', 'count'].includes(pile.kind.shape));
  return laidOut.length === 1 ? inPile(laidOut[0]) : [];
}

export const figureKey = (slot: Slot, name: string): string => `${slot.key} ${name}`;

/** The figures on the viewer's card, if they have just one that is large enough to show them. */
function figureTargets({ kit, view, text, piles }: Table, values: readonly unknown[]): Target[] {
  const [slot, ...others] = piles
    .filter(({ kind, place }) => kind.large && place.player === view.viewer)
    .flatMap(({ slots }) => slots);
  if (!slot || slot.card === null || others.length > 0 || kit.look.Face) return [];
  return Object.keys(kit.look.face?.(slot.card, text)?.figures ?? {})
    .filter((name) => values.includes(name))
    .map((name) => ({ key: figureKey(slot, name), kind: 'figure', value: name }));
}

function find(
  table: Table,
  action: PartialAction,
  field: string,
  values: readonly unknown[],
  picked: readonly string[],
): Target[] {
  const { fields } = table.kit.description.actions[action.type];
  const { kind } = itemOf(fields[field]);
  const takesCards = Object.values(fields).some((other) => itemOf(other).kind === 'card');
  if (kind === 'seat') {
    const seats = values.filter((value) => Number(value) < table.view.options.players);
    return seats.map((value) => ({ key: seatKey(value as number), kind: 'seat', value }));
  }
  if (isSpoken(field)) return [];
  if (kind === 'card') return values.flatMap((card) => cardTargets(table, card, picked));
  if (kind === 'rank' && !takesCards) {
    return handTargets(table, rankIfAny).filter(({ value }) => values.includes(value));
  }
  if (values.every((value) => typeof value === 'number')) {
    return numberTargets(table, action, field, values);
  }
  const figures = figureTargets(table, values);
  if (figures.length > 0) return figures;
  return pilesInReach(table, action).flatMap(({ key, kind: { name, isRow } }) => {
    const value = values.find((other) => typeof other === 'string' && mentions(other, name));
    return value === undefined || isRow ? [] : { key, kind: 'pile', value };
  });
}

/** Something to touch for each of the values, or nothing at all if one of them is not in sight. */
export function targetsFor(...given: Parameters<typeof find>): Target[] {
  const [table, action, field, values, picked] = given;
  const some = values.filter((value) => value !== null);
  if (some.length === 0) return [];
  const targets = find(table, action, field, some, picked);
  return some.every((value) => targets.some((target) => target.value === value)) ? targets : [];
}
