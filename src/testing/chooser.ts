// How the next action of a test game is picked.
import type { Engine } from '../core/engine';
import type { BaseAction } from '../core/game';
import { isEqual } from '../core/json';
import type { Random } from '../core/random';

/** Picks one of the legal actions, of which there is at least one, or none to stop the game. */
export type Chooser = (legal: readonly BaseAction[], moves: number) => BaseAction | undefined;

const WEIGHTS = [1, 30, 1_000];
/** Within a type, a game favours the first actions listed (low bids, low cards), the last, or none. */
const LEANS: readonly ((...draws: number[]) => number)[] = [Math.min, Math.max, (first) => first];

/**
 * Gives each type of action a weight for the whole game. Under uniform play an action that ends
 * the game and is always legal would keep every game short.
 */
export function weightedChooser({ moves }: Engine, random: Random, maxMoves: number): Chooser {
  const weights = new Map(moves.map(({ type }) => [type, random.pick(WEIGHTS)]));
  const lean = random.pick(LEANS);
  return (legal, played) => {
    const types = [...new Set(legal.map(({ type }) => type))];
    // A game must not be called endless just because the action that ends it was made rare.
    const shares = types.map((type) => (played < maxMoves / 2 && weights.get(type)) || 1);
    let ticket = random.below(shares.reduce((sum, share) => sum + share));
    let index = 0;
    for (; ticket >= shares[index]; index++) ticket -= shares[index];
    const alike = legal.filter(({ type }) => type === types[index]);
    const draw = (): number => random.below(alike.length);
    return alike[lean(draw(), draw(), draw())];
  };
}

/** Plays the script, passing over whatever is not legal when its turn comes. */
export function scriptedChooser(script: readonly BaseAction[]): Chooser {
  let next = 0;
  return (legal) => {
    while (next < script.length) {
      const wanted = script[next++];
      if (legal.some((action) => isEqual(action, wanted))) return wanted;
    }
    return undefined;
  };
}
