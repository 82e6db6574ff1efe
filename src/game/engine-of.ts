// The way back from a game to what it was made from, for the tools that work on any game.
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import type { Engine } from '../engine/engine';
import type { Game } from './game';
import type { Members } from './members';

/**
 * The key is enumerable, so that `{ ...game }` keeps it. It is a registered symbol, so the ESM and
 * CommonJS builds share it.
 */
export const INSIDE: unique symbol = Symbol.for('tapete.inside');

export interface Inside {
  readonly engine: Engine;
  /** As `defineGame` made them. */
  readonly members: Members;
}

/**
 * `bypassed` names the members that the caller will not call. A game that has replaced one is
 * refused, since the replacement would be ignored.
 */
export function engineOf(game: Game, bypassed: readonly (keyof Members)[] = []): Engine {
  const inside = (game as { [INSIDE]?: Inside } | undefined)?.[INSIDE];
  if (!inside)
    refuseInput('invalid-argument', invalid('game', 'must be a game made by defineGame'));
  for (const name of bypassed) {
    if (game[name] === inside.members[name]) continue;
    const rule =
      'has been replaced, which this function would ignore: change the definition instead';
    refuseInput('invalid-argument', invalid(`game.${name}`, rule));
  }
  return inside.engine;
}
