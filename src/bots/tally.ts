import { type Result, winShare } from '../base/result';
import { bySeat } from '../base/seats';
import type { GameTypes } from '../game/game';
import { wilsonInterval } from './intervals';

/** What `simulate` found. */
export interface SimulationReport<T extends GameTypes = GameTypes> {
  readonly games: number;
  /** Actions, in all the games together. */
  readonly moves: number;
  /** By player. A shared win is split evenly. */
  readonly wins: readonly number[];
  /** By player: their share of the wins, with its 95% (Wilson) interval. */
  readonly shares: readonly {
    readonly share: number;
    readonly low: number;
    readonly high: number;
  }[];
  /** By player: the mean final score. */
  readonly scores: readonly number[];
  /** Actions in a game. */
  readonly lengths: {
    readonly min: number;
    readonly median: number;
    readonly mean: number;
    readonly max: number;
  };
  /** How many games ended for each reason. */
  readonly endings: Readonly<Record<Exclude<T['result']['reason'], 'conceded'>, number>>;
}

/** Running totals. Their size does not grow with the number of games. */
export class Tally {
  private games = 0;
  private moves = 0;
  /** The most that one player has had of a win: a half, if it always goes to two partners. */
  private largestShare = 0;
  private readonly wins: number[];
  private readonly scores: number[];
  private readonly gamesByLength = new Map<number, number>();
  private readonly endings: Record<string, number>;

  constructor(players: number, reasons: readonly string[]) {
    this.wins = bySeat(players, () => 0);
    this.scores = bySeat(players, () => 0);
    this.endings = Object.fromEntries(reasons.map((reason) => [reason, 0]));
  }

  add(result: Result, moves: number): void {
    this.games++;
    this.moves += moves;
    this.endings[result.reason]++;
    this.gamesByLength.set(moves, (this.gamesByLength.get(moves) ?? 0) + 1);
    for (let player = 0; player < this.wins.length; player++) {
      const share = winShare(result, player);
      this.wins[player] += share;
      this.largestShare = Math.max(this.largestShare, share);
      this.scores[player] += result.scores[player];
    }
  }

  report(): SimulationReport {
    const { games, moves, wins, endings } = this;
    const most = this.largestShare || 1;
    const lengths = [...this.gamesByLength].sort(([a], [b]) => a - b);
    let middle = 0;
    for (let seen = lengths[0][1]; seen < games / 2; seen += lengths[middle][1]) middle++;
    return {
      games,
      moves,
      wins,
      shares: wins.map((won) => {
        const { low, high } = wilsonInterval(won / most, games);
        return { share: won / games, low: low * most, high: high * most };
      }),
      scores: this.scores.map((total) => total / games),
      lengths: {
        min: lengths[0][0],
        median: lengths[middle][0],
        mean: moves / games,
        max: lengths[lengths.length - 1][0],
      },
      endings,
    };
  }
}
