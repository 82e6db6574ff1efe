// The types that follow from a game's schema.
import type * as z from 'zod/mini';
import type { ErrorsOf, RefusalDetails } from './errors';
import type { BaseView, CommonOptions } from './game';
import type { Frozen } from './json';
import type { Result } from './result';
import type { Place, Schema } from './schema';

type Flat<Value> = { [Key in keyof Value]: Value[Key] } & {};
type Nothing = Record<never, never>;
type Part<S, Key extends string> = S extends Record<Key, infer Value> ? Value : Nothing;
type Output<Fields> = {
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
type Piles<S, Item> = {
  -readonly [Name in keyof Part<S, 'piles'>]: Part<S, 'piles'>[Name] extends 'shared'
    ? Item[]
    : Item[][];
};
type Tagged<Shapes, Extra> = {
  [Type in keyof Shapes & string]: Flat<Frozen<{ type: Type } & Extra & Output<Shapes[Type]>>>;
}[keyof Shapes & string];

export type CardIn<S extends Schema> = S['cards'][number];
export type PhaseIn<S extends Schema> = S['phases'][number];
export type ResultIn<S extends Schema> = Result<S['endings'][number]>;
export type FieldsIn<S extends Schema> = Flat<Output<S['fields']>>;
export type OptionsIn<S extends Schema> = Flat<{ players: number } & Output<Part<S, 'options'>>>;
export type ActionIn<S extends Schema> = Tagged<S['actions'], { player: number }>;
export type OwnEventIn<S extends Schema> = Tagged<S['events'], Nothing>;

export type DetailsIn<S extends Schema> = {
  [Code in keyof Part<S, 'errors'>]: Part<S, 'errors'>[Code] extends (
    details: infer Details,
  ) => string
    ? unknown extends Details
      ? Nothing
      : Details
    : never;
};

type CoreEvent<S extends Schema> =
  | { readonly type: 'shuffled' }
  | CardFromStock<'dealt', CardIn<S>>
  | CardFromStock<'drew', CardIn<S>>
  | Flat<{ readonly type: 'ended' } & ResultIn<S>>;

type CardFromStock<Type, C> = {
  readonly type: Type;
  readonly player: number;
  readonly card: C;
  readonly from: Place<'stock'>;
  readonly to: Place<'hand'>;
};

type Masked<Event> = {
  [Key in keyof Event]: Key extends 'card'
    ? Event[Key] | null
    : Key extends 'cards'
      ? readonly (Event[Key][number & keyof Event[Key]] | null)[]
      : Event[Key];
};

type Redacted<Event> = Event extends unknown
  ? Flat<Masked<Event> & { readonly seenBy?: undefined }>
  : never;

/** The whole truth as the rules see it: a plain object that they change in place. */
export type Position<S extends Schema> = {
  readonly options: Readonly<OptionsIn<S>>;
  /** Actions applied before this one. */
  readonly moves: number;
  phase: PhaseIn<S> | 'over';
  /** Who acts next, unless `activePlayers` says otherwise. Starts at 0. */
  turn: number;
  readonly result: Result | null;
  /** By player, each sorted. Add to a hand with `table.give`. */
  hands: CardIn<S>[][];
  /** Face down to all. The top card is last. */
  stock: CardIn<S>[];
  /** By player: cards that they can follow into any hand or pile, until they are shuffled. */
  known: (readonly CardIn<S>[])[];
} & Piles<S, CardIn<S>> &
  FieldsIn<S>;

export type ViewIn<S extends Schema> = Flat<
  BaseView<S['id'], OptionsIn<S>, PhaseIn<S>, CardIn<S>, ActionIn<S>, ResultIn<S>> &
    Frozen<Piles<S, CardIn<S> | null> & FieldsIn<S>>
>;

/** The public types of the game that has this schema. */
export interface TypesIn<S extends Schema> {
  id: S['id'];
  card: CardIn<S>;
  options: Flat<CommonOptions<CardIn<S>> & Input<Part<S, 'options'>>>;
  action: ActionIn<S>;
  view: ViewIn<S>;
  event: Redacted<OwnEventIn<S> | CoreEvent<S>>;
  rawEvent: OwnEventIn<S> | CoreEvent<S>;
  error: ErrorsOf<RefusalDetails> | ErrorsOf<DetailsIn<S>>;
  result: ResultIn<S>;
}
