// Cards that move with no event of the game's own to name the move.
import type { Card } from '../cards/cards';
import { capitalised, pilePhrase } from './english-names';
import { conjugate } from './english-verbs';
import type { LibraryEvents } from './language';
import type { Say } from './say';

export const CARDS = { one: 'card', other: 'cards' };
/** More cards than this are counted, which keeps a sweep of the table to one line. */
const MAX_LISTED = 8;

/** `the ten of hearts`, `a card` or `12 cards`. */
export function someCards(cards: readonly (Card | null)[], say: Say): string {
  if (cards.length <= MAX_LISTED && cards.some((card) => card !== null)) return say.cards(cards);
  return cards.length === 1 ? 'a card' : say.count(cards.length, CARDS);
}

export function movedSentence({ cards, from, to }: LibraryEvents['moved'], say: Say): string {
  const what = someCards(cards, say);
  const owners = new Set([from.player, to.player].filter((seat) => seat !== undefined));
  const [owner] = owners;
  const [source, target] = [from, to].map((place) =>
    pilePhrase(place, say, owners.size === 1 ? owner : undefined),
  );
  if (owners.size === 1 && from.zone === 'hand') {
    const verb = to.player === undefined ? 'play' : 'move';
    return `${say.does(owner, conjugate(verb))} ${what} to ${target}.`;
  }
  if (owners.size === 1 && to.zone === 'hand') {
    return `${say.does(owner, conjugate('take'))} ${what} from ${source}.`;
  }
  const go = say.plural(cards.length, conjugate('go'));
  return `${capitalised(what)} ${go} from ${pilePhrase(from, say)} to ${pilePhrase(to, say)}.`;
}
