// What a text looks like to its users.
import type { PlainError } from '../base/errors';
import type { Viewer } from '../base/seats';
import type { Place } from '../cards/piles';
import type { Frame, GameTypes } from '../game/game';
import type { Part } from './parts';

/** The settings of `createText`. */
export interface TextOptions {
  /** By player, used as they are. Default, also for a blank name: `Player 1` for seat 0, and so on. */
  readonly names?: readonly (string | null | undefined)[] | undefined;
  /** The seat to address as "you". Default: `'spectator'`, which names everyone. */
  readonly viewer?: Viewer | undefined;
  /**
   * The reader's language, such as `'es-MX'`, which picks from a list of words. If none is in that
   * language, the text is in English. Default: the language of the first.
   */
  readonly locale?: string | undefined;
}

/** The members of a text that name things, for captions and buttons. */
export interface Captions {
  /** The caption of an option, a value, a pile, a field or a secret. Any name has one. */
  label(name: string): string;
  /** The caption of one pile: `Discards`, `Column 3`, `Ana’s hand`. */
  pile(place: Place): string;
  /** A type of action, before its fields are chosen: `Turn over`. */
  actionType(type: string): string;
  /** A value that `nextChoices` offers for a field of that type of action: `Ben`, `10♥`, `Hearts`. */
  choice(type: string, field: string, value: unknown): string;
  /**
   * The value of one of the game's fields or options, or of one player's secret. Given the number of
   * `players`, a field's list of that length is written by player: `Ana 3, Ben 0`.
   */
  field(name: string, value: unknown, players?: number): string;
}

/**
 * Plain text, never markup, for one game in one language. Its functions may be passed around
 * detached, and throw `invalid-argument` for anything that is not this game's.
 */
export interface Text<T extends GameTypes = GameTypes> extends Captions {
  /** The game's name. */
  readonly title: string;
  /** The language's BCP 47 tag, for a `lang` attribute. */
  readonly locale: string;
  /** A player's name. */
  player(seat: number): string;
  /** A finite number, as the language writes it. */
  number(value: number): string;
  /** A card's short `face` (`10♥`) and spoken `name` (`ten of hearts`). `null` is a hidden card. */
  card(card: T['card'] | null): { readonly face: string; readonly name: string };
  /** A short label for the action's button. */
  action(action: T['action']): string;
  /** A sentence for an event from `viewEvents` or a frame. It refuses the events of `step`. */
  event(event: T['event']): string;
  /**
   * The lines of a game log: one for each event, but only a few for a whole deal. Frames can say
   * more than bare events, such as a Trumps card's figure in the category that was called.
   */
  log(entries: readonly (T['event'] | Frame<T>)[]): string[];
  /** Why something was refused, returned or thrown. An unknown `code` gives its own `message`. */
  error(error: PlainError): string;
  /** Who won, and why. */
  result(result: T['result']): string;
  /** A phase's name. */
  phase(phase: T['view']['phase']): string;
  /** One line: who is to act and how, or the result. In mid-action, the phase's name. */
  status(view: T['view']): string;
  /** The same sentences in parts, to draw a card or embolden a name. Joined, they are the string. */
  readonly parts: {
    action(action: T['action']): Part<T['card']>[];
    event(event: T['event']): Part<T['card']>[];
    log(entries: readonly (T['event'] | Frame<T>)[]): Part<T['card']>[][];
    error(error: PlainError): Part<T['card']>[];
    result(result: T['result']): Part<T['card']>[];
    status(view: T['view']): Part<T['card']>[];
  };
}
