// The way back from a game to what it was made from, for the tools that work on any game.
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import type { Engine } from '../engine/engine';
import type { Game } from './game';
import type { Members } from './members';

/** Enumerable, so that it survives `{ ...game }`; registered, so that it crosses module formats. */
export const INSIDE: unique symbol = Symbol.for('tapete.inside');

export interface Inside {
  readonly engine: Engine;
  /** As `defineGame` made them. */
  readonly members: Members;
}

/** `bypassed` are members that the caller does without, and that must therefore be unpatched. */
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
