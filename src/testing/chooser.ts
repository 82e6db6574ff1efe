// How the next action of a test game is picked.
import type { Random } from '../base/random';
import { interjection, type Seating } from '../bots/seating';
import type { BaseAction } from '../definition/common';
import type { Engine } from '../engine/engine';
import { tryAction } from '../validation/read-action';
import type { Coverage } from './coverage';
import { breach, positionOf, type Scene, show } from './law';

/** Picks an action where at least one is legal, or none to stop the game. */
export type Chooser = (
  legal: readonly BaseAction[],
  scene: ChoosingScene,
) => BaseAction | undefined;

type ChoosingScene = Pick<Scene, 'game' | 'engine' | 'state' | 'actions'>;

const WEIGHTS = [1, 30, 1_000];
/** Within a type, a game favours the first actions listed (low bids, low cards), the last, or none. */
const LEANS: readonly ((...draws: number[]) => number)[] = [Math.min, Math.max, (first) => first];
/** A style of play lasts this many actions, since some styles never end a game. */
const SPELL = 100;

/**
 * Gives each type of action a weight for a long spell. Under uniform play an action that ends the
 * game and is always legal would keep every game short.
 */
export function weightedChooser(
  { actionTypes }: Engine,
  random: Random,
  maxMoves: number,
): Chooser {
  let weights: Map<string, number> | undefined;
  let lean = LEANS[0];
  return (legal, { actions: { length: played } }) => {
    if (!weights || played % SPELL === 0) {
      weights = new Map(actionTypes.map(({ type }) => [type, random.pick(WEIGHTS)]));
      lean = random.pick(LEANS);
    }
    const types = [...new Set(legal.map(({ type }) => type))];
    // A game must not be called endless just because the action that ends it was made rare.
    const shares = types.map((type) => (played < maxMoves / 2 && weights?.get(type)) || 1);
    let ticket = random.below(shares.reduce((sum, share) => sum + share));
    let index = 0;
    for (; ticket >= shares[index]; index++) ticket -= shares[index];
    const alike = legal.filter(({ type }) => type === types[index]);
    const draw = (): number => random.below(alike.length);
    return alike[lean(draw(), draw(), draw())];
  };
}

/** Takes a type of action that no game has had yet, as soon as one is legal. */
export function eagerChooser(coverage: Coverage, otherwise: Chooser, random: Random): Chooser {
  return (legal, scene) => {
    const untried = legal.filter(({ type }) => !coverage.hasTaken(type));
    return untried.length > 0 ? random.pick(untried) : otherwise(legal, scene);
  };
}

/** Asks the bots, and leaves seats without one to `others`. Throws if a bot's action is not legal. */
export function botChooser(
  bots: Seating,
  others: Chooser,
  random: Random,
  maxMoves: number,
): Chooser {
  return (legal, scene) => {
    const { game, engine, state, actions } = scene;
    // A bot may go round in circles where the game could be ended.
    if (actions.length >= maxMoves / 2) return others(legal, scene);
    const active = game.activePlayers(state);
    const seats = bots.slice(0, positionOf(state).options.players);
    const eager = interjection(engine, seats, active, (seat) => game.view(state, seat));
    const player = eager?.player ?? random.pick(active);
    const bot = seats[player];
    if (!bot) {
      const theirs = legal.filter((action) => !seats[action.player]);
      return others(theirs, scene);
    }
    const chosen = eager?.action ?? bot.choose(game.view(state, player));
    const verdict = tryAction(engine, positionOf(state), chosen);
    if (!verdict.error && verdict.action.player === player) return verdict.action;
    return breach(`the bot of player ${player} chose ${show(chosen)}`);
  };
}

/** Plays the script, passing over whatever is not legal when its turn comes. */
export function scriptedChooser(script: readonly BaseAction[]): Chooser {
  let next = 0;
  return (_, { engine, state }) => {
    while (next < script.length) {
      const wanted = script[next++];
      if (!tryAction(engine, positionOf(state), wanted).error) return wanted;
    }
    return undefined;
  };
}
