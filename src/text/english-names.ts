// Turns the names in a schema, such as `trickWon` and `last-call`, into English.
import type { Names } from '../base/messages';
import type { Place } from '../cards/piles';
import { caption } from './phrases';

/** Names for one player's pile that are plural because the pile holds several. */
const COLLECTIONS =
  /(book|trick|discard|meld|card|set|pair|run|winning|capture|spoil|cheque|tile|chip|token|point|coin|prize|trophie|live)s$/;
/** Names such as `won` and `passing`, which need a noun after them. */
const ADJECTIVES =
  /^(\w{2,}[^e]ed|\w{3,}ing|won|lost|gone|thrown|taken|drawn|held|kept|out|aside)$/;

/** The words of a name, in lower case. */
export function wordsIn(name: string): string[] {
  return name
    .replace(/(\p{Ll})([\p{Lu}\d])/gu, '$1 $2')
    .toLowerCase()
    .split(/[-_\s]+/)
    .filter((word) => word !== '');
}

export const spaced = (name: string): string => wordsIn(name).join(' ') || name;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A caption as it stands within a sentence. One with more capitals, such as `VIP`, keeps them. */
export const uncapitalised = (text: string): string =>
  /^.\P{Lu}*$/u.test(text) ? text.toLowerCase() : text;

export function singular(noun: string): string {
  if (/[^aeiou]ies$/.test(noun) && noun.length > 4) return `${noun.slice(0, -3)}y`;
  if (/(x|ch|sh|ss)es$/.test(noun)) return noun.slice(0, -2);
  return /[^siu]s$/.test(noun) ? noun.slice(0, -1) : noun;
}

/** A name within a sentence: the game's label for it, or else its own words. */
export function nounFor(name: string, say: Names): string {
  const label = caption(name, say);
  return label === name ? spaced(name) : uncapitalised(label);
}

export const whose = (seat: number, say: Names): string =>
  seat === say.viewer ? 'your' : `${say.player(seat)}’s`;

/** `discards`, `column 3` or `won pile`, without an article or an owner. */
export function pileNoun({ zone, player, index }: Place, say: Names): string {
  const noun = nounFor(zone, say);
  if (index !== undefined) return `${singular(noun)} ${say.number(index + 1)}`;
  if (caption(zone, say) !== zone) return noun;
  if (ADJECTIVES.test(noun)) return `${noun} pile`;
  return player === undefined || COLLECTIONS.test(noun) ? noun : singular(noun);
}

/** `the discards`, `column 3` or `Ana’s hand`. If `subject` owns it, `their hand`. */
export function pilePhrase(place: Place, say: Names, subject?: number): string {
  const { player, index } = place;
  const noun = pileNoun(place, say);
  if (player === undefined) return index === undefined ? `the ${noun}` : noun;
  return `${player === subject && player !== say.viewer ? 'their' : whose(player, say)} ${noun}`;
}
