// Folds a run of `dealt` events, a card each, into a few lines.
import type { Card } from '../cards/cards';
import type { Language } from './language';
import type { Say } from './say';

export interface DealtCard {
  readonly player: number;
  readonly card: Card | null;
}

/** A line for each hand that the viewer sees, then one for each size of hidden hand. */
export function dealLines(deal: readonly DealtCard[], language: Language, say: Say): string[] {
  const hands = new Map<number, (Card | null)[]>();
  for (const { player, card } of deal) append(hands, player, card);

  const lines: string[] = [];
  const hiddenBySize = new Map<number, number[]>();
  for (const [player, cards] of hands) {
    if (cards.every((card) => card === null)) append(hiddenBySize, cards.length, player);
    else lines.push(language.dealt({ player, cards }, say));
  }
  for (const [count, players] of hiddenBySize) {
    lines.push(language.dealtHidden({ players, count }, say));
  }
  return lines;
}

function append<Item>(lists: Map<number, Item[]>, key: number, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
