// What a game says in one language. Every table's keys come from the game's own types.
import type { ErrorDetails } from '../core/errors';
import type { Game, TypesOf } from '../core/game';
import type { Result } from '../core/result';
import type { CardWords, Language, Say } from './language';

/** `Say`, with what the game has besides a game's members, such as a Trumps deck. */
export type GameSay<G extends Game> = Say<TypesOf<G>['card']> & {
  readonly game: Omit<G, keyof Game | 'definition'>;
};

type CommonEvent = 'shuffled' | 'dealt' | 'drew' | 'ended';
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
  /** The game's own events. `view` is the picture just after the event, when `log` has a frame. */
  readonly events: {
    readonly [Type in Exclude<TypesOf<G>['event']['type'], CommonEvent>]: (
      event: Having<TypesOf<G>['event'], 'type', Type>,
      say: GameSay<G> & Extras,
      view: Omit<TypesOf<G>['view'], 'game' | 'result' | 'legalActions'> | undefined,
    ) => string;
  };
  /** The game's own errors, from their `details`. */
  readonly errors: {
    readonly [Code in Exclude<TypesOf<G>['error']['code'], keyof ErrorDetails>]: (
      details: Having<TypesOf<G>['error'], 'code', Code>['details'],
      say: GameSay<G> & Extras,
    ) => string;
  };
  /** Who won and why, by the result's `reason`. */
  readonly results: {
    readonly [Reason in TypesOf<G>['result']['reason']]: (
      result: Result<Reason>,
      say: GameSay<G> & Extras,
    ) => string;
  };
  /** Makes the extra members, once for each text. Messages find them on `say`. Default: none. */
  readonly extras?: (say: GameSay<G>) => Extras;
}
