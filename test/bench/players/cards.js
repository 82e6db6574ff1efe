// What the rule-based players share.

export const RANKS = '23456789TJQKA';
export const SUITS = ['C', 'D', 'H', 'S'];
export const DECK = [...RANKS].flatMap((rank) => SUITS.map((suit) => rank + suit));

export const rankOf = (card) => card[0];
export const suitOf = (card) => card[1];
/** From 2 to 14, for an ace. */
export const heightOf = (card) => RANKS.indexOf(card[0]) + 2;
export const inSuit = (cards, suit) => cards.filter((card) => suitOf(card) === suit);

export const sum = (items, worth = (item) => item) =>
  items.reduce((total, item) => total + worth(item), 0);
/** The first of equals. */
export const lowest = (items, score) => items.reduce((a, b) => (score(b) < score(a) ? b : a));
export const highest = (items, score) => lowest(items, (item) => -score(item));

export const ofType = (view, type) => view.legalActions.filter((action) => action.type === type);

/** A number from 0 to 1 that only the viewer could work out, for a player who must vary. */
export function whim(view) {
  const text = JSON.stringify([view.moves, view.hands[view.viewer], view.cups?.[view.viewer]]);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return (hash >>> 8) / 2 ** 24;
}
