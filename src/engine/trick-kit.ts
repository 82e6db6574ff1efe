// What the engine knows of `trickPlay`. The kit's own code stays out of games that do not use it.
import type { Random } from '../base/random';
import type { Layout } from '../cards/layout';
import type {
  AnyAction,
  AnyActionRule,
  AnyDefinition,
  AnyOptions,
  AnyPosition,
  AnyTable,
  Choose,
} from '../definition/erased';
import type { Trick } from '../definition/tricks';

/**
 * The key is enumerable, so that `{ ...rule }` keeps it. It is a registered symbol, so the ESM and
 * CommonJS builds share it.
 */
export const PREPARE_TRICKS: unique symbol = Symbol.for('tapete.prepareTricks');

export type PrepareTricks = (definition: AnyDefinition, type: string) => TrickKit;

/** The parts of a `Runner` that it takes to play cards. */
export interface TrickRunner {
  readonly state: AnyPosition;
  readonly layout: Layout;
  readonly table: AnyTable;
  readonly tableUses: number;
  endAction(moves: number): void;
}

export interface TrickPlayer {
  /**
   * Plays random legal cards until another kind of action is possible, and returns how many it
   * played.
   */
  playTricks(runner: TrickRunner, random: Random): number;
}

/** An action made by `trickPlay`, fitted to the definition that it ended up in. */
export interface TrickKit {
  /** The action's own `refuse`, and then the duties. */
  readonly refuse: NonNullable<AnyActionRule['refuse']>;
  /** The choices that `refuse` lets through, found all at once. */
  readonly legalCards: Choose;
  /** A new one, unless the action has more rules than the kit's, such as a `refuse`. */
  randomPlayer(): TrickPlayer | undefined;
  /** Tells everyone which cards a player must lack, for this play to be legal. */
  tellVoids(state: AnyPosition, action: AnyAction, table: AnyTable): void;
  /** Each seat's team for the whole game, or `undefined` if `teamOf` depends on play. */
  lastingTeams(options: AnyOptions): readonly number[] | undefined;
  /** The trick in a position or a view, as the player on turn finds it. */
  trickIn(state: AnyPosition): Trick;
}

export function prepareTricks(definition: AnyDefinition, type: string): TrickKit | undefined {
  const rule = definition.rules.actions[type] as { readonly [PREPARE_TRICKS]?: PrepareTricks };
  return rule[PREPARE_TRICKS]?.(definition, type);
}
