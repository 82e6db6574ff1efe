import { allCards } from '../../core/audit';
import { breach, type Law, positionOf, show } from '../law';

export const conservation: Law = {
  name: 'conservation',
  claim: 'every card is in exactly one place',
  period: 1,
  check({ engine, state }) {
    const missing = new Set(engine.deck.cards);
    const extra = allCards(engine, positionOf(state)).filter((card) => !missing.delete(card));
    if (extra.length > 0)
      breach(`${show([...new Set(extra)])} are in two places, or not in the deck`);
    if (missing.size > 0) {
      breach(`${show([...missing])} are in no hand or pile, nor in the stock or faceUp`);
    }
  },
};
