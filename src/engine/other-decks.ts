// Gathering and shuffling the decks besides the stock.
import { type Card, countEach } from '../cards/cards';
import { shuffle } from './dealing';
import { refill } from './selection';
import { tell } from './telling';
import { facesOf, pileOf, type Workspace } from './workspace';

/** Fills each other deck's pile, which must be empty, with its cards from low to high. */
export function gatherOtherDecks(work: Workspace): void {
  const { engine, state } = work;
  for (let index = 1; index < engine.decks.length; index++) {
    const { name, cards: own } = engine.decks[index];
    refill(state[name] as Card[], own);
    const faces = facesOf(work, pileOf(work, state[name]));
    while (faces && faces.length < own.length) faces.push(false);
  }
}

/** After the stock, each other deck has a shuffle of its own. Everyone knows what each holds. */
export function shuffleOtherDecks(work: Workspace): void {
  const { engine, chance, state } = work;
  // The cards that `stack` has reserved from the stock are still to be dealt.
  const { reserved } = chance;
  chance.reserved = undefined;
  for (const { name } of engine.decks.slice(1)) shuffle(work, state[name] as Card[]);
  chance.reserved ??= reserved;
  if (!work.watcher) return;
  const copies = countEach(engine.deck.cards);
  for (const { name, cards } of engine.decks) {
    const list = state[name] as Card[];
    tell(work, list, { all: cards }, 'all');
    for (const [card, atLeast] of countEach(cards)) {
      const isShared = atLeast !== copies.get(card);
      if (isShared) tell(work, list, { some: [card], atLeast }, 'all');
    }
  }
}
