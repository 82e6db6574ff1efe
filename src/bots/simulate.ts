import * as z from 'zod/mini';
import { type AnyAction, type AnyPosition, type Engine, engineOf } from '../core/engine';
import { RuleError } from '../core/errors';
import type { Game, GameTypes } from '../core/game';
import { functionSchema, readArguments, refuseRules } from '../core/input';
import { isObject } from '../core/json';
import { judge, moveOf, readOwnAction } from '../core/legality';
import { readOptions } from '../core/options';
import { deriveKey, quickRandom, randomSeed, type Seed, seedSchema } from '../core/random';
import { integerFrom } from '../core/ranges';
import type { Result } from '../core/result';
import { Shuffler } from '../core/shuffler';
import { Croupier } from '../core/table';
import { capture, perform } from '../core/transition';
import { buildView } from '../core/view';
import type { Bot } from './bot';
import { nextPlayer, RandomPlay } from './random-play';
import { type SimulationReport, Tally } from './tally';

/** What `simulate` takes. */
export interface SimulationSettings<T extends GameTypes = GameTypes> {
  /** How many games to play: 1 to 1,000,000,000. Default: 1,000. */
  readonly games?: number | undefined;
  /** Fixes the deals, whoever plays them. Default: the options' `seed`, or else a random one. */
  readonly seed?: Seed | undefined;
  /** By player. A seat without a bot plays uniformly at random. */
  readonly bots?: readonly (Bot<T> | null | undefined)[] | undefined;
  /** Called after each hundredth of the games, and after the last. */
  readonly onProgress?: ((progress: { played: number; games: number }) => void) | undefined;
}

const DEFAULT_GAMES = 1_000;
const MAX_GAMES = 1_000_000_000;
const MAX_MOVES_IN_A_GAME = 1_000_000;

function readSettings(
  settings: unknown,
  players: number,
): SimulationSettings & { readonly games: number } {
  const bot = z.custom<Bot>((value) => isObject(value) && typeof value.choose === 'function', {
    params: { rule: 'must be a bot, with a choose function' },
  });
  return readArguments(
    z.strictObject({
      games: z._default(integerFrom(1, MAX_GAMES), DEFAULT_GAMES),
      seed: z.optional(seedSchema),
      bots: z.optional(z.array(z.nullish(bot)).check(z.maxLength(players))),
      onProgress: z.optional(functionSchema<() => void>()),
    }),
    settings,
  );
}

/** A bot's choice is judged like any player's. */
function ask(engine: Engine, bot: Bot, position: AnyPosition, player: number): AnyAction {
  const choice = bot.choose(buildView(engine, position, player));
  const reading = readOwnAction(engine, choice, position.options.players, player);
  if (reading.error) throw new RuleError(reading.error);
  const { action } = reading;
  const error = judge(engine, position, action);
  if (error) throw new RuleError(error);
  return action;
}

function playToEnd(
  engine: Engine,
  table: Croupier,
  randomPlay: RandomPlay,
  bots: SimulationSettings['bots'],
): Result {
  const { state } = table;
  let frozen: AnyPosition | undefined;
  while (state.result === null) {
    if (state.moves === MAX_MOVES_IN_A_GAME) {
      refuseRules('rules', `have not ended a game in ${MAX_MOVES_IN_A_GAME} actions`);
    }
    const player = nextPlayer(engine, state);
    const bot = bots?.[player];
    if (bot) frozen = capture(engine, state, frozen);
    const action =
      bot && frozen ? ask(engine, bot, frozen, player) : randomPlay.choose(state, player);
    perform(table, moveOf(engine, action.type), action);
  }
  return state.result;
}

/** Plays whole games, and reports who won, how long they took and how they ended. */
export function simulate<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  settings: SimulationSettings<T> = {},
): SimulationReport<T> {
  const engine = engineOf(game);
  const setup = readOptions(engine, options);
  const { players } = setup.options;
  const { games, seed, bots, onProgress } = readSettings(settings, players);
  const key = deriveKey('simulate', seed ?? setup.seed ?? randomSeed());
  const firstDeal = Number.parseInt(key.slice(0, 13), 16);
  const randomPlay = new RandomPlay(engine, quickRandom(key));
  const tally = new Tally(players, engine.schema.endings);
  const hundredth = Math.ceil(games / 100);

  for (let played = 1; played <= games; played++) {
    // Each game has a stream to itself, so its deals do not depend on how the others were played.
    const deals = quickRandom(firstDeal + played);
    const table = Croupier.open(engine, setup.options, new Shuffler(setup.stack, 0, () => deals));
    tally.add(playToEnd(engine, table, randomPlay, bots), table.state.moves);
    if (played % hundredth === 0 || played === games) onProgress?.({ played, games });
  }
  return tally.report() as SimulationReport<T>;
}
