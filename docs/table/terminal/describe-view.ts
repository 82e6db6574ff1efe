// Any game's view, as lines of text.
import type { BaseView, Card, PileDefinition, Place, Remembered, Schema } from 'tapete';
import {
  cardInFull,
  cardList,
  type Fields,
  fieldList,
  placeName,
  spaced,
  valueName,
} from './names';
import { nameOf } from './play';

interface Pile {
  readonly place: Place;
  readonly declared: PileDefinition;
  readonly cards: readonly (Card | null)[];
}

function pilesIn({ piles = {} }: Schema, view: BaseView): Pile[] {
  const { hands, stock = {}, ...others } = piles;
  const all: Record<string, PileDefinition> = {
    stock,
    ...others,
    hands: { zone: 'hand', sorted: true, ...hands, per: 'player' },
  };
  return Object.entries(all).flatMap(([name, declared]) => {
    const value = view[name as keyof BaseView];
    const { per, row, zone = name } = declared;
    return ((per ? value : [value]) as unknown[]).flatMap((owned, seat) =>
      ((row === undefined ? [owned] : owned) as Pile['cards'][]).map((cards, at) => {
        const place = { zone, player: per && seat, index: row === undefined ? undefined : at };
        return { place, declared, cards };
      }),
    );
  });
}

function isOnlyIn({ places }: Remembered, { place }: Pile): boolean {
  return places.length === 1 && placeName(places[0]) === placeName(place);
}

/** The view puts a remembered card in its pile only when it knows where in it. */
function isPlaced(record: Remembered, pile: Pile): boolean {
  return isOnlyIn(record, pile) && (record.position !== undefined || pile.declared.sorted === true);
}

function describePile(schema: Schema, view: BaseView, pile: Pile): string[] {
  const { place, declared, cards } = pile;
  // A gap in the table's row is worth seeing, as cards may go there.
  if (cards.length === 0 && (place.index === undefined || declared.per)) return [];
  const records = view.remembered.filter((record) => isPlaced(record, pile));
  const marked = cards.map((card, at) =>
    records.some((record) => record.card === card && (record.position ?? at) === at)
      ? `(${card})`
      : card,
  );
  const isPrivate = place.player === view.viewer && declared.seenBy !== 'all';
  const details = [...new Set(isPrivate ? cards : [])]
    .filter((card) => cardInFull(schema, card) !== cardList([card]))
    .map((card) => `  ${cardInFull(schema, card)}`);
  return [`${placeName(place)}: ${cardList(marked) || '-'}`, ...details];
}

function describeMemory(view: BaseView, piles: readonly Pile[]): string[] {
  const byPlaces = new Map<string, Card[]>();
  for (const record of view.remembered) {
    if (piles.some((pile) => isPlaced(record, pile))) continue;
    const places = record.places.map(placeName).join(' or ');
    byPlaces.set(places, [...(byPlaces.get(places) ?? []), record.card]);
  }
  return [...byPlaces].map(([places, cards]) => `somewhere in ${places}: (${cardList(cards)})`);
}

function describeSecrets({ secrets = {} }: Schema, view: Fields): string[] {
  return Object.keys(secrets).flatMap((name) =>
    (view[name] as unknown[]).flatMap((value, seat) => {
      const isSet = (view.shownTo as Record<string, number[][]>)[name][seat].length > 0;
      if (!isSet) return [];
      return `${nameOf(seat)}’s ${spaced(name)}: ${value === null ? '##' : valueName(value)}`;
    }),
  );
}

export function describeView(schema: Schema, view: BaseView): string[] {
  const all: Fields = { ...view };
  const piles = pilesIn(schema, view);
  const fields = Object.keys(schema.fields ?? {}).map((name) => [name, all[name]]);
  return [
    fieldList({ phase: spaced(view.phase), ...Object.fromEntries(fields) }, schema.fields).join(
      '; ',
    ),
    ...describeMemory(view, piles),
    ...piles.flatMap((pile) => describePile(schema, view, pile)),
    ...describeSecrets(schema, all),
    ...(view.remembered.length > 0
      ? ['Cards in brackets are out of sight, but you remember them.']
      : []),
    `Waiting for ${view.activePlayers.map(nameOf).join(', ')}.`,
  ];
}
