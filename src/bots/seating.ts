import * as z from 'zod/mini';
import { isObject } from '../base/json';
import { seatsFrom } from '../base/seats';
import type { BaseAction, BaseView } from '../definition/common';
import type { Engine } from '../engine/engine';
import type { GameTypes } from '../game/game';
import type { Bot } from './bot';

/** By player, with a gap, `null` or `undefined` for a seat that has no bot. */
export type Seating<T extends GameTypes = GameTypes> = readonly (Bot<T> | null | undefined)[];

export function botSchema(): z.ZodMiniType<Bot> {
  return z.custom<Bot>((value) => isObject(value) && typeof value.choose === 'function', {
    params: { rule: 'must be a bot, with a choose function' },
  });
}

export function botsSchema(players: number): z.ZodMiniType<Seating> {
  return z.array(z.nullish(botSchema())).check(z.maxLength(players));
}

/** The first optional action that a bot who is not awaited wants to take, clockwise from who is. */
export function interjection(
  { optionalTypes }: Engine,
  bots: Seating,
  active: readonly number[],
  viewOf: (player: number) => BaseView,
): { readonly player: number; readonly action: BaseAction } | undefined {
  if (optionalTypes.length === 0) return undefined;
  for (const player of seatsFrom(Math.min(active[0], bots.length - 1), bots.length)) {
    const bot = bots[player];
    if (!bot?.consider || active.includes(player)) continue;
    const view = viewOf(player);
    const action = view.legalActions.length > 0 && bot.consider(view);
    if (action) return { player, action };
  }
  return undefined;
}
