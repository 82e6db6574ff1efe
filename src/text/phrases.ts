// Pieces of sentences that languages put together alike.

import { isObject } from '../base/json';
import type { Names } from '../base/messages';
import type { Card } from '../cards/cards';
import type { StandardCard } from '../cards/standard-deck';
import { find } from './checks';
import type { Say } from './say';

const PIPS: Readonly<Record<string, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** A standard card's rank and pip: `10♥`. */
export function standardFace([rank, suit]: StandardCard): string {
  return `${rank === 'T' ? '10' : rank}${PIPS[suit]}`;
}

/** The caption of an option, a pile or a secret in the game's `labels`, or else its name. */
export function caption(name: string, say: Names): string {
  const { labels = {} } = say as { readonly labels?: Readonly<Record<string, string>> };
  return find(labels, name) ?? name;
}

/** A colon and the cards, to end a sentence with, or nothing if all are hidden. */
export function shownCards(cards: readonly (Card | null)[], say: Say): string {
  return cards.some((card) => card !== null) ? `: ${say.cards(cards)}` : '';
}

/** A colon and a secret's value, to end a sentence with, or nothing if it is hidden. */
export function shownValue(value: unknown, say: Say): string {
  const show = (item: unknown): string => {
    if (typeof item === 'number') return say.number(item);
    if (!isObject(item)) return caption(String(item), say);
    if (Array.isArray(item)) return item.map(show).join(' ');
    const fields = Object.entries(item).map(
      ([name, part]) => `${caption(name, say)} ${show(part)}`,
    );
    return fields.join(', ');
  };
  const items = [value ?? []].flat().map(show);
  return items.length > 0 ? `: ${say.and(items)}` : '';
}
