import { freeze } from 'immer';
import { type Audience, viewersIn } from '../base/audience';
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import { frozenCopy } from '../base/frozen-copy';
import { copyList, type JsonObject, thaw } from '../base/json';
import { readViewer, type Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import type { AnyEvent } from '../definition/erased';

export type AnyHostEvent = AnyEvent & { readonly seenBy: readonly (readonly Viewer[])[] };

/**
 * A frozen copy of an event, with who may see each of its cards, or its secret. `added` are the
 * table's own fields, which nobody else holds. Spreading would make events several times slower.
 */
export function recordEvent(
  event: AnyEvent,
  added: readonly JsonObject[],
  shown: readonly Audience[],
  players: number,
): AnyHostEvent {
  const record: JsonObject = Object.assign(thaw(event), ...added);
  record.seenBy = shown.map((audience) => viewersIn(audience, players));
  return freeze(record, true) as AnyHostEvent;
}

/** `whole` is frozen, and so is what this gives. */
export function redactEvent(whole: AnyHostEvent, viewer: Viewer): AnyEvent {
  const { seenBy } = whole;
  const event: JsonObject = {};
  for (const key in whole) if (key !== 'seenBy') event[key] = whole[key];
  const shows = (index: number): boolean =>
    Array.isArray(seenBy[index]) &&
    copyList(seenBy[index]).some((seeing) => seeing === viewer || seeing === 'spectator');
  const secret = event.type === 'secretSet' || event.type === 'secretRevealed';
  if (secret && !shows(0)) event.value = null;
  if (event.card !== undefined && !shows(0)) event.card = null;
  if (Array.isArray(event.cards)) {
    const cards = copyList(event.cards as Card[]);
    event.cards = Object.freeze(cards.map((card, index) => (shows(index) ? card : null)));
  }
  return Object.freeze(event) as AnyEvent;
}

export function viewEvents(events: readonly AnyHostEvent[], who: unknown): AnyEvent[] {
  const viewer = readViewer(who, Number.POSITIVE_INFINITY);
  if (!Array.isArray(events) || !events.every((event) => Array.isArray(event?.seenBy))) {
    refuseInput('invalid-argument', invalid('events', 'must be the events that step returned'));
  }
  // The copy lets go of the caller's objects, which may be drafts or reactive proxies.
  return events.map((event) => redactEvent(frozenCopy(event), viewer));
}
