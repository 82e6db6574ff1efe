import type * as z from 'zod/mini';
import type { Card } from './cards';

/** zod schemas by field name. Both `zod` and `zod/mini` schemas will do. */
export type Shape = Readonly<Record<string, z.core.$ZodType>>;

/** The nouns of a game. Every type, and every validator, is derived from this. */
export interface Schema {
  /** Names the rules in stored states and saves. */
  readonly id: string;
  /** An integer from 1. Raise it whenever stored games would play differently. */
  readonly version: number;
  /** Every card once, from low to high. Hands are kept in this order. */
  readonly cards: readonly Card[];
  /** JSON about the cards that the rules depend on. States made with other data are refused. */
  readonly cardData?: unknown;
  /** How many may play. */
  readonly players: { readonly min: number; readonly max: number };
  /** Options besides `players`, `seed` and `stack`. */
  readonly options?: Shape;
  /** The phases, without `'over'`. A game starts in the first. */
  readonly phases: readonly string[];
  /** Each `reason` that a result may give. */
  readonly endings: readonly string[];
  /**
   * The game's own fields. All are public: they appear in every view. What is wrapped in
   * `z.readonly` is shared between states instead of copied, so replace it and never change it.
   */
  readonly fields: Shape;
  /** Face-down piles besides `hands` and `stock`: one for the table, or one for each player. */
  readonly piles?: Readonly<Record<string, 'shared' | 'per-player'>>;
  /** The fields of each type of action, besides `type` and `player`. */
  readonly actions: Readonly<Record<string, Shape>>;
  /**
   * The fields of each type of event, besides `type`. A `card` or `cards` field is turned to `null`
   * for viewers who may not see it. Every other field is public.
   */
  readonly events: Readonly<Record<string, Shape>>;
  /** The English message for each of the game's error codes, from its details. */
  readonly errors?: Readonly<Record<string, (details: never) => string>>;
}

/** Where a card is or was: `'hand'`, `'stock'`, a pile, or a face-up zone that the game names. */
export interface Place<Zone extends string = string> {
  readonly zone: Zone;
  /** Whose, unless the zone is shared. */
  readonly player?: number | undefined;
}
