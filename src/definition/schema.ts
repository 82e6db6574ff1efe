import type * as z from 'zod/mini';
import type { Names } from '../base/messages';
import type { Card } from '../cards/cards';
import type { PileDefinition } from '../cards/piles';

/** zod schemas by field name. Both `zod` and `zod/mini` schemas will do. */
export type Shape = Readonly<Record<string, z.core.$ZodType>>;

/** The nouns of a game. Every type, and every validator, is derived from this. */
export interface Schema {
  /** Names the rules in stored states and saves. */
  readonly id: string;
  /** An integer from 1. Raise it, with a migration, whenever stored games would play differently. */
  readonly version: number;
  /** Every card, with its copies, from low to high. Sorted piles are kept in this order. */
  readonly cards: readonly Card[];
  /** JSON about the cards that the rules depend on. States made with other data are refused. */
  readonly cardData?: unknown;
  /** Stored with each game, so that an error can say which deck it needs. */
  readonly deckName?: string;
  /** How many may play: 1 to 30. */
  readonly players: { readonly min: number; readonly max: number };
  /** Options besides `players`, `seed` and `stack`. */
  readonly options?: Shape;
  /** The phases, without `'over'`. A game starts in the first. */
  readonly phases: readonly string[];
  /** Each `reason` that the rules may give a result. The library adds `'conceded'`. */
  readonly endings: readonly string[];
  /** Where cards may lie. There are always `hands` and a `stock`, which may be redeclared here. */
  readonly piles?: Readonly<Record<string, PileDefinition>>;
  /** The game's own fields. All are public: they appear in every view. */
  readonly fields?: Shape;
  /** Fields with a value for each player, which only that player sees until it is revealed. */
  readonly secrets?: Shape;
  /** The fields of each type of action, besides `type` and `player`. */
  readonly actions: Readonly<Record<string, Shape>>;
  /**
   * The fields of each type of event, besides `type`. All are public. One with a `card` or `cards`
   * names a move: the table fills those in, hides them as need be, and adds `from` and `to`.
   */
  readonly events?: Readonly<Record<string, Shape>>;
  /** Likewise for events that show cards where they lie. The table adds `at` and `audience`. */
  readonly reveals?: Readonly<Record<string, Shape>>;
  /** The English message for each of the game's error codes, from its details. */
  readonly errors?: Readonly<Record<string, (details: never, say: Names) => string>>;
}
