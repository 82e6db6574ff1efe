// Knows the deck, and makes the call in which its card beats most of the cards that it cannot see.
import { highest } from './cards.js';

export function classicTrumpsPlayer(deck) {
  const figures = new Map(deck.cards.map(({ number, values }) => [number, values]));
  function strength(card, { category, direction }) {
    const figure = figures.get(card)[category] ?? null;
    if (figure === null) return Number.NEGATIVE_INFINITY;
    return direction === 'more' ? figure : -figure;
  }
  return {
    choose({ viewer, packs, won, pot, legalActions }) {
      const card = packs[viewer].at(-1);
      const seen = new Set([card, ...won.flat(), ...pot]);
      const unseen = [...figures.keys()].filter((other) => !seen.has(other));
      return highest(
        legalActions,
        (call) => unseen.filter((other) => strength(other, call) < strength(card, call)).length,
      );
    },
  };
}
