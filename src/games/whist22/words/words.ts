import type { Words } from '../../../text';
import type { Whist22View, whist22 } from '../index';

type Options = Whist22View['options'];
type Label =
  | keyof Options
  | Options['cycle']
  | 'round'
  | 'hand'
  | 'dealer'
  | 'bid'
  | 'trick'
  | 'tricksWon'
  | 'lost'
  | 'points'
  | 'eliminated'
  | 'scoreSheet';

/** What the text of Whist 22 has besides `Text`. */
export interface Whist22Extras {
  /** Captions for the options, their values, the table and the score sheet. */
  readonly labels: Readonly<Record<Label, string>>;
}

/** Whist 22 in one language. */
export type Whist22Words = Required<Words<typeof whist22, Whist22Extras>>;
