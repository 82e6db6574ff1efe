// The part of `tapete/text` that knows no game.
export { refuse as refuseArgument } from './checks';
export { createText } from './create-text';
export { describeGame } from './describe-game';
export type { GameDescription, PileDescription, ValueDescription } from './description';
export { english } from './english';
export { type FaultWords, withFaults } from './faults';
export { italian } from './italian';
export type { Language, LibraryEvents } from './language';
export type { Part } from './parts';
export { caption, shownCards, shownValue, standardFace } from './phrases';
export type { CardWords, PluralForms, Say, VerbForms } from './say';
export { spanish } from './spanish';
export type { Text, TextOptions } from './text';
export type { GameSay, PartialWords, Words } from './words';
