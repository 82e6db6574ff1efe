// What a game says in one language. Every table's keys come from the game's own types.
import type { ErrorDetails } from '../base/errors';
import type { Result } from '../base/result';
import type { Game, TypesOf } from '../game/game';
import type { Language, LibraryEvents } from './language';
import type { CardWords, Say } from './say';

/** `Say`, with what the game has besides a game's members, such as a Trumps deck. */
export type GameSay<G extends Game> = Say<TypesOf<G>['card']> & {
  readonly game: Omit<G, keyof Game | 'definition'>;
};

/** A game's own event may have a library event's type, but then it has other fields. */
type OwnEventType<Event> = Event extends { readonly type: infer Type }
  ? Type extends keyof LibraryEvents
    ? Exclude<keyof LibraryEvents[Type], 'cards'> extends keyof Event
      ? never
      : Type
    : Exclude<Type, 'shuffled' | 'dealt' | 'drew' | 'ended'>
  : never;
type CardOf<G extends Game, Code> = Code extends 'card-not-in-hand'
  ? { card: TypesOf<G>['card'] }
  : unknown;
type Requiring<Key, Table> = Partial<Table> & Pick<Table, Key & keyof Table>;
type Having<Union, Key extends string, Value> = Extract<Union, Record<Key, Value>>;

/**
 * One game's words in one language, as in `Words<typeof hearts>`. A missing message does not
 * compile. `Extras` (default: none) are members that the game adds to its text.
 */
export interface Words<G extends Game, Extras = unknown> {
  /** The `id` of the game that these words are for. */
  readonly game: TypesOf<G>['id'];
  /** The words that all games share. */
  readonly language: Language;
  /** The game's name. */
  readonly title: string;
  /** A card that the viewer sees. */
  readonly card: (card: TypesOf<G>['card'], say: GameSay<G> & Extras) => CardWords;
  /** Each phase's name, and what a player does in it, as an infinitive. */
  readonly phases: {
    readonly [Phase in Exclude<TypesOf<G>['view']['phase'], 'over'>]: {
      readonly name: string;
      readonly awaited: string;
    };
  };
  /** Each type of action as an infinitive, for errors, and the label of its button. */
  readonly actions: {
    readonly [Type in TypesOf<G>['action']['type']]: {
      readonly verb: string;
      readonly label: (
        action: Having<TypesOf<G>['action'], 'type', Type>,
        say: GameSay<G> & Extras,
      ) => string;
    };
  };
  /**
   * The game's own events, and any of the library's that it words itself. `view` is the view
   * just after the event, when `log` has a frame.
   */
  readonly events: Requiring<
    OwnEventType<TypesOf<G>['event']>,
    {
      readonly [Type in Exclude<TypesOf<G>['event']['type'], 'dealt' | 'ended'>]: (
        event: Having<TypesOf<G>['event'], 'type', Type>,
        say: GameSay<G> & Extras,
        view: Omit<TypesOf<G>['view'], 'game' | 'result' | 'legalActions'> | undefined,
      ) => string;
    }
  >;
  /** The game's own errors, and any of the library's that it words itself, from their `details`. */
  readonly errors: Requiring<
    Exclude<TypesOf<G>['error']['code'], keyof ErrorDetails>,
    {
      readonly [Code in TypesOf<G>['error']['code'] | keyof ErrorDetails]: (
        details: Code extends TypesOf<G>['error']['code']
          ? Having<TypesOf<G>['error'], 'code', Code>['details']
          : ErrorDetails[Code & keyof ErrorDetails] & CardOf<G, Code>,
        say: GameSay<G> & Extras,
      ) => string;
    }
  >;
  /** Who won and why, by the result's `reason`. The language has `'conceded'`. */
  readonly results: Requiring<
    Exclude<TypesOf<G>['result']['reason'], 'conceded'>,
    {
      readonly [Reason in TypesOf<G>['result']['reason']]: (
        result: Result<Reason>,
        say: GameSay<G> & Extras,
      ) => string;
    }
  >;
  /** Makes the extra members, once for each text. Messages find them on `say`. Default: none. */
  readonly extras?: (say: GameSay<G>) => Extras;
}

type PartialEntries<Table> = { readonly [Key in keyof Table]?: Partial<Table[Key]> };

/** Any part of a game's `Words`. What is left out is in English, made from the names in the schema. */
export interface PartialWords<G extends Game = Game, Extras = unknown>
  extends Partial<Pick<Words<G, Extras>, 'game' | 'language' | 'title' | 'extras'>> {
  /** Captions by name, for options and their values, piles, fields and secrets. */
  readonly labels?: Readonly<Record<string, string>>;
  /** A card's words, or just its name. With `undefined`, the card keeps its default words. */
  readonly card?: (
    card: TypesOf<G>['card'],
    say: GameSay<G> & Extras,
  ) => CardWords | string | undefined;
  readonly phases?: PartialEntries<Words<G, Extras>['phases']>;
  readonly actions?: PartialEntries<Words<G, Extras>['actions']>;
  readonly events?: Partial<Words<G, Extras>['events']>;
  readonly errors?: Partial<Words<G, Extras>['errors']>;
  readonly results?: Partial<Words<G, Extras>['results']>;
}
