// Random play of tricks, for playouts. It takes the same steps as the action does, with no action.
import { refuseRules } from '../base/fail';
import type { Random } from '../base/random';
import type { Card } from '../cards/cards';
import type { AnyActionRule, AnyPosition } from '../definition/erased';
import { removeCard } from '../engine/selection';
import type { TrickPlayer, TrickRunner } from '../engine/trick-kit';
import type { CardSet } from './card-sets';
import { Duties } from './duties';
import { OpenTrick } from './open-trick';
import type { PreparedRules } from './prepared-rules';

function refuseStuck({ turn, phase }: AnyPosition): never {
  refuseRules('rules', `leave player ${turn} without a legal action in phase '${phase}'`);
}

export class RandomTricks implements TrickPlayer {
  private readonly rules: PreparedRules;
  private readonly duties: Duties;
  /** The `when` of each other action that the phase may offer. */
  private readonly rivals: readonly NonNullable<AnyActionRule['when']>[];
  /** By seat. They hold good for as long as nothing else uses the runner's table. */
  private readonly hands: { readonly cards: CardSet; size: number }[];
  private runner: TrickRunner | undefined;
  private tableUses: number;

  constructor(rules: PreparedRules, rivals: RandomTricks['rivals']) {
    this.rules = rules;
    this.duties = new Duties(rules);
    this.rivals = rivals;
    this.hands = [];
    this.runner = undefined;
    this.tableUses = 0;
  }

  playTricks(runner: TrickRunner, random: Random): number {
    const { state, table, layout } = runner;
    const { phase, moves: before } = state;
    const { kinds } = this.rules.deck;
    const hasRivals = this.rivals.length > 0;
    if (this.hasRival(state)) return 0;
    if (!this.knowsHands(runner)) this.readHands(runner);
    const pile = state.trick as Card[];
    const trick = new OpenTrick(this.rules, state);
    for (let moves = before; ; state.moves = ++moves) {
      const player = state.turn;
      const place = this.pickCard(trick, random);
      const card = kinds[place];
      if (trick.beforeMove(card, table)) {
        // With no watcher and no turnable pile, this is all that `table.move` would do.
        pile.push(removeCard(layout.piles[player], state.hands[player], card));
        trick.afterMove(place, table);
      }
      // Taking the trick away is one use of the table. Any other was the game's own.
      const isTaken = trick.cardsToCome === 0;
      if (isTaken) this.tableUses++;
      const goesOn =
        runner.tableUses === this.tableUses &&
        state.phase === phase &&
        !(isTaken && !this.knowsHands(runner)) &&
        !(hasRivals && this.hasRival(state));
      if (!goesOn) {
        runner.endAction(moves);
        return state.moves - before;
      }
      if (isTaken) trick.restart();
    }
  }

  /** Takes a legal card, each as likely as any other, out of `hands`. It gives its place. */
  private pickCard(trick: OpenTrick, random: Random): number {
    const { duties } = this;
    const hand = this.hands[trick.state.turn];
    duties.narrow(trick, hand.cards, hand.size--);
    const { left, size } = duties;
    if (size === 0) refuseStuck(trick.state);
    return this.rules.sets.take(hand.cards, left, size > 1 ? random.below(size) : 0);
  }

  private hasRival(state: AnyPosition): boolean {
    const { rivals } = this;
    for (let index = 0; index < rivals.length; index++) {
      if (rivals[index](state, state.turn)) return true;
    }
    return false;
  }

  private knowsHands(runner: TrickRunner): boolean {
    if (runner !== this.runner || runner.tableUses !== this.tableUses) return false;
    // A trick may have been taken into a hand.
    const { hands } = runner.state;
    for (let seat = 0; seat < hands.length; seat++) {
      if (this.hands[seat].size !== hands[seat].length) return false;
    }
    return true;
  }

  private readHands(runner: TrickRunner): void {
    const { sets } = this.rules;
    const { hands } = runner.state;
    while (this.hands.length < hands.length) this.hands.push({ cards: sets.empty(), size: 0 });
    for (let seat = 0; seat < hands.length; seat++) {
      sets.fill(this.hands[seat].cards, hands[seat]);
      this.hands[seat].size = hands[seat].length;
    }
    this.runner = runner;
    this.tableUses = runner.tableUses;
  }
}
