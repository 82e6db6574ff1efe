import type { ReactNode } from 'react';
import type { Game, GameTypes } from 'tapete';
import type { Text, TextOptions } from 'tapete/text';
import type { Language } from '../preferences';
import type { Words } from '../words';

export type LabelledText<T extends GameTypes = GameTypes> = Text<T> & {
  readonly labels: Readonly<Record<string, string>>;
};

/** Why a choice is refused. It is worded when it is shown, so that it follows the language. */
export type Objection = (text: Text, words: Words) => string;

/** What a game's components are given. */
export interface Scene<T extends GameTypes = GameTypes, GameText = LabelledText<T>> {
  readonly view: T['view'];
  readonly text: GameText;
  /** The event about to be shown, if it has arrived. */
  readonly upcoming: T['event'] | null;
  readonly hint: T['action'] | null;
  /** Whether the viewer can act now. It is false during an animation and in a replay. */
  readonly myTurn: boolean;
  allows(action: T['action']): boolean;
  /** Sends the action, or says why it is refused. */
  attempt(action: T['action']): void;
  /** Shows a reason of the game's own, or takes down the one on show. */
  object(objection?: Objection): void;
}

/** All that the app needs to show one game. */
export interface Kit<T extends GameTypes = GameTypes, GameText = LabelledText<T>> {
  readonly game: Game<T>;
  text(language: Language, options?: TextOptions): GameText;
  /** The values of the options that are picked from a list. */
  readonly choices: Readonly<Record<string, readonly (string | number)[]>>;
  /** The cards that stand for the game in the lobby. */
  readonly emblem: readonly T['card'][];
  Face(props: { card: T['card']; text: GameText }): ReactNode;
  /** A player's figures, under their name. */
  Tally(props: Scene<T, GameText> & { player: number }): ReactNode;
  Centre(props: Scene<T, GameText>): ReactNode;
  /** The viewer's hand and buttons. */
  Controls(props: Scene<T, GameText> & { player: number }): ReactNode;
  ScoreSheet(props: Scene<T, GameText>): ReactNode;
}
