// Each duty narrows the cards that may be played, unless it would leave none.
import type { Card } from '../cards/cards';
import { type CardFlags, NO_SUIT, TRUMPS } from './card-order';
import type { OpenTrick } from './open-trick';
import type { PreparedDuty } from './prepared-rules';

/** The cards that a named duty asks for, if it binds yet. */
function namedCards(name: PreparedDuty['name'], trick: OpenTrick): CardFlags | undefined {
  const { order } = trick;
  const led = order.suitLed(trick.cards);
  if (led === NO_SUIT) return undefined;
  if (name === 'suit-led') return order.flagsBySuit[led];
  if (name === 'trump') return order.flagsBySuit[TRUMPS];
  const best = trick.bestPlace();
  const anyTrumpWins = name === 'higher-trump' && order.suits[best] !== TRUMPS;
  return anyTrumpWins ? order.flagsBySuit[TRUMPS] : order.betterThan(best);
}

/** Some cards, as places in the deck, for the duties to narrow. Playouts use one again and again. */
export class Candidates {
  /** Only the first `count` are still in the running. */
  readonly places: Int32Array;
  count: number;

  constructor(room: number) {
    this.places = new Int32Array(room);
    this.count = 0;
  }

  /** Starts with these cards, less any that are exempt. */
  reset({ rules: { deck, exempt } }: OpenTrick, cards: readonly Card[]): this {
    const { places } = this;
    let count = 0;
    for (let index = 0; index < cards.length; index++) {
      const place = deck.placeOf(cards[index]);
      if (exempt === undefined || exempt[place] === 0) places[count++] = place;
    }
    this.count = count;
    return this;
  }

  /** Keeps those that meet the duty. If none does, or the duty does not apply, all are kept. */
  narrow(duty: PreparedDuty, trick: OpenTrick): void {
    const flags = this.meeting(duty, trick);
    if (flags !== undefined) this.keep(flags);
  }

  /** Which of the candidates meet the duty, if it applies. Other cards' flags mean nothing. */
  meeting(duty: PreparedDuty, trick: OpenTrick): CardFlags | undefined {
    if (duty.when !== undefined && !duty.when(trick.state, trick)) return undefined;
    if (duty.name !== undefined) return namedCards(duty.name, trick);
    if (duty.test === undefined) return duty.flags;
    const { kinds } = trick.rules.deck;
    const flags = new Uint8Array(kinds.length);
    for (let index = 0; index < this.count; index++) {
      const place = this.places[index];
      if (duty.test(kinds[place], trick, trick.state)) flags[place] = 1;
    }
    return flags;
  }

  keep(flags: CardFlags): void {
    const { places, count } = this;
    // With no branch, as no processor can predict a shuffled hand. Only a first match overwrites.
    const first = places[0];
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const place = places[index];
      places[kept] = place;
      kept += flags[place];
    }
    if (kept > 0) this.count = kept;
    else places[0] = first;
  }

  list(): number[] {
    return [...this.places.subarray(0, this.count)];
  }
}

/** The first duty that this card shirks, where the player could have played any of `held`. */
export function dutyShirked(
  trick: OpenTrick,
  card: Card,
  held: readonly Card[],
): PreparedDuty | undefined {
  const { deck, duties, exempt } = trick.rules;
  const place = deck.placeOf(card);
  if (exempt?.[place]) return undefined;
  const candidates = new Candidates(held.length).reset(trick, held);
  return duties.find((duty) => {
    candidates.narrow(duty, trick);
    return !candidates.list().includes(place);
  });
}

/** The cards that a player cannot hold, if this is a legal play: with one, a duty would forbid it. */
export function cardsShownLacking(trick: OpenTrick, card: Card): Card[] {
  const { deck, duties, exempt } = trick.rules;
  const played = deck.placeOf(card);
  if (exempt?.[played]) return [];
  const candidates = new Candidates(deck.kinds.length).reset(trick, deck.kinds);
  const lacking = new Set<Card>();
  for (const duty of duties) {
    const flags = candidates.meeting(duty, trick);
    if (flags === undefined) continue;
    if (flags[played]) candidates.keep(flags);
    else for (const place of candidates.list()) if (flags[place]) lacking.add(deck.kinds[place]);
  }
  return [...lacking];
}
