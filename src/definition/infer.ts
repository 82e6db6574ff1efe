// The types that follow from a game's schema.
import type * as z from 'zod/mini';
import type { ErrorsOf, RefusalDetails } from '../base/errors';
import type { Frozen } from '../base/json';
import type { Result } from '../base/result';
import type { BaseView, CommonOptions } from './common';
import type { Schema } from './schema';

export type Flat<Value> = { [Key in keyof Value]: Value[Key] } & {};
export type Nothing = Record<never, never>;
export type Part<S, Key extends string> = S extends Record<Key, infer Value> ? Value : Nothing;
export type Output<Fields> = {
  -readonly [Key in keyof Fields as IfOptional<z.output<Fields[Key]>, never, Key>]: z.output<
    Fields[Key]
  >;
} & {
  -readonly [Key in keyof Fields as IfOptional<z.output<Fields[Key]>, Key, never>]?: z.output<
    Fields[Key]
  >;
};
type Input<Fields> = {
  [Key in keyof Fields as IfOptional<z.input<Fields[Key]>, never, Key>]: z.input<Fields[Key]>;
} & {
  [Key in keyof Fields as IfOptional<z.input<Fields[Key]>, Key, never>]?: z.input<Fields[Key]>;
};
type IfOptional<Value, Yes, No> = undefined extends Value ? Yes : No;

export type Tagged<Shapes, Extra> = {
  [Type in keyof Shapes & string]: Flat<Frozen<{ type: Type } & Extra & Output<Shapes[Type]>>>;
}[keyof Shapes & string];

type InRow<Pile, List> = Pile extends { row: unknown } ? readonly List[] : List;
type Nested<Pile, List> = Pile extends { per: 'player' }
  ? readonly InRow<Pile, List>[]
  : InRow<Pile, List>;
type Declared<S> = Part<S, 'piles'>;
type Piles<S, Item> = {
  readonly [Name in Exclude<keyof Declared<S>, 'hands' | 'stock'>]: Nested<
    Declared<S>[Name],
    readonly Item[]
  >;
};
export type TurnableIn<S> = {
  [Name in keyof Declared<S>]: Declared<S>[Name] extends { turnable: true } ? Name : never;
}[keyof Declared<S>];
type Faces<S> = [TurnableIn<S>] extends [never]
  ? Nothing
  : {
      /** For each pile that is `turnable`, by position: whether the card lies face up. */
      readonly faceUp: {
        readonly [Name in TurnableIn<S>]: Nested<
          Name extends 'hands' ? { per: 'player' } : Declared<S>[Name],
          readonly boolean[]
        >;
      };
    };
type Secrets<S> = [keyof SecretsIn<S>] extends [never]
  ? Nothing
  : { readonly [Name in keyof SecretsIn<S>]: readonly (Frozen<SecretsIn<S>[Name]> | null)[] } & {
      /** For each secret, by owner: the players who see it. Nobody does while it is not set. */
      readonly shownTo: { readonly [Name in keyof SecretsIn<S>]: readonly (readonly number[])[] };
    };

export type CardIn<S extends Schema> = S['cards'][number];
export type PhaseIn<S extends Schema> = S['phases'][number];
export type ResultIn<S extends Schema> = Result<S['endings'][number] | 'conceded'>;
export type FieldsIn<S> = Flat<Output<Part<S, 'fields'>>>;
export type SecretsIn<S> = Output<Part<S, 'secrets'>>;
export type OptionsIn<S> = Flat<{ players: number } & Output<Part<S, 'options'>>>;
export type SetupIn<S extends Schema> = Flat<CommonOptions<CardIn<S>> & Input<Part<S, 'options'>>>;
export type ActionIn<S extends Schema> = Tagged<S['actions'], { player: number }>;

export type ZoneIn<S> =
  | 'hand'
  | 'stock'
  | {
      [Name in Exclude<keyof Declared<S>, 'hands'> & string]: Declared<S>[Name] extends {
        zone: infer Zone extends string;
      }
        ? Zone
        : Name;
    }[Exclude<keyof Declared<S>, 'hands'> & string];

export type DetailsIn<S> = {
  [Code in keyof Part<S, 'errors'>]: Part<S, 'errors'>[Code] extends (
    details: infer Details,
    say: never,
  ) => string
    ? unknown extends Details
      ? Nothing
      : Details
    : never;
};

export type ErrorIn<S extends Schema> =
  ErrorsOf<Omit<RefusalDetails<CardIn<S>>, keyof DetailsIn<S>>> | ErrorsOf<DetailsIn<S>>;

/** The whole truth as the rules see it. They change its fields in place, and its piles by the table. */
export type Position<S extends Schema> = {
  readonly options: Readonly<OptionsIn<S>>;
  /** Actions applied before this one. */
  readonly moves: number;
  phase: PhaseIn<S> | 'over';
  /** Who acts next, unless `activePlayers` says otherwise. Starts at 0. */
  turn: number;
  readonly result: Result | null;
  /** By player. */
  readonly hands: readonly (readonly CardIn<S>[])[];
  /** The top card is last, as in every ordered pile. */
  readonly stock: readonly CardIn<S>[];
} & Piles<S, CardIn<S>> &
  Faces<S> &
  Secrets<S> &
  FieldsIn<S>;

export type ViewIn<S extends Schema> = Flat<
  BaseView<S['id'], OptionsIn<S>, PhaseIn<S>, CardIn<S>, ActionIn<S>, ResultIn<S>> &
    OpenPiles<S> &
    Faces<S> &
    Secrets<S> &
    Frozen<FieldsIn<S>>
>;

/** In a view, only a pile that is seen by all has no hidden cards. */
type OpenPiles<S extends Schema> = {
  readonly [Name in keyof Piles<S, never>]: Declared<S>[Name] extends { seenBy: 'all' }
    ? Piles<S, CardIn<S>>[Name]
    : Piles<S, CardIn<S> | null>[Name];
};
