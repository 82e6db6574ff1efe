// Who sees which card, as the definition declares it. Views and events are both cut from this.
import type { Card } from './cards';
import type { AnyPosition, Engine } from './engine';
import type { JsonObject } from './json';
import type { Place } from './schema';
import type { Viewer } from './seats';

/** A hand or pile. In a view, its cards may be `null`. */
interface Holding<Item = Card> {
  readonly place: Place;
  readonly cards: Item[];
}

/** Every hand, then every pile, of a position or a view. The lists are the originals. */
export function holdings<Item = Card>({ layout }: Engine, source: JsonObject): Holding<Item>[] {
  const byPlayer = (zone: string, lists: unknown): Holding<Item>[] =>
    [...(lists as Item[][])].map((cards, player) => ({ place: { zone, player }, cards }));
  const all = byPlayer('hand', source.hands);
  for (const { name, shared } of layout.piles) {
    if (shared) all.push({ place: { zone: name }, cards: source[name] as Item[] });
    else all.push(...byPlayer(name, source[name]));
  }
  return all;
}

/** Whether the viewer sees `card` in a hand or pile. Nobody sees into the stock. */
export function sees(
  engine: Engine,
  state: AnyPosition,
  viewer: Viewer,
  place: Place,
  card: Card,
): boolean {
  if (viewer === 'spectator') {
    for (let player = 0; player < state.options.players; player++) {
      if (!sees(engine, state, player, place, card)) return false;
    }
    return true;
  }
  const known = state.known[viewer];
  if (known.length > 0 && known.includes(card)) return true;
  const { rules } = engine;
  return rules.sees ? rules.sees(state, viewer, place, card) : place.player === viewer;
}

/** Every card that the viewer sees, face-up ones included. */
export function visibleCards(engine: Engine, state: AnyPosition, viewer: Viewer): Card[] {
  const held = holdings(engine, state).flatMap(({ place, cards }) =>
    cards.filter((card) => sees(engine, state, viewer, place, card)),
  );
  return [...held, ...engine.rules.faceUp(state)];
}
