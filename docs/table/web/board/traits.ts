// What a card is made of, for its colour and for saying what has been told of it.
import { type Card, rankOf, type StandardCard, standardDeck, suitOf } from 'tapete';

export type Traits = Readonly<Record<string, string | number>>;

const STANDARD = new Set<Card>(standardDeck());
const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };
/** Asks for the sign as text, where a system would make it an emoji. */
const AS_TEXT = '\uFE0E';
const COLOUR_LETTERS: Readonly<Record<string, string>> = {
  R: 'red',
  O: 'orange',
  Y: 'yellow',
  G: 'green',
  B: 'blue',
  P: 'purple',
  W: 'white',
};
const KIND_FIRST = /^(?<kind>\p{L}+)[\s_:-]?(?<number>\d+)$/u;
const NUMBER_FIRST = /^(?<number>\d+)[\s_:-]?(?<kind>\p{L}+)$/u;
const TWO_WORDS = /^(?<kind>\p{L}+)[\s_:-](?<number>.+)$/u;

export const isStandard = (card: Card): card is StandardCard => STANDARD.has(card);

/** A few cards of another deck may be named like standard ones, as the 7 of cups is. */
export function isStandardDeck(cards: readonly Card[]): boolean {
  return cards.filter(isStandard).length > 0.6 * cards.length;
}

function standardTraits(card: Card): Traits {
  if (!isStandard(card)) return { card };
  return { suit: SUIT_SIGNS[suitOf(card)] + AS_TEXT, rank: rankOf(card).replace('T', '10') };
}

/** `red3`, `3R` and `red-skip` have a kind and a number. Any other card is just itself. */
function plainTraits(card: Card): Traits {
  const name = `${card}`;
  const parts = KIND_FIRST.exec(name) ?? NUMBER_FIRST.exec(name) ?? TWO_WORDS.exec(name);
  return parts?.groups ? { kind: parts.groups.kind, number: parts.groups.number } : { card };
}

/** The traits of a deck's cards, going by their names. */
export function usualTraits(cards: readonly Card[]): (card: Card) => Traits {
  if (isStandardDeck(cards)) return standardTraits;
  const kinds = cards.flatMap((card) => plainTraits(card).kind ?? []);
  if (!kinds.includes('R') || !kinds.every((kind) => kind in COLOUR_LETTERS)) return plainTraits;
  return (card) => {
    const traits = plainTraits(card);
    return 'kind' in traits ? { ...traits, kind: COLOUR_LETTERS[traits.kind] } : traits;
  };
}
