import { type Result, winShare } from '../base/result';
import { bySeat } from '../base/seats';
import type { GameTypes } from '../game/game';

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

const Z_95 = 1.959964;

function shareWithInterval(wins: number, games: number): SimulationReport['shares'][number] {
  const share = wins / games;
  const pull = Z_95 ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * Math.max(0, share * (1 - share)) + pull ** 2 / 4) / (1 + pull);
  return { share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** Running totals. Their size does not grow with the number of games. */
export class Tally {
  private games = 0;
  private moves = 0;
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
      this.wins[player] += winShare(result, player);
      this.scores[player] += result.scores[player];
    }
  }

  report(): SimulationReport {
    const { games, moves, wins, endings } = this;
    const lengths = [...this.gamesByLength].sort(([a], [b]) => a - b);
    let middle = 0;
    for (let seen = lengths[0][1]; seen < games / 2; seen += lengths[middle][1]) middle++;
    return {
      games,
      moves,
      wins,
      shares: wins.map((won) => shareWithInterval(won, games)),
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
