// What one viewer knows of cards that they do not see. It is worked out from what they were shown
// and nothing else, so it cannot leak. Each record stands for a different card, even among copies.
import { type Audience, covers } from '../base/audience';
import { copyList, mapList } from '../base/json';
import type { Card } from '../cards/cards';
import type { Layout, Pile } from '../cards/layout';
import type { Place, Remembered } from '../cards/piles';
import { removeAt } from '../engine/selection';
import type { CardMove } from '../engine/watcher';
import type { Told } from './told';

export type Records = readonly Remembered[];

/** By player, and then for a spectator. */
export type Memory = readonly Records[];

/** All that the viewers keep in mind. `told` is absent while nobody has anything in it. */
export interface Known {
  readonly memory: Memory;
  readonly told?: Told | undefined;
}

/** One card's move, with who saw the card before it, who sees it after, and all who are shown it. */
export interface WatchedMove {
  readonly move: CardMove;
  readonly before: Audience;
  readonly after: Audience;
  readonly shown: Audience;
}

/** One card's move, as one viewer saw it. */
export interface SeenMove extends Pick<CardMove, 'from' | 'fromPosition' | 'to' | 'toPosition'> {
  readonly card: Card | null;
  readonly sawBefore: boolean;
  readonly seesAfter: boolean;
}

export function asSeenBy(watchedMoves: readonly WatchedMove[], viewer: Audience): SeenMove[] {
  return mapList(watchedMoves, ({ move, before, after, shown }) => ({
    card: covers(shown, viewer) ? move.card : null,
    from: move.from,
    fromPosition: move.fromPosition,
    to: move.to,
    toPosition: move.toPosition,
    sawBefore: covers(before, viewer),
    seesAfter: covers(after, viewer),
  }));
}

function widen(layout: Layout, { card, places }: Remembered, more: readonly Place[]): Remembered {
  const all = layout.piles.map(({ place }) => place);
  return { card, places: all.filter((place) => places.includes(place) || more.includes(place)) };
}

function mayBeAnywhereIn(record: Remembered, { place }: Pile): boolean {
  return record.position === undefined && record.places.includes(place);
}

/** Which card has moved, if the viewer can tell. Takes its record out of the list. */
function identify(layout: Layout, records: Remembered[], seenMove: SeenMove): Card | null {
  const { card, from, fromPosition, sawBefore } = seenMove;
  if (sawBefore || records.length === 0) return card;
  let narrowest: Remembered | undefined;
  for (let index = 0; index < records.length; index++) {
    const record = records[index];
    const { position, places } = record;
    if (position === fromPosition && places[0] === from.place) return removeAt(records, index).card;
    const fits = record.card === card && mayBeAnywhereIn(record, from);
    if (fits && !(narrowest && narrowest.places.length <= places.length)) narrowest = record;
  }
  if (!narrowest) return card;
  removeAt(records, records.indexOf(narrowest));
  // The card shown may really have been another record's, which then stands for this one's.
  for (let index = 0; index < records.length && narrowest.places.length > 1; index++) {
    const record = records[index];
    if (record.card === card && mayBeAnywhereIn(record, from)) {
      records[index] = widen(layout, record, narrowest.places);
    }
  }
  return card;
}

/** The record's position after the cards below it have left, and others have landed. */
function shift(record: Remembered, seenMoves: readonly SeenMove[]): Remembered {
  const { position: before, places } = record;
  const { from, to, toPosition } = seenMoves[0];
  if (before === undefined || (places[0] !== from.place && places[0] !== to.place)) return record;
  let position = before;
  if (places[0] === from.place)
    position -= seenMoves.filter((it) => it.fromPosition < before).length;
  if (places[0] === to.place && position >= toPosition) position += seenMoves.length;
  return position === before ? record : { card: record.card, places, position };
}

/** The records after one move, swap or reveal. `hiddenPiles` is how many the viewer does not see. */
export function follow(
  layout: Layout,
  before: Records,
  seenMoves: readonly SeenMove[],
  shifts: boolean,
  hiddenPiles: number,
): Records {
  const left = copyList(before);
  const cards = mapList(seenMoves, (seenMove) => identify(layout, left, seenMove));
  const unseen = seenMoves.filter(({ from, to }, index) => cards[index] === null && from !== to);
  const records: Remembered[] = [];
  for (const record of left) {
    const gained =
      unseen.length > 0 ? unseen.filter(({ from }) => mayBeAnywhereIn(record, from)) : unseen;
    const widened =
      gained.length > 0 &&
      widen(
        layout,
        record,
        gained.map(({ to }) => to.place),
      );
    if (!widened) records.push(shifts ? shift(record, seenMoves) : record);
    // A card that could be in any hidden pile is no better known than any other, so it is
    // forgotten.
    else if (widened.places.length < hiddenPiles) records.push(widened);
  }
  for (let index = 0; index < seenMoves.length; index++) {
    const { to, toPosition, seesAfter } = seenMoves[index];
    const card = cards[index];
    if (card === null || seesAfter) continue;
    const places = [to.place];
    records.push(to.sorted ? { card, places } : { card, places, position: toPosition });
  }
  return records;
}

/** The records once a pile is known to hide nothing, being empty or in plain sight. */
export function ruleOut(records: Records, { place }: Pile): Records {
  if (!copyList(records).some(({ places }) => places.includes(place))) return records;
  return records.map((record) =>
    record.places.includes(place)
      ? { card: record.card, places: record.places.filter((other) => other !== place) }
      : record,
  );
}

export function forgetPositions(records: Records, { place }: Pile): Records {
  if (records.length === 0) return records;
  return records.map((record) =>
    record.places[0] === place ? { card: record.card, places: record.places } : record,
  );
}

/** The records once each of these piles has gone, whole, to the next. */
export function passOn(layout: Layout, records: Records, piles: readonly Pile[]): Records {
  const onward = (place: Place): Pile | undefined =>
    piles.find((_, index) => piles.at(index - 1)?.place === place);
  return records.map((record) => {
    const { card, places, position } = record;
    const moved = places.map((place) => onward(place)?.place ?? place);
    if (position === undefined || onward(places[0])?.sorted) {
      return widen(layout, { card, places: moved }, []);
    }
    return { card, places: moved, position };
  });
}
