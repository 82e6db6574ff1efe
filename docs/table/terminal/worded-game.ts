import type { Game } from 'tapete';
import type { GameDescription, Text } from 'tapete/text';

export type Fields = Readonly<Record<string, unknown>>;

export interface WordedGame {
  readonly game: Game;
  readonly description: GameDescription;
  readonly text: Text;
}
