// Follows, through one act, the cards that have gone together from a sorted pile to an ordered one.
import { type Audience, NOBODY } from '../base/audience';
import { isEqual } from '../base/json';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { Engine } from '../engine/engine';
import type { CardMove } from '../engine/watcher';
import type { WatchedMove } from '../views/memory';
import type { Origin } from './law';
import { replay } from './trace';

/** What has become of one card. It is followed until it is shuffled or enters a sorted pile. */
export interface FollowedCard {
  readonly card: Card;
  pile: Pile;
  /** Absent once it is no longer followed. */
  position: number | undefined;
  /** Who has been shown it, from when it left the sorted pile. */
  shown: Audience;
}

export interface Batch {
  readonly from: Pile;
  readonly to: Pile;
  /** In the order in which they landed. */
  readonly cards: FollowedCard[];
}

class Follower {
  /** The batches that this act has made. */
  readonly made: Batch[] = [];
  private readonly followed: FollowedCard[];
  /** Cards that go between the same two piles one at a time make a batch too. */
  private readonly oneByOne: Batch[] = [];

  constructor(earlier: readonly Batch[]) {
    this.followed = earlier.flatMap(({ cards }) => cards);
  }

  /** Taking all out, and then putting all in from the bottom up, serves for every kind of move. */
  moved(watchedMoves: readonly WatchedMove[]): void {
    const batches = watchedMoves.length === 1 ? this.oneByOne : [];
    const moving = watchedMoves.map(({ move, shown }) => {
      const card = move.from.sorted ? this.adopt(move, batches) : this.lift(move);
      return { move, shown, card };
    });
    for (const { move } of moving.sort((a, b) => b.move.fromPosition - a.move.fromPosition)) {
      this.shift(move.from, move.fromPosition, -1);
    }
    for (const { move, shown, card } of moving.sort(
      (a, b) => a.move.toPosition - b.move.toPosition,
    )) {
      this.shift(move.to, move.toPosition, 1);
      if (!card) continue;
      card.pile = move.to;
      card.position = move.to.sorted ? undefined : move.toPosition;
      card.shown |= shown;
    }
  }

  /** With no place, every card has been shuffled. */
  shuffled(place: unknown): void {
    for (const card of this.followed) {
      if (place === undefined || isEqual(card.pile.place, place)) card.position = undefined;
    }
  }

  /** Starts to follow a card that leaves a sorted pile, if it is to have a position. */
  private adopt({ card, from, to }: CardMove, batches: Batch[]): FollowedCard | undefined {
    if (to.sorted) return undefined;
    let batch = batches.find((it) => it.from === from && it.to === to);
    if (!batch) {
      batch = { from, to, cards: [] };
      batches.push(batch);
      this.made.push(batch);
    }
    const adopted = { card, pile: to, position: undefined, shown: NOBODY };
    batch.cards.push(adopted);
    this.followed.push(adopted);
    return adopted;
  }

  private lift({ from, fromPosition }: CardMove): FollowedCard | undefined {
    const card = this.followed.find((it) => it.pile === from && it.position === fromPosition);
    if (card) card.position = undefined;
    return card;
  }

  private shift(pile: Pile, lowest: number, by: number): void {
    for (const card of this.followed) {
      if (card.pile === pile && card.position !== undefined && card.position >= lowest) {
        card.position += by;
      }
    }
  }
}

/** The earlier batches as the act leaves them, and those that it makes. Throws if it is refused. */
export function followBatches(
  engine: Engine,
  origin: Origin,
  earlier: readonly Batch[] = [],
): { readonly kept: Batch[]; readonly made: Batch[] } {
  const kept = earlier.map((batch) => ({ ...batch, cards: batch.cards.map((it) => ({ ...it })) }));
  const follower = new Follower(kept);
  replay(engine, origin, {
    moved: (watchedMoves) => follower.moved(watchedMoves),
    event: (event) => event.type === 'shuffled' && follower.shuffled(event.pile),
  });
  return { kept, made: follower.made };
}
