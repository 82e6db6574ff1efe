// Showing cards where they lie, and secrets that are not cards.

import { type Audience, audienceOf, everyone, only, seatsIn } from '../base/audience';
import { refuseRules } from '../base/fail';
import { mapList, thaw } from '../base/json';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyEvent } from '../definition/erased';
import type { Selection } from '../definition/table';
import { announce } from './announce';
import { placeOf, refusePile, select } from './selection';
import { shownTo } from './sight';
import type { CardMove } from './watcher';
import { begin, facesOf, pileOf, readSeats, type Workspace } from './workspace';

type Watchers = readonly number[] | 'all';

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

/** The values of a secret and who sees each, by owner. */
function secretOf(work: Workspace, name: string, player: number): [unknown[], number[][]] {
  begin(work);
  readSeats(work, name, [player]);
  if (!work.engine.secrets.includes(name)) refuseRules(name, 'is not one of schema.secrets');
  const { state } = work;
  return [state[name] as unknown[], shownTo(state, name)];
}

export function setSecret(work: Workspace, name: string, player: number, value: unknown): void {
  const [values, audiences] = secretOf(work, name, player);
  values[player] = thaw(value);
  audiences[player] = value === null ? [] : [player];
  work.watcher?.emitted(
    { type: 'secretSet', name, player, value, audience: audiences[player] },
    only(player, work.layout.players),
  );
}

export function revealSecret(work: Workspace, name: string, player: number, seats: Watchers): void {
  const [values, audiences] = secretOf(work, name, player);
  const { players } = work.layout;
  const value = values[player];
  if (value === null) refuseRules(name, 'is revealed before it is set');
  const audience = readAudience(work, seats);
  const seeing = audience | audienceOf(audiences[player]);
  audiences[player] = seatsIn(seeing, players);
  work.watcher?.emitted(
    { type: 'secretRevealed', name, player, value, audience: seatsIn(audience, players) },
    seeing,
  );
}
