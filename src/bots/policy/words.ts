import type { Deck } from '../../cards/deck';
import { type CardTraits, NO_CARD } from './card-traits';
import { keyOfText } from './keys';

/** What a string in a field or an action stands for. It has -1 for whatever it does not name. */
export interface Word {
  readonly key: number;
  readonly card: number;
  readonly rank: number;
  readonly suit: number;
}

/** Fields may hold free text, so only so many words are kept. */
const MAX_KEPT = 10_000;

export class Words {
  private readonly kept = new Map<string, Word>();
  private readonly deck: Deck;
  private readonly traits: CardTraits;

  constructor(deck: Deck, traits: CardTraits) {
    this.deck = deck;
    this.traits = traits;
  }

  of(text: string): Word {
    const kept = this.kept.get(text);
    if (kept) return kept;
    const word = this.read(text);
    if (this.kept.size < MAX_KEPT) this.kept.set(text, word);
    return word;
  }

  namesCards(text: string): boolean {
    const { rank, suit } = this.of(text);
    return rank >= 0 || suit >= 0;
  }

  private read(text: string): Word {
    const { deck, traits } = this;
    const key = keyOfText(text);
    if (!deck.has(text)) {
      const suit = traits.suitNamed(text);
      return { key, card: NO_CARD, rank: suit < 0 ? traits.rankNames.indexOf(text) : -1, suit };
    }
    const card = deck.placeOf(text);
    return { key, card, rank: traits.rank[card], suit: traits.suit[card] };
  }
}
