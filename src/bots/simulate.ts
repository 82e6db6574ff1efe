import * as z from 'zod/mini';
import { functionSchema, readArguments } from '../base/input';
import { deriveKey, randomSeed, type Seed, seedSchema } from '../base/keys';
import { quickRandom } from '../base/random';
import { integerFrom } from '../base/ranges';
import { Chance, fromTheStart } from '../engine/chance';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { readOptions } from '../validation/read-options';
import { BYPASSED, playGame } from './play-game';
import { botsSchema, type Seating } from './seating';
import { type SimulationReport, Tally } from './tally';

/** What `simulate` takes. */
export interface SimulationSettings<T extends GameTypes = GameTypes> {
  /** How many games to play: 1 to 1,000,000,000. Default: 1,000. */
  readonly games?: number | undefined;
  /** Fixes the deals, whoever plays them. Default: the options' `seed`, or else a random one. */
  readonly seed?: Seed | undefined;
  /** By player. A seat without a bot plays at random. */
  readonly bots?: Seating<T> | undefined;
  /** Called after each hundredth of the games, and after the last. */
  readonly onProgress?: ((progress: { played: number; games: number }) => void) | undefined;
}

const DEFAULT_GAMES = 1_000;
const MAX_GAMES = 1_000_000_000;

function readSettings(
  settings: unknown,
  players: number,
): SimulationSettings & { readonly games: number } {
  return readArguments(
    z.strictObject({
      games: z._default(integerFrom(1, MAX_GAMES), DEFAULT_GAMES),
      seed: z.optional(seedSchema),
      bots: z.optional(botsSchema(players)),
      onProgress: z.optional(functionSchema<() => void>()),
    }),
    settings,
  );
}

/** Plays whole games, and reports who won, how long they took and how they ended. */
export function simulate<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  settings: SimulationSettings<T> = {},
): SimulationReport<T> {
  const engine = engineOf(game, BYPASSED);
  const setup = readOptions(engine, options);
  const { players } = setup.options;
  const { games, seed, bots, onProgress } = readSettings(settings, players);
  const key = deriveKey('simulate', seed ?? setup.seed ?? randomSeed());
  const firstDeal = Number.parseInt(key.slice(0, 13), 16);
  const randomPlay = new RandomPlay(engine, quickRandom(key), { seeksRare: true });
  const tally = new Tally(players, engine.schema.endings);
  const hundredth = Math.ceil(games / 100);
  const seated = bots?.some(Boolean) ? bots : undefined;
  // Each game has a stream to itself, so its deals do not depend on how the others were played.
  function chanceFor(number: number): Chance {
    const stream = quickRandom(firstDeal + number);
    return new Chance(fromTheStart(setup.stack), () => stream);
  }
  const runner = new Runner(engine, setup.options, chanceFor(0));

  for (let played = 1; played <= games; played++) {
    runner.chance = chanceFor(played);
    tally.add(playGame(runner, randomPlay, seated), runner.state.moves);
    if (played % hundredth === 0 || played === games) onProgress?.({ played, games });
  }
  // Each earlier game was checked as the next began.
  runner.shapeGuard.check(runner.state);
  return tally.report() as SimulationReport<T>;
}
