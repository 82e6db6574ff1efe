import type { Frozen } from '../base/json';
import type { Random } from '../base/random';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { CardIn, Position, SecretsIn } from './infer';
import type { CardEventIn, MoveEventIn, PlainEventIn, RevealEventIn } from './infer-events';
import type { Schema } from './schema';

/**
 * Some cards of a pile: a card, a list of cards, those `at` one or more positions, or the `top`
 * few. Only an ordered pile has positions, which count from 0 at the bottom.
 */
export type Selection<C extends Card = Card> =
  C | readonly C[] | { readonly at: number | readonly number[] } | { readonly top: number };

/**
 * Where cards land: on top of a pile, or `at` a position in it, and maybe face up. With `shown`,
 * everyone sees them on their way.
 */
export type Destination<C extends Card = Card> =
  | readonly C[]
  | {
      readonly pile: readonly C[];
      readonly at?: number;
      readonly faceUp?: boolean;
      readonly shown?: boolean;
    };

/** One position of an ordered pile. */
export interface Spot<C extends Card = Card> {
  readonly pile: readonly C[];
  readonly at: number;
}

/** Some kinds of card: a list, or a test that is asked about each card of the game. */
export type CardSet<C extends Card = Card> = readonly C[] | ((card: C) => boolean);

/**
 * That `none` or `all` of a pile's cards, or of those `at` some positions, are in a set; or that
 * `some` of its cards are: `atLeast` that many (default: 1).
 */
export type Fact<C extends Card = Card> =
  | { readonly none: CardSet<C>; readonly at?: number | readonly number[] }
  | { readonly all: CardSet<C>; readonly at?: number | readonly number[] }
  | { readonly some: CardSet<C>; readonly atLeast?: number };

/**
 * The only way for rules to move cards, keep secrets, tell the players and end the game. A pile is
 * named by its own list, such as `state.hands[player]`. An event's frame shows the state as it is
 * when the table is called, so change your fields first.
 */
export interface Table<S extends Schema> {
  /**
   * Shuffles an ordered pile. With none, gathers every card into the stock, or into the pile that
   * has it as its `deck`, and shuffles each of those. Emits `shuffled` for each.
   */
  shuffle(pile?: readonly CardIn<S>[]): void;
  /**
   * Deals `count` cards each, singly, to `players` (default: all, from `turn`), into `piles`
   * (default: their hands). Emits `dealt` for each card.
   */
  deal(count: number, players?: readonly number[], piles?: readonly (readonly CardIn<S>[])[]): void;
  /** Moves the top card of the stock to a hand, and returns it. Emits `drew`. */
  draw(player: number): CardIn<S>;
  /** Moves cards, which whoever sees either end is shown. Emits `event`, or else `moved`. */
  move(
    cards: Selection<CardIn<S>>,
    from: readonly CardIn<S>[],
    to: Destination<CardIn<S>>,
    event?: MoveEventIn<S>,
  ): void;
  /** `move` for a whole pile, in its order. */
  moveAll(from: readonly CardIn<S>[], to: Destination<CardIn<S>>, event?: MoveEventIn<S>): void;
  /** Exchanges two cards, which land face down. Emits `event`, or else `swapped`. */
  swap(a: Spot<CardIn<S>>, b: Spot<CardIn<S>>, event?: MoveEventIn<S>): void;
  /**
   * Gives each pile's cards to the next in the list, and the last one's to the first, all at once.
   * They land face down. Emits `event`, or else `moved`, for each pile.
   */
  exchange(piles: readonly (readonly CardIn<S>[])[], event?: MoveEventIn<S>): void;
  /** Tells `audience` (default: all) a fact that is true of the pile now. Emits nothing. */
  tell(
    pile: readonly CardIn<S>[],
    fact: Fact<CardIn<S>>,
    audience?: readonly number[] | 'all',
  ): void;
  /** Shows cards where they lie, to `audience` (default: all). Emits `event`, or else `revealed`. */
  reveal(
    cards: Selection<CardIn<S>>,
    pile: readonly CardIn<S>[],
    audience?: readonly number[] | 'all',
    event?: RevealEventIn<S>,
  ): void;
  /** Turns cards of a `turnable` pile face up, until they move. Emits `event`, or else `turnedUp`. */
  turnUp(cards: Selection<CardIn<S>>, pile: readonly CardIn<S>[], event?: RevealEventIn<S>): void;
  /** Sets a player's secret, for their eyes only. `null` clears it. Emits `secretSet`. */
  setSecret<Name extends keyof SecretsIn<S>>(
    name: Name,
    player: number,
    value: Frozen<SecretsIn<S>[Name]> | null,
  ): void;
  /** Shows a player's secret to `audience` (default: all). Emits `secretRevealed`. */
  revealSecret(
    name: keyof SecretsIn<S>,
    player: number,
    audience?: readonly number[] | 'all',
  ): void;
  /** Dice and picks, from the game's seed. It tells nobody what came up. */
  readonly random: Random;
  /** Tells everyone of something that moves no card. */
  emit(event: PlainEventIn<S> | CardEventIn<S>): void;
  /**
   * Ends the round. Once this action is done, `start` (default: `rules.start`) begins the next one.
   * A bot's search may stop here instead, and so spare itself the deal.
   */
  nextRound(start?: (state: Position<S>, table: Table<S>) => void): void;
  /** Ends the game, and so comes last. Emits `ended`. */
  end(result: Result<S['endings'][number]>): void;
}
