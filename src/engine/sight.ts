import { type Audience, NOBODY } from '../base/audience';
import { type JsonObject, mapList } from '../base/json';
import type { Layout, Pile } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from './engine';

/** By pile: the players who see all of it. */
export type Sight = readonly Audience[];

/** For a pile that `rules.sees` decides. */
export function audienceOfPile({ rules }: Engine, state: AnyPosition, pile: Pile): Audience {
  const { sees } = rules;
  let audience = NOBODY;
  for (let player = state.options.players - 1; player >= 0; player--) {
    if (sees?.(state, player, pile.place)) audience |= 1 << player;
  }
  return audience;
}

export function sightOf(engine: Engine, layout: Layout, state: AnyPosition): Audience[] {
  return mapList(layout.piles, (pile) => pile.seenBy ?? audienceOfPile(engine, state, pile));
}

/** For one secret of a position or a view, by owner: the players who see it. */
export function shownTo(source: JsonObject, secret: string): number[][] {
  return (source.shownTo as Record<string, number[][]>)[secret];
}
