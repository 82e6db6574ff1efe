// The types that follow from a game's schema.
import type * as z from 'zod/mini';
import type { ErrorsOf, RefusalDetails } from '../base/errors';
import type { Frozen } from '../base/json';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { BaseView, CommonOptions } from './common';
import type { Schema } from './schema';

export type Flat<Value> = { [Key in keyof Value]: Value[Key] } & {};
/** Keeps a type from taking its alias's name, with which an editor would show the whole schema. */
export type Unaliased<Value> = [Value] extends [unknown] ? Value : never;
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

export type Outputs<Shapes> = Unaliased<{
  -readonly [Type in keyof Shapes]: Flat<Output<Shapes[Type]>>;
}>;
export type Tagged<Fields, Extra> = Unaliased<
  {
    [Type in keyof Fields & string]: Flat<Frozen<{ type: Type } & Extra & Fields[Type]>>;
  }[keyof Fields & string]
>;

type InRow<Pile, List> = Pile extends { row: unknown } ? List[] : List;
type Nested<Pile, List> = Pile extends { per: 'player' } ? InRow<Pile, List>[] : InRow<Pile, List>;
type Declared<S> = Part<S, 'piles'>;
type Piles<S, Seen, Unseen = Seen> = {
  [Name in Exclude<keyof Declared<S>, 'hands' | 'stock'>]: Nested<
    Declared<S>[Name],
    Declared<S>[Name] extends { seenBy: 'all' } ? Seen[] : Unseen[]
  >;
};
export type TurnableIn<S> = {
  [Name in keyof Declared<S>]: Declared<S>[Name] extends { turnable: true } ? Name : never;
}[keyof Declared<S>];
type Faces<S> = [TurnableIn<S>] extends [never]
  ? Nothing
  : {
      /** For each pile that is `turnable`, by position: whether the card lies face up. */
      faceUp: {
        [Name in TurnableIn<S>]: Nested<
          Name extends 'hands' ? { per: 'player' } : Declared<S>[Name],
          boolean[]
        >;
      };
    };
type Secrets<S> = [keyof SecretsIn<S>] extends [never]
  ? Nothing
  : { [Name in keyof SecretsIn<S>]: (SecretsIn<S>[Name] | null)[] } & {
      /** For each secret, by owner: the players who see it. Nobody does while it is not set. */
      shownTo: { [Name in keyof SecretsIn<S>]: number[][] };
    };

export type CardIn<S extends Schema> = S['cards'][number];
export type PhaseIn<S extends Schema> = S['phases'][number];
export type ResultIn<S extends Schema> = Unaliased<Result<S['endings'][number] | 'conceded'>>;
export type FieldsIn<S> = Flat<Output<Part<S, 'fields'>>>;
export type SecretsIn<S> = Output<Part<S, 'secrets'>>;
export type OptionsIn<S> = Unaliased<Flat<{ players: number } & Output<Part<S, 'options'>>>>;
export type SetupIn<S extends Schema> = Unaliased<
  Flat<CommonOptions<CardIn<S>> & Input<Part<S, 'options'>>>
>;
export type ActionIn<S extends Schema> = Unaliased<
  Tagged<Outputs<S['actions']>, { player: number }>
>;

export type ZoneIn<S> = Unaliased<
  | 'hand'
  | 'stock'
  | {
      [Name in Exclude<keyof Declared<S>, 'hands'> & string]: Declared<S>[Name] extends {
        zone: infer Zone extends string;
      }
        ? Zone
        : Name;
    }[Exclude<keyof Declared<S>, 'hands'> & string]
>;

export type DetailsIn<S> = {
  -readonly [Code in keyof Part<S, 'errors'>]: Part<S, 'errors'>[Code] extends (
    details: infer Details,
    say: never,
  ) => string
    ? unknown extends Details
      ? Record<never, never>
      : Details
    : never;
};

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
} & Frozen<Piles<S, CardIn<S>> & Faces<S> & Secrets<S>> &
  FieldsIn<S>;

// An editor shows these two by name, with their arguments: only what is the game's own.
// `Omit` joins a view's parts as `Flat` would, but lets it keep the name.
type GameError<C, Own> = ErrorsOf<Omit<RefusalDetails<C>, keyof Own>> | ErrorsOf<Own>;
type GameView<
  Id extends string,
  C extends Card,
  Phase extends string,
  Reason extends string,
  Options,
  Actions,
  Own,
> = Omit<
  BaseView<Id, Options, Phase, C, Tagged<Actions, { player: number }>, Result<Reason>> &
    Frozen<Own>,
  never
>;

export type ErrorIn<S extends Schema> = Unaliased<GameError<CardIn<S>, Flat<DetailsIn<S>>>>;

export type ViewIn<S extends Schema> = Unaliased<
  GameView<
    S['id'],
    CardIn<S>,
    PhaseIn<S>,
    S['endings'][number] | 'conceded',
    OptionsIn<S>,
    Outputs<S['actions']>,
    Flat<Piles<S, CardIn<S>, CardIn<S> | null> & Faces<S> & Secrets<S> & FieldsIn<S>>
  >
>;
