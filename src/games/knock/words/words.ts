import type { Words } from '../../../text';
import type { KnockView, knock } from '../index';

type Options = KnockView['options'];
type Label =
  | keyof Options
  | Options['sets' | 'tieBreak']
  | 'noLimit'
  | 'hand'
  | 'stock'
  | 'discards'
  | 'knocker'
  | 'cardsLeft';

/** What the text of Knock has besides `Text`. */
export interface KnockExtras {
  /** Captions for the options, their values, the table and the scores. */
  readonly labels: Readonly<Record<Label, string>>;
}

/** Knock in one language. */
export type KnockWords = Required<Words<typeof knock, KnockExtras>>;
