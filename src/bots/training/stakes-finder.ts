// Works out a game's stakes from how its rounds and its games end in self-play.
import { type Result, sum, winShare } from '../../base/result';
import { clip } from '../policy/keys';
import { chancesToWin, NO_STAKES, type Stakes } from '../stakes';
import { Folds } from './folds';
import { TypicalSize } from './typical-size';

/** Only the latest count, as the players of the first games were poor. */
const MAX_STANDINGS = 1_000;
const LEAST_GAMES = 100;
/** What a win is worth, in the leads that a round typically brings. */
const ROUNDS_FOR_A_WIN = 3;
/** Where the leader always wins, the best fit is infinitely steep. This is for one such lead. */
const STEEPEST = 4;

/** The scores between two rounds, and how that game ended. */
interface Standing {
  readonly scores: readonly number[];
  readonly result: Result;
}

export class StakesFinder {
  readonly folds = new Folds();
  private games = 0;
  private standings: Standing[] = [];
  private scoresInThisGame: (readonly number[])[] = [];
  private readonly leads = new TypicalSize();
  private steepness = 0;

  /** `leads` are what each player gained in the round, and `result` is given if it was the last. */
  endRound(scores: readonly number[], leads: readonly number[], result: Result | null): void {
    for (const lead of leads) this.leads.add(lead);
    this.folds.endRound(result);
    if (!result) this.scoresInThisGame.push(scores);
    else if (result.winners.length > 0) {
      this.games++;
      for (const scores of this.scoresInThisGame) this.standings.push({ scores, result });
    }
  }

  startGame(): void {
    this.scoresInThisGame = [];
  }

  /** Each call comes closer. Where a player can lose on purpose, it must be the points that matter. */
  estimate(): Stakes {
    this.standings = this.standings.slice(-MAX_STANDINGS);
    const { size } = this.leads;
    if (this.games < LEAST_GAMES || size === 0 || this.folds.areFound) return NO_STAKES;
    this.steepness = clip(this.steepness + this.newtonStep(), this.steepness / 2, STEEPEST / size);
    return { win: ROUNDS_FOR_A_WIN * size, steepness: this.steepness };
  }

  /** Towards the steepness that makes the known results likeliest. */
  private newtonStep(): number {
    let slope = 0;
    let curve = 0;
    for (const { scores, result } of this.standings) {
      const chances = chancesToWin(scores, this.steepness);
      const mean = sum(scores.map((score, seat) => score * chances[seat]));
      for (const [seat, score] of scores.entries()) {
        slope += winShare(result, seat) * (score - mean);
        curve += chances[seat] * (score - mean) * (score - mean);
      }
    }
    return curve > 0 ? slope / curve : 0;
  }
}
