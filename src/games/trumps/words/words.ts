import type { DefinedGame } from '../../../built-in';
import type { Words } from '../../../text';
import type { TrumpsGame, TrumpsView } from '../index';
import type { TrumpsSchema } from '../schema';
import type { DeckText } from './deck-text';

type Options = TrumpsView['options'];
type Label =
  | keyof Options
  | Options['nextLeader']
  | `variant${Options['variant']}`
  | 'more'
  | 'less'
  | 'round'
  | 'hand'
  | 'stock'
  | 'leader'
  | 'call'
  | 'trick'
  | 'lastTrick'
  | 'tricksWon'
  | 'tieBreak'
  | 'scoreSheet';

/** What the text of Trumps has besides `Text`. */
export interface TrumpsExtras extends DeckText {
  /** Captions for the options, their values, the table and the score sheet. */
  readonly labels: Readonly<Record<Label, string>>;
}

/** A house rule's events are wider than those of Trumps itself, and it may keep the words. */
type AnyTrumps = DefinedGame<TrumpsSchema> & Pick<TrumpsGame, 'deck'>;

/** Trumps in one language, for any deck. */
export type TrumpsWords = Required<Words<AnyTrumps, TrumpsExtras>>;
