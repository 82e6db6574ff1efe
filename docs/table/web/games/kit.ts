import type { ReactNode } from 'react';
import type { Card, Game } from 'tapete';
import type { GameDescription, Text, TextOptions } from 'tapete/text';
import type { Look, Scene } from '../../look';
import type { SettledPile } from '../board/pile-looks';
import type { Traits } from '../board/traits';
import type { Language } from '../preferences';

/** All that the app needs to show one game: its look, with every gap filled. */
export interface Kit {
  readonly game: Game;
  readonly look: Look;
  readonly description: GameDescription;
  readonly piles: readonly SettledPile[];
  text(language: Language, options?: TextOptions): Text;
  traits(card: Card): Traits;
  readonly emblem: readonly Card[];
  Face(props: { card: Card; text: Text }): ReactNode;
  Tally(props: Scene & { player: number }): ReactNode;
  Centre(props: Scene): ReactNode;
  Controls(props: Scene & { player: number }): ReactNode;
  ScoreSheet(props: Scene): ReactNode;
}
