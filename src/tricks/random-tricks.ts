// Random play of a trick, for playouts. It uses the same duties and the same move as a real card.
import { refuseRules } from '../base/fail';
import type { Random } from '../base/random';
import type { Pile } from '../cards/layout';
import type { AnyActionRule, AnyPosition } from '../definition/erased';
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
  private trickPile: Pile | undefined;

  constructor(rules: PreparedRules, rivals: RandomTricks['rivals']) {
    this.rules = rules;
    this.duties = new Duties(rules);
    this.rivals = rivals;
    this.hands = [];
    this.runner = undefined;
    this.tableUses = 0;
    this.trickPile = undefined;
  }

  playTrick(runner: TrickRunner, random: Random): number {
    const { state, table, layout } = runner;
    const { phase, moves: before } = state;
    const { rules, duties, hands } = this;
    if (this.hasRival(state)) return 0;
    if (!this.knowsHands(runner)) this.readHands(runner);
    const trick = new OpenTrick(rules, state);
    for (let moves = before; ; moves++) {
      const player = state.turn;
      const hand = hands[player];
      duties.narrow(trick, hand.cards, hand.size--);
      const { left, size } = duties;
      if (size === 0) refuseStuck(state);
      const place = rules.sets.take(hand.cards, left, size > 1 ? random.below(size) : 0);
      const card = rules.deck.kinds[place];
      if (trick.beforeMove(card, table)) {
        runner.moveCard(card, layout.piles[player], this.trickPile as Pile);
        trick.afterMove(place, table);
      }
      // Taking the trick away is one use of the table. Any other was the game's own.
      const isTaken = trick.cardsToCome === 0;
      if (isTaken) this.tableUses++;
      const isDisturbed = runner.tableUses !== this.tableUses || state.phase !== phase;
      runner.endAction(moves);
      if (isTaken || isDisturbed || this.hasRival(state)) return state.moves - before;
    }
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
    if (runner !== this.runner) {
      this.trickPile = runner.layout.piles.find(({ name }) => name === 'trick');
    }
    this.runner = runner;
    this.tableUses = runner.tableUses;
  }
}
