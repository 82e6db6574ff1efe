// The part of `tapete/text` that knows no game.
export { refuse as refuseArgument } from './checks';
export { createText } from './create-text';
export { english } from './english';
export { italian } from './italian';
export type { CardWords, Language, PluralForms, Say } from './language';
export { spanish } from './spanish';
export type { Text, TextOptions } from './text';
export type { GameSay, Words } from './words';
