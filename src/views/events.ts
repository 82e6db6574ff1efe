import { type Audience, viewersIn } from '../base/audience';
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import { frozenCopy } from '../base/frozen-copy';
import { readViewer, type Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import type { AnyEvent } from '../definition/erased';

export type AnyHostEvent = AnyEvent & { readonly seenBy: readonly (readonly Viewer[])[] };

/** A frozen copy of an event, with who may see each of its cards, or its secret. */
export function recordEvent(
  event: AnyEvent,
  shown: readonly Audience[],
  players: number,
): AnyHostEvent {
  return frozenCopy({ ...event, seenBy: shown.map((audience) => viewersIn(audience, players)) });
}

/** `event` is frozen, and so is what this gives. */
export function redactEvent({ seenBy, ...event }: AnyHostEvent, viewer: Viewer): AnyEvent {
  const shows = (index: number): boolean =>
    Array.isArray(seenBy[index]) &&
    (seenBy[index].includes(viewer) || seenBy[index].includes('spectator'));
  const secret = event.type === 'secretSet' || event.type === 'secretRevealed';
  if (secret && !shows(0)) event.value = null;
  if (event.card !== undefined && !shows(0)) event.card = null;
  if (Array.isArray(event.cards)) {
    const cards = [...(event.cards as Card[])];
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
