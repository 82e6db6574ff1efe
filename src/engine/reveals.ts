// Showing cards where they lie.

import { type Audience, audienceOf, everyone, seatsIn } from '../base/audience';
import { mapList } from '../base/json';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyEvent } from '../definition/erased';
import type { Selection } from '../definition/table';
import { announce } from './announce';
import { placeOf, refusePile, select } from './selection';
import type { CardMove } from './watcher';
import { begin, facesOf, pileOf, readSeats, type Workspace } from './workspace';

export type Watchers = readonly number[] | 'all';

export function readAudience(work: Workspace, seats: Watchers): Audience {
  if (seats === 'all') return everyone(work.layout.players);
  return audienceOf(readSeats(work, 'audience', seats));
}

/** The moves of cards that stay where they are, and end up face up or down, or as they were. */
export function inPlace(
  work: Pick<Workspace, 'state' | 'lists'>,
  pile: Pile,
  positions: readonly number[],
  faceUp?: boolean,
): CardMove[] {
  const faces = facesOf(work, pile);
  return mapList(positions, (at) => {
    const wasFaceUp = faces?.[at] ?? false;
    const card = work.lists[pile.id][at];
    const isFaceUp = faceUp ?? wasFaceUp;
    return { card, from: pile, fromPosition: at, wasFaceUp, to: pile, toPosition: at, isFaceUp };
  });
}

export function show(
  work: Workspace,
  usual: 'revealed' | 'turnedUp',
  selection: Selection,
  list: readonly Card[],
  seats: Watchers,
  event: AnyEvent | undefined,
): void {
  begin(work);
  if (!work.watcher && usual === 'revealed') return;
  const pile = pileOf(work, list);
  const positions = select(work, pile, selection);
  const turning = usual === 'turnedUp' || undefined;
  const moves = work.watcher ? inPlace(work, pile, positions, turning) : [];
  if (turning) {
    const faces = facesOf(work, pile) ?? refusePile(pile, 'must be turnable to turn a card up');
    for (const position of positions) faces[position] = true;
  }
  if (!work.watcher) return;
  const audience = readAudience(work, seats);
  const places = { at: placeOf(pile, positions), audience: seatsIn(audience, work.layout.players) };
  const announcement = announce(work, usual, event, moves.length, places);
  work.watcher.changed({ moves, shifts: false, audience, announcement });
}
