// A game's nouns as plain JSON: all that a client needs to draw and word its views.
import type { Card } from '../cards/cards';
import type { PileDefinition } from '../cards/piles';
import type { Game } from '../game/game';

/** What a field holds, as far as its zod schema and its name tell. */
export interface ValueDescription {
  /** A `position` counts from 0 in the rules, and from 1 in text. */
  readonly kind:
    | 'card'
    | 'seat'
    | 'position'
    | 'suit'
    | 'rank'
    | 'number'
    | 'boolean'
    | 'text'
    | 'list'
    | 'object'
    | 'other';
  /** The bounds of a number, where the schema has them. */
  readonly min?: number;
  readonly max?: number;
  /** The values of an enum or a literal, unless they are cards. */
  readonly values?: readonly (string | number | boolean)[];
  /** An option's value when it is left out, if it has one. */
  readonly default?: unknown;
  /** What a list holds. */
  readonly item?: ValueDescription;
  /** What an object holds. */
  readonly fields?: FieldDescriptions;
}

export type FieldDescriptions = Readonly<Record<string, ValueDescription>>;

/** A declared pile, with its defaults filled in. A view has it under `name`, and a `Place` as `zone`. */
export interface PileDescription {
  readonly name: string;
  readonly zone: string;
  readonly perPlayer: boolean;
  readonly isRow: boolean;
  readonly seenBy: NonNullable<PileDefinition['seenBy']>;
  readonly sorted: boolean;
  readonly turnable: boolean;
}

/** A type of action. */
export interface ActionDescription {
  readonly fields: FieldDescriptions;
  /** The phases in which it may be open. */
  readonly phases: readonly string[];
  /** Whether a player may take it without being awaited. */
  readonly optional: boolean;
}

/** What `describeGame` gives. It is plain JSON, and holds no rules and no secrets. */
export interface GameDescription<G extends Game = Game> {
  readonly id: string;
  readonly version: number;
  /** Every card, with its copies, from low to high. */
  readonly cards: readonly Card[];
  /** The names that the schema's `cardData` gives its cards. */
  readonly cardNames: Readonly<Record<string, string>>;
  readonly players: { readonly min: number; readonly max: number };
  readonly phases: readonly string[];
  readonly endings: readonly string[];
  /** The hands, the stock, and then the game's own piles. */
  readonly piles: readonly PileDescription[];
  readonly options: FieldDescriptions;
  readonly fields: FieldDescriptions;
  readonly secrets: FieldDescriptions;
  readonly actions: Readonly<Record<string, ActionDescription>>;
  readonly events: Readonly<Record<string, FieldDescriptions>>;
  readonly reveals: Readonly<Record<string, FieldDescriptions>>;
  /** The data that the game has besides a game's members, such as the `deck` of Trumps. */
  readonly data: Readonly<Record<string, unknown>>;
  /** Carries the game's type for inference. Absent at run time. */
  readonly '~game'?: G;
}
