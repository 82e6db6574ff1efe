// `tapete/text`: the words of the built-in games, and what they are made with.
export { knockEn } from '../games/knock/words/english';
export { knockIt } from '../games/knock/words/italian';
export { knockEs } from '../games/knock/words/spanish';
export type { KnockExtras, KnockWords } from '../games/knock/words/words';
export {
  calledFigure,
  type DeckText,
  type DeckWords,
  deckText,
  numberedCard,
} from '../games/trumps/words/deck-text';
export { trumpsEn } from '../games/trumps/words/english';
export { trumpsIt } from '../games/trumps/words/italian';
export { trumpsEs } from '../games/trumps/words/spanish';
export type { TrumpsExtras, TrumpsWords } from '../games/trumps/words/words';
export { whist22En } from '../games/whist22/words/english';
export { whist22It } from '../games/whist22/words/italian';
export { whist22Es } from '../games/whist22/words/spanish';
export type { Whist22Extras, Whist22Words } from '../games/whist22/words/words';
export * from '../text';
