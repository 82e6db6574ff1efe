// How a search weighs a trained policy's ratings against its own playouts. All weights are for one
// point of rating, in units of how far two actions typically come out apart in the same world.
import { sum } from '../base/result';

/** The weight against a single playout. It falls as they add up. */
const FIRST_WEIGHT = 1.25;
/**
 * Playouts are not the real game, so some weight is left however many they are. A search guesses what
 * is hidden without regard to how the others have played, and so takes every bid or claim for a bluff.
 * The policy has learnt what they mean.
 */
const LAST_WEIGHT = { usual: 0.015, amongBluffs: 0.5 };
/** An action is worth a look if playouts that put it this far ahead would carry the day. */
const LIKELY_GAIN = 0.5;
/** Each favourite gets about this many playouts at least, if there are more than the fewest. */
const FAVOURITES = { fewest: 3, playouts: 16 };
/** The part of all playouts that the eventual choice gets. */
const WINNERS_PART = 0.25;

export class Opinion {
  private readonly lastWeight: number;
  private squares = 0;
  private differences = 0;

  constructor(isAmongBluffs: boolean) {
    this.lastWeight = isAmongBluffs ? LAST_WEIGHT.amongBluffs : LAST_WEIGHT.usual;
  }

  /** Takes in the rewards of several actions in one world. */
  observe(rewards: readonly number[]): void {
    if (rewards.length < 2) return;
    const mean = sum(rewards) / rewards.length;
    for (const reward of rewards) this.squares += (reward - mean) * (reward - mean);
    this.differences += rewards.length - 1;
  }

  /** The reward that a rating stands for, beside the mean of so many playouts. */
  worthOf(rating: number, visits: number): number {
    const spread = Math.sqrt(this.squares / Math.max(1, this.differences));
    return rating * spread * this.weightAt(visits);
  }

  /** Those that so many playouts in all might show to be the best, from the highest rated down. */
  favourites<Rated extends { readonly rating: number }>(
    among: readonly Rated[],
    playouts: number,
  ): Rated[] {
    const count = Math.max(FAVOURITES.fewest, Math.floor(playouts / FAVOURITES.playouts));
    const best = [...among].sort((a, b) => b.rating - a.rating).slice(0, count);
    const behind = LIKELY_GAIN / this.weightAt(WINNERS_PART * playouts);
    return best.filter(({ rating }) => rating >= best[0].rating - behind);
  }

  private weightAt(visits: number): number {
    return this.lastWeight + FIRST_WEIGHT / Math.max(1, visits);
  }
}
