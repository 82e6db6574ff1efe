// The events of a game, and its public types as a whole.
import type { Frozen } from '../base/json';
import type { Place } from '../cards/piles';
import type {
  ActionIn,
  CardIn,
  ErrorIn,
  Flat,
  Nothing,
  Part,
  ResultIn,
  SecretsIn,
  SetupIn,
  Tagged,
  TurnableIn,
  ViewIn,
  ZoneIn,
} from './infer';
import type { Schema } from './schema';

type WithCards = { readonly card: unknown } | { readonly cards: unknown };
type Declared<S, Key extends string> = Tagged<Part<S, Key>, Nothing>;
type WithoutCards<Event> = Event extends unknown ? Flat<Omit<Event, 'card' | 'cards'>> : never;
type Joined<Event, Extra> = Event extends unknown ? Flat<Event & Extra> : never;

/** What `table.emit` takes. */
export type PlainEventIn<S> = Exclude<Declared<S, 'events'>, WithCards>;
/** The type and public fields of a move. */
export type MoveEventIn<S> = WithoutCards<Extract<Declared<S, 'events'>, WithCards>>;
/** The type and public fields of a reveal. */
export type RevealEventIn<S> = WithoutCards<Declared<S, 'reveals'>>;

type Moved<S> = { readonly from: Place<ZoneIn<S>>; readonly to: Place<ZoneIn<S>> };
type Shown<S> = { readonly at: Place<ZoneIn<S>>; readonly audience: readonly number[] };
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
type UnnamedEvent<S extends Schema> =
  | Joined<{ readonly type: 'moved' } | { readonly type: 'swapped' }, Cards<S> & Moved<S>>
  | Joined<{ readonly type: 'revealed' }, Cards<S> & Shown<S>>
  | ([TurnableIn<S>] extends [never]
      ? never
      : Joined<{ readonly type: 'turnedUp' }, Cards<S> & Shown<S>>);

type EventIn<S extends Schema> =
  | PlainEventIn<S>
  | Joined<Extract<Declared<S, 'events'>, WithCards>, Moved<S>>
  | Joined<Declared<S, 'reveals'>, Shown<S>>
  | Exclude<UnnamedEvent<S>, { type: keyof Part<S, 'events'> | keyof Part<S, 'reveals'> }>
  | Joined<
      { readonly type: 'dealt' } | { readonly type: 'drew' },
      { readonly player: number; readonly card: CardIn<S> } & Moved<S>
    >
  | SecretEvent<S>
  | { readonly type: 'shuffled'; readonly pile?: Place<ZoneIn<S>> }
  | { readonly type: 'conceded'; readonly player: number }
  | Flat<{ readonly type: 'ended' } & ResultIn<S>>;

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

/** The public types of the game that has this schema. */
export interface TypesIn<S extends Schema> {
  id: S['id'];
  card: CardIn<S>;
  options: SetupIn<S>;
  action: ActionIn<S>;
  view: ViewIn<S>;
  event: Redacted<EventIn<S>>;
  rawEvent: EventIn<S>;
  error: ErrorIn<S>;
  result: ResultIn<S>;
}
