import * as z from 'zod/mini';
import { refuseRules } from '../base/fail';
import { frozenCopy } from '../base/frozen-copy';
import { functionSchema, readArguments } from '../base/input';
import { deriveKey, randomSeed, type Seed, seedSchema } from '../base/keys';
import { quickRandom } from '../base/random';
import { integerFrom } from '../base/ranges';
import type { Result } from '../base/result';
import type { AnyAction, AnyView } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import { judge } from '../engine/judge';
import { activePlayers } from '../engine/legality';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { orThrow, readOwnAction } from '../validation/read-action';
import { readOptions } from '../validation/read-options';
import { emptyMemory, Knowledge } from '../views/knowledge';
import { buildView } from '../views/view';
import { botsSchema, interjection, type Seating } from './seating';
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
const MAX_MOVES_IN_A_GAME = 1_000_000;
/** Games are played from the definition, without these members. */
const BYPASSED = [
  'setup',
  'reduce',
  'step',
  'activePlayers',
  'legalActions',
  'view',
  'result',
] as const;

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

/** The next action at a table with bots. A bot's choice is judged like any player's. */
function nextWithBots(
  runner: Runner,
  knowledge: Knowledge,
  play: RandomPlay,
  bots: Seating,
): AnyAction {
  const { engine, state } = runner;
  let position: typeof state | undefined;
  function viewOf(player: number): AnyView {
    position ??= frozenCopy(state);
    return buildView(engine, { position, memory: knowledge.remembered() }, player, state);
  }
  const judged = (player: number, choice: unknown): AnyAction =>
    orThrow(
      judge(engine, state, orThrow(readOwnAction(engine, choice, state.options.players, player))),
    );

  const offer = interjection(engine, bots, activePlayers(engine, state), viewOf);
  if (offer) return judged(offer.player, offer.action);
  const player = play.nextPlayer(state);
  const bot = bots[player];
  return (
    play.interruption(state, (seat) => !bots[seat]) ??
    (bot ? judged(player, bot.choose(viewOf(player))) : play.choose(state, player))
  );
}

function playGame(runner: Runner, play: RandomPlay, bots: Seating | undefined): Result {
  runner.prepare();
  const { state } = runner;
  // Only bots are given views, so only they need anyone to remember.
  const knowledge = bots && new Knowledge(runner, emptyMemory(state.options.players));
  runner.watcher = knowledge;
  runner.start();
  while (state.result === null) {
    if (state.moves === MAX_MOVES_IN_A_GAME) {
      refuseRules('rules', `have not ended a game in ${MAX_MOVES_IN_A_GAME} actions`);
    }
    runner.perform(
      knowledge
        ? nextWithBots(runner, knowledge, play, bots)
        : (play.interruption(state) ?? play.choose(state, play.nextPlayer(state))),
    );
  }
  return state.result;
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
  const randomPlay = new RandomPlay(engine, quickRandom(key));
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
  runner.outline.check(runner.state);
  return tally.report() as SimulationReport<T>;
}
