import * as z from 'zod/mini';
import { functionSchema, readArguments } from '../base/input';
import { deriveKey, randomSeed, type Seed, seedSchema } from '../base/keys';
import { quickRandom } from '../base/random';
import { integerFrom } from '../base/ranges';
import { type Result, sum, winShare } from '../base/result';
import { bySeat } from '../base/seats';
import type { AnyOptions } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { readOptions } from '../validation/read-options';
import type { Bot } from './bot';
import { type Estimate, RunningMean } from './intervals';
import { BYPASSED, playGame } from './play-game';
import { botSchema } from './seating';
import { findTeams, type Teams } from './teams';

/** What `compare` takes. */
export interface CompareSettings<T extends GameTypes = GameTypes> {
  /** Two or more. Each plays one side, and the last also plays any sides that are left. */
  readonly bots: readonly Bot<T>[];
  /** The seats of each side, such as `[[0, 2], [1, 3]]`. Default: those who win together. */
  readonly teams?: readonly (readonly number[])[] | undefined;
  /** 2 to 1,000,000,000. Each is played once for every side. Default: 100. */
  readonly deals?: number | undefined;
  /** Fixes the deals, whoever plays them. Default: the options' `seed`, or else a random one. */
  readonly seed?: Seed | undefined;
  /** Called after each hundredth of the deals, and after the last. */
  readonly onProgress?: ((progress: { played: number; deals: number }) => void) | undefined;
}

/** What `compare` found. Every interval takes the deal as its unit. */
export interface Comparison {
  readonly deals: number;
  readonly games: number;
  /** The seats of each side. */
  readonly teams: readonly (readonly number[])[];
  /** By bot: the share of the wins, and the final score, of one side that it plays. */
  readonly bots: readonly { readonly share: Estimate; readonly score: Estimate }[];
  /** The first bot's figures, less the mean of the others' on the same deals. */
  readonly lead: { readonly share: Estimate; readonly score: Estimate };
}

const DEFAULT_DEALS = 100;
const MAX_DEALS = 1_000_000_000;

function readSettings(
  engine: Engine,
  options: AnyOptions,
  settings: unknown,
): CompareSettings & { readonly deals: number; readonly teams: Teams } {
  const { players } = options;
  const seatsEveryone = (teams: Teams): boolean =>
    teams.flat().length === players && new Set(teams.flat()).size === players;
  const team = z.array(integerFrom(0, players - 1)).check(z.minLength(1));
  const read = readArguments(
    z.strictObject({
      bots: z.array(botSchema()).check(z.minLength(2)),
      teams: z._default(
        z
          .array(team)
          .check(z.refine(seatsEveryone, { params: { rule: 'must name each seat once' } })),
        () => findTeams(engine, options).map((seats) => [...seats]),
      ),
      deals: z._default(integerFrom(2, MAX_DEALS), DEFAULT_DEALS),
      seed: z.optional(seedSchema),
      onProgress: z.optional(functionSchema<() => void>()),
    }),
    settings,
  );
  if (read.teams.length > 1) {
    readArguments(
      z.object({ bots: z.array(z.unknown()).check(z.maxLength(read.teams.length)) }),
      read,
    );
  }
  return read;
}

/** For each game of a deal, the bot that plays each side. With one side, each bot has a game alone. */
function lineupsFor(bots: number, sides: number): number[][] {
  if (sides === 1) return bySeat(bots, (bot) => [bot]);
  return bySeat(sides, (first) =>
    bySeat(sides, (side) => Math.min(bots - 1, (side + sides - first) % sides)),
  );
}

/** One figure, such as the score, for each bot and for the first one's lead. */
class Figure {
  readonly byBot: RunningMean[];
  readonly lead = new RunningMean();
  private readonly ofSide: (result: Result, seats: readonly number[]) => number;

  constructor(bots: number, ofSide: Figure['ofSide']) {
    this.byBot = bySeat(bots, () => new RunningMean());
    this.ofSide = ofSide;
  }

  /** `results` are those of one deal, by lineup. */
  addDeal(results: readonly Result[], lineups: readonly number[][], teams: Teams): void {
    const inDeal = this.byBot.map(() => new RunningMean());
    for (const [game, lineup] of lineups.entries()) {
      for (const [side, bot] of lineup.entries()) {
        inDeal[bot].add(this.ofSide(results[game], teams[side]));
      }
    }
    for (const [bot, { mean }] of inDeal.entries()) this.byBot[bot].add(mean);
    const [first, ...others] = inDeal;
    this.lead.add(first.mean - sum(others, ({ mean }) => mean) / others.length);
  }
}

/** Plays bots against each other on the same deals, with each bot on every side in turn. */
export function compare<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  settings: CompareSettings<T>,
): Comparison {
  const engine = engineOf(game, BYPASSED);
  const setup = readOptions(engine, options);
  const { players } = setup.options;
  const { bots, teams, deals, seed, onProgress } = readSettings(engine, setup.options, settings);
  const key = deriveKey('compare', seed ?? setup.seed ?? randomSeed());
  const lineups = lineupsFor(bots.length, teams.length);
  const sideOf = bySeat(players, (seat) => teams.findIndex((team) => team.includes(seat)));

  // Each shuffle has a stream to itself, so that later rounds too are dealt alike in every lineup.
  const chanceFor = (deal: number): Chance =>
    new Chance(fromTheStart(setup.stack), (use, number) =>
      quickRandom(`${deal} ${use} ${number} ${key}`),
    );
  const runner = new Runner(engine, setup.options, chanceFor(0));
  function play(deal: number, lineup: readonly number[]): Result {
    runner.chance = chanceFor(deal);
    const seating = sideOf.map((side) => bots[lineup[side]]);
    return playGame(runner, new RandomPlay(engine, quickRandom(`${deal} ${key}`)), seating);
  }

  const shares = new Figure(bots.length, (result, seats) =>
    sum(seats, (seat) => winShare(result, seat)),
  );
  const scores = new Figure(
    bots.length,
    (result, seats) => sum(seats, (seat) => result.scores[seat]) / seats.length,
  );
  const hundredth = Math.ceil(deals / 100);
  for (let played = 1; played <= deals; played++) {
    const results = lineups.map((lineup) => play(played, lineup));
    shares.addDeal(results, lineups, teams);
    scores.addDeal(results, lineups, teams);
    if (played % hundredth === 0 || played === deals) onProgress?.({ played, deals });
  }
  runner.shapeGuard.check(runner.state);
  return {
    deals,
    games: deals * lineups.length,
    teams,
    bots: bots.map((_, bot) => ({
      share: shares.byBot[bot].estimateWithin(0, 1),
      score: scores.byBot[bot].estimate(),
    })),
    lead: { share: shares.lead.estimateWithin(-1, 1), score: scores.lead.estimate() },
  };
}
