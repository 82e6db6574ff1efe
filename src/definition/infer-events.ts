// The events of a game, and its public types as a whole.
import type { Frozen } from '../base/json';
import type { Place } from '../cards/piles';
import type {
  ActionIn,
  CardIn,
  ErrorIn,
  Flat,
  Nothing,
  Outputs,
  Part,
  ResultIn,
  SecretsIn,
  SetupIn,
  Tagged,
  TurnableIn,
  Unaliased,
  ViewIn,
  ZoneIn,
} from './infer';
import type { Schema } from './schema';

type WithCards = { readonly card: unknown } | { readonly cards: unknown };
type Declared<S, Key extends string> = Tagged<Outputs<Part<S, Key>>, Nothing>;
type WithoutCards<Event> = Event extends unknown ? Flat<Omit<Event, 'card' | 'cards'>> : never;
type Joined<Event, Extra> = Event extends unknown ? Flat<Event & Extra> : never;

/** What `table.emit` takes. */
export type PlainEventIn<S> = Exclude<Declared<S, 'events'>, WithCards>;
/** An event that `table.emit` does not take. The type of its cards is the compiler's message. */
type Advised<Event, Advice> = Event extends unknown
  ? { [Key in keyof Event]: Key extends 'card' | 'cards' ? Advice : Event[Key] }
  : never;
/** The events that only the table can send, as it decides who sees their cards. */
export type CardEventIn<S> =
  | Advised<
      Extract<Declared<S, 'events'>, WithCards>,
      'emit cannot send cards. Write table.move(card, from, to, { type, ... }), or give a card that is named aloud another field name.'
    >
  | Advised<
      Declared<S, 'reveals'>,
      'emit cannot send cards. Write table.reveal(cards, pile, audience, { type, ... }).'
    >;
/** The type and public fields of a move. */
export type MoveEventIn<S> = WithoutCards<Extract<Declared<S, 'events'>, WithCards>>;
/** The type and public fields of a reveal. */
export type RevealEventIn<S> = WithoutCards<Declared<S, 'reveals'>>;

type Moved<From extends string, To extends string = From> = {
  readonly from: Place<From>;
  readonly to: Place<To>;
};
type Shown<Zone extends string> = {
  readonly at: Place<Zone>;
  readonly audience: readonly number[];
};
type Cards<S extends Schema> = { readonly cards: readonly CardIn<S>[] };

type SecretEvent<S> = {
  [Name in keyof SecretsIn<S>]: {
    readonly type: 'secretSet' | 'secretRevealed';
    readonly name: Name;
    readonly player: number;
    readonly value: Frozen<SecretsIn<S>[Name]> | null;
    readonly audience: readonly number[];
  };
}[keyof SecretsIn<S>];

/** The names that the table gives an event when the rules give none. */
type UnnamedEvent<S extends Schema, Zone extends string> =
  | Joined<{ readonly type: 'moved' } | { readonly type: 'swapped' }, Cards<S> & Moved<Zone>>
  | Joined<{ readonly type: 'revealed' }, Cards<S> & Shown<Zone>>
  | ([TurnableIn<S>] extends [never]
      ? never
      : Joined<{ readonly type: 'turnedUp' }, Cards<S> & Shown<Zone>>);

type Taken<S extends Schema> = { readonly player: number; readonly card: CardIn<S> };

type EventIn<S extends Schema, Unused, Zone extends string, DealtTo extends string> = Unaliased<
  | PlainEventIn<S>
  | Joined<Extract<Declared<S, 'events'>, WithCards>, Moved<Zone>>
  | Joined<Declared<S, 'reveals'>, Shown<Zone>>
  | Exclude<
      UnnamedEvent<S, Zone>,
      { type: Unused | keyof Part<S, 'events'> | keyof Part<S, 'reveals'> }
    >
  | Flat<{ readonly type: 'dealt' } & Taken<S> & Moved<'stock', DealtTo>>
  | Flat<{ readonly type: 'drew' } & Taken<S> & Moved<'stock', 'hand'>>
  | SecretEvent<S>
  | { readonly type: 'shuffled'; readonly pile?: Place<Zone> }
  | { readonly type: 'conceded'; readonly player: number }
  | Flat<{ readonly type: 'ended' } & ResultIn<S>>
>;

type Masked<Event> = {
  [Key in keyof Event]: Key extends 'card'
    ? Event[Key] | null
    : Key extends 'cards'
      ? readonly (Event[Key][number & keyof Event[Key]] | null)[]
      : Event[Key];
};

type Redacted<Event> = Unaliased<
  Event extends unknown ? Flat<Masked<Event> & { readonly seenBy?: undefined }> : never
>;

/**
 * The public types of the game that has this schema. A schema cannot tell which of the table's own
 * events and zones the rules leave `Unused`, or which zones cards are `DealtTo`. Default: any.
 */
export interface TypesIn<
  S extends Schema,
  Unused extends string = never,
  DealtTo extends string = ZoneIn<S>,
> {
  id: S['id'];
  card: CardIn<S>;
  options: SetupIn<S>;
  action: ActionIn<S>;
  view: ViewIn<S>;
  event: Redacted<EventIn<S, Unused, Exclude<ZoneIn<S>, Unused>, DealtTo>>;
  rawEvent: EventIn<S, Unused, Exclude<ZoneIn<S>, Unused>, DealtTo>;
  error: ErrorIn<S>;
  result: ResultIn<S>;
}
