import * as fc from 'fast-check';
import { readArguments } from '../base/input';
import { quickRandom } from '../base/random';
import { seatsFrom } from '../base/seats';
import type { BaseAction } from '../definition/common';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { weightedChooser } from './chooser';
import { deriveOptions, optionsFrom, withSeed } from './options';
import { type PlayoutSettings, playoutSettings } from './settings';

/** One game, from the deal to its end. */
export interface Playout<T extends GameTypes = GameTypes> {
  /** With the seed. */
  readonly options: T['options'];
  readonly actions: readonly T['action'][];
  /** The state after the last action. */
  readonly state: State<T>;
}

/**
 * Options that `setup` accepts, with a seed: every number of players, and each option present or
 * absent. To keep games short, a number is one of its ten lowest values from 0, or up to its
 * default. Throws `invalid-argument` if `setup` accepts none of them.
 */
export function arbitraryOptions<T extends GameTypes>(game: Game<T>): fc.Arbitrary<T['options']> {
  return fc
    .tuple(deriveOptions({ game, engine: engineOf(game) }), fc.nat())
    .map(([options, seed]) => withSeed(options, seed));
}

/** Random games, played to their end or to `maxMoves`. They shrink towards simpler options. */
export function arbitraryPlayout<T extends GameTypes>(
  game: Game<T>,
  settings: PlayoutSettings<NoInfer<T>> = {},
): fc.Arbitrary<Playout<T>> {
  const engine = engineOf(game);
  const { options: given, maxMoves } = readArguments(playoutSettings, settings);
  return fc.tuple(optionsFrom({ game, engine }, given), fc.nat()).map(([drawn, seed]) => {
    const options = withSeed(drawn, seed);
    const choose = weightedChooser(engine, quickRandom(`playout/${seed}`), maxMoves);
    const actions: BaseAction[] = [];
    let state = game.setup(options);
    while (actions.length < maxMoves) {
      const legal = seatsFrom(0, options.players).flatMap((player) =>
        game.legalActions(state, player),
      );
      if (legal.length === 0) break;
      const action = choose(legal, { game, engine, state, actions }) as BaseAction;
      state = game.reduce(state, action);
      actions.push(action);
    }
    return { options, actions, state };
  });
}

/** States from anywhere in random games, first and last included. They shrink towards the deal. */
export function arbitraryState<T extends GameTypes>(
  game: Game<T>,
  settings: PlayoutSettings<NoInfer<T>> = {},
): fc.Arbitrary<State<T>> {
  return arbitraryPlayout(game, settings).chain(({ options, actions }) =>
    fc
      .nat({ max: actions.length })
      .map((moves) =>
        actions
          .slice(0, moves)
          .reduce((state, action) => game.reduce(state, action), game.setup(options)),
      ),
  );
}
