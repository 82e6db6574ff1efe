// Each duty narrows the cards that may be played, unless it would leave none.
import type { Card } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import { NO_SUIT, TRUMPS } from './card-order';
import { addShared, type CardSet, intersect } from './card-sets';
import type { OpenTrick } from './open-trick';
import type { PreparedDuty, PreparedRules } from './prepared-rules';
import { ifPublic } from './public-position';

function namedCards(name: PreparedDuty['name'], trick: OpenTrick): CardSet | undefined {
  const { order } = trick;
  const led = order.suitLed(trick.places);
  if (led === NO_SUIT) return undefined;
  if (name === 'suit-led') return order.setsBySuit[led];
  if (name === 'trump') return order.setsBySuit[TRUMPS];
  const best = trick.bestPlace();
  const anyTrumpWins = name === 'higher-trump' && order.suits[best] !== TRUMPS;
  return anyTrumpWins ? order.setsBySuit[TRUMPS] : order.betterThan(best);
}

/** Sets are slow to make, so it keeps a few to work in. */
export class Duties {
  /** The cards that are still in the running, and how many they are. */
  left: CardSet;
  size: number;
  private readonly rules: PreparedRules;
  private readonly held: CardSet;
  private readonly passed: CardSet;
  /** `left` is written to each of these in turn, so that it survives a duty that leaves nothing. */
  private readonly spares: readonly [CardSet, CardSet];

  constructor(rules: PreparedRules) {
    const { sets } = rules;
    this.left = rules.wholeDeck;
    this.size = 0;
    this.rules = rules;
    this.held = sets.empty();
    this.passed = sets.empty();
    this.spares = [sets.empty(), sets.empty()];
  }

  /** Leaves in `left` the cards of a hand that may be played. */
  narrow(trick: OpenTrick, hand: CardSet, size: number): void {
    const duties = this.dutiesIn(trick);
    this.start(hand, size);
    const exempted = size - this.size;
    for (let index = 0; index < duties.length && this.size > 1; index++) {
      const wanted = this.wantedBy(duties[index], trick, trick.state);
      if (wanted !== undefined) this.keepIfAny(wanted);
    }
    if (exempted === 0) return;
    addShared(hand, this.rules.exempt, this.left);
    this.size += exempted;
  }

  /** Those of the cards that may be played. */
  playable(trick: OpenTrick, cards: readonly Card[]): Card[] {
    const { deck, sets } = this.rules;
    sets.fill(this.held, cards);
    this.narrow(trick, this.held, cards.length);
    const playable: Card[] = [];
    for (let index = 0; index < cards.length; index++) {
      if (sets.has(this.left, deck.placeOf(cards[index]))) playable.push(cards[index]);
    }
    return playable;
  }

  /** The first duty that this card shirks, where the player could have played any of `cards`. */
  shirked(trick: OpenTrick, card: Card, cards: readonly Card[]): PreparedDuty | undefined {
    const { deck, sets, exempt } = this.rules;
    const place = deck.placeOf(card);
    if (sets.has(exempt, place)) return undefined;
    sets.fill(this.held, cards);
    this.start(this.held, cards.length);
    for (const duty of this.dutiesIn(trick)) {
      const wanted = this.wantedBy(duty, trick, trick.state);
      if (wanted !== undefined) this.keepIfAny(wanted);
      if (!sets.has(this.left, place)) return duty;
    }
    return undefined;
  }

  /**
   * The cards that a player cannot hold if this is a legal play, as a duty would have forbidden it.
   * The duties are asked about `known`, a `publicPosition`, so that the answer gives nothing away.
   */
  shownLacking(trick: OpenTrick, card: Card, known: AnyPosition): Card[] {
    const { deck, sets, exempt, wholeDeck } = this.rules;
    const played = deck.placeOf(card);
    if (sets.has(exempt, played)) return [];
    this.start(wholeDeck, deck.cards.length);
    let lacking: CardSet | undefined;
    for (const duty of this.dutiesIn(trick)) {
      const answer = ifPublic(() => ({ wanted: this.wantedBy(duty, trick, known) }));
      // Nobody else can tell which cards this duty left to the later ones.
      if (answer === undefined) break;
      const { wanted } = answer;
      if (wanted === undefined) continue;
      if (sets.has(wanted, played)) this.keepIfAny(wanted);
      else {
        lacking ??= sets.empty();
        addShared(this.left, wanted, lacking);
      }
    }
    return lacking ? deck.kinds.filter((_, place) => sets.has(lacking, place)) : [];
  }

  private dutiesIn(trick: OpenTrick): readonly PreparedDuty[] {
    return trick.places.length === 0 ? this.rules.leadersDuties : this.rules.followersDuties;
  }

  /** Puts these cards in the running, less any that are exempt. */
  private start(cards: CardSet, size: number): void {
    const { notExempt } = this.rules;
    this.left = notExempt === undefined ? cards : this.spares[0];
    this.size = notExempt === undefined ? size : intersect(cards, notExempt, this.left);
  }

  private keepIfAny(wanted: CardSet): void {
    const { left, spares } = this;
    const kept = left === spares[0] ? spares[1] : spares[0];
    const size = intersect(left, wanted, kept);
    if (size === 0) return;
    this.left = kept;
    this.size = size;
  }

  /** The cards that meet a duty, if it applies. A test is put only to those in the running. */
  private wantedBy(duty: PreparedDuty, trick: OpenTrick, state: AnyPosition): CardSet | undefined {
    if (duty.when !== undefined && !duty.when(state, trick)) return undefined;
    if (duty.name !== undefined) return namedCards(duty.name, trick);
    return duty.test === undefined ? duty.cards : this.passing(duty.test, trick, state);
  }

  private passing(
    test: NonNullable<PreparedDuty['test']>,
    trick: OpenTrick,
    state: AnyPosition,
  ): CardSet {
    return this.rules.sets.filter(this.left, (card) => test(card, trick, state), this.passed);
  }
}
