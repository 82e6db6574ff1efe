import type { Card } from './cards';
import type { AnyPosition, AnyView, Engine } from './engine';
import { fail } from './errors';
import { inconsistent } from './faults';
import type { BaseAction } from './game';
import { orRefuse, read, refuseInput } from './input';
import { isObject, type JsonObject, snapshot } from './json';
import { activePlayers, legalActions } from './legality';
import { Origin } from './origin';
import type { Place } from './schema';
import type { Viewer } from './seats';
import { MAX_STATE_VALUES } from './state';
import { sees } from './visibility';

const NONE: readonly never[] = Object.freeze([]);

/**
 * Builds a view from an allow-list: the public fields, and the cards that the viewer sees.
 * `position` is frozen. In the middle of an action (`settled` false) nobody can act or has won.
 */
export function buildView(
  engine: Engine,
  position: AnyPosition,
  viewer: Viewer,
  settled = true,
): AnyView {
  function pile(cards: readonly Card[], place: Place): readonly (Card | null)[] {
    const masked = [...cards].map((card) =>
      sees(engine, position, viewer, place, card) ? card : null,
    );
    return Object.freeze(masked);
  }

  function hand(cards: readonly Card[], player: number): readonly (Card | null)[] {
    const place = { zone: 'hand', player };
    const seen: (Card | null)[] = [...cards].filter((card) =>
      sees(engine, position, viewer, place, card),
    );
    // Hidden cards go last: a gap in a sorted hand would say what could fill it.
    while (seen.length < cards.length) seen.push(null);
    return Object.freeze(seen);
  }

  const acting = settled && viewer !== 'spectator';
  const view: JsonObject = {
    game: engine.schema.id,
    viewer,
    options: position.options,
    moves: position.moves,
    phase: position.phase,
    turn: position.turn,
    activePlayers: settled ? snapshot(activePlayers(engine, position)) : NONE,
    legalActions: acting ? snapshot(legalActions(engine, position, viewer)) : NONE,
    result: settled ? position.result : null,
    hands: Object.freeze([...position.hands].map(hand)),
    stockCount: position.stock.length,
  };
  for (const { name: zone, shared } of engine.layout.piles) {
    const cards = position[zone] as Card[] & Card[][];
    view[zone] = shared
      ? pile(cards, { zone })
      : Object.freeze((cards as Card[][]).map((own, player) => pile(own, { zone, player })));
  }
  for (const field of engine.layout.fields) view[field] = position[field];
  return Origin.seal(view, engine.validators.view) as AnyView;
}

export function isOwnView(engine: Engine, value: unknown): boolean {
  return Origin.is(value, engine.validators.view);
}

/** A view that can be relied on: one that this game made, or else a validated copy. */
export function readView(engine: Engine, input: unknown): AnyView {
  if (isOwnView(engine, input)) return input as AnyView;
  if (isObject(input) && 'position' in input && !('viewer' in input)) {
    refuseInput('invalid-view', inconsistent('', 'is a state: pass game.view(state, viewer)'));
  }
  return orRefuse('invalid-view', read(engine.validators.view, input, MAX_STATE_VALUES));
}

export function requireActions({ legalActions: legal }: AnyView): readonly BaseAction[] {
  if (legal.length === 0) fail('no-legal-action', 'This viewer has no legal action now.', {});
  return legal;
}
