import { type Audience, NOBODY } from '../base/audience';
import type { Layout, Pile } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';

/** By pile: the players who see all of it. */
export type Sight = readonly Audience[];

export function audienceOfPile({ rules }: Engine, state: AnyPosition, pile: Pile): Audience {
  if (pile.seenBy !== undefined) return pile.seenBy;
  let audience = NOBODY;
  for (let player = 0; player < state.options.players; player++) {
    if (rules.sees?.(state, player, pile.place)) audience |= 1 << player;
  }
  return audience;
}

export function sightOf(engine: Engine, layout: Layout, state: AnyPosition): Audience[] {
  return layout.piles.map((pile) => audienceOfPile(engine, state, pile));
}
