import type { Card } from './cards';
import type { AnyEvent, AnyPosition, Engine } from './engine';
import { refuseInput } from './input';
import { snapshot } from './json';
import type { Place } from './schema';
import { readViewer, seatsFrom, type Viewer } from './seats';
import { holdings, sees } from './visibility';

export type AnyHostEvent = AnyEvent & { readonly seenBy: readonly (readonly Viewer[])[] };

/**
 * Who sees a card that an event names: those who see it where it now lies, or in the hand or pile
 * that it came from. A card that is nowhere at all stays hidden.
 */
function audience(engine: Engine, state: AnyPosition, card: Card, from?: Place): Viewer[] {
  const { players } = state.options;
  const everyone = seatsFrom(0, players);
  const all = holdings(engine, state);
  const now = all.find(({ cards }) => cards.includes(card));
  if (!now && engine.rules.faceUp(state).includes(card)) return [...everyone, 'spectator'];
  const before = all.find(({ place }) => place.zone === from?.zone && place.player === from.player);
  const seeing = everyone.filter(
    (player) =>
      (now && sees(engine, state, player, now.place, card)) ||
      (before && sees(engine, state, player, before.place, card)),
  );
  return seeing.length === players ? [...seeing, 'spectator'] : seeing;
}

/** A frozen copy of an event that has just been emitted, with who may see its cards. */
export function recordEvent(engine: Engine, state: AnyPosition, event: AnyEvent): AnyHostEvent {
  const cards = [...((event.cards ?? []) as Card[])];
  if (event.card !== undefined) cards.push(event.card as Card);
  const seenBy = cards.map((card) => audience(engine, state, card, event.from as Place));
  return snapshot(Object.assign({}, event, { seenBy }));
}

export function redactEvent({ seenBy, ...event }: AnyHostEvent, viewer: Viewer): AnyEvent {
  const shows = (index: number): boolean =>
    Array.isArray(seenBy[index]) &&
    (seenBy[index].includes(viewer) || seenBy[index].includes('spectator'));
  if (event.card !== undefined && !shows(seenBy.length - 1)) event.card = null;
  if (event.cards) {
    const cards = event.cards as Card[];
    // Hidden cards go last: their places among the others could give them away.
    const shown = [...cards].filter((_, index) => shows(index));
    event.cards = Object.freeze([...cards].map((_, index) => shown[index] ?? null));
  }
  return Object.freeze(event);
}

export function viewEvents(events: readonly AnyHostEvent[], who: unknown): AnyEvent[] {
  const viewer = readViewer(who, Number.POSITIVE_INFINITY);
  if (!Array.isArray(events) || !events.every((event) => Array.isArray(event?.seenBy))) {
    const rule = 'must be the events that step returned';
    refuseInput('invalid-argument', { field: 'events', problem: 'invalid', rule });
  }
  return events.map((event) => redactEvent(event, viewer));
}
