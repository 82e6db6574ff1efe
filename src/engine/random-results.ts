import { NONE } from '../base/json';
import { quickRandom } from '../base/random';
import type { Result } from '../base/result';
import type { AnyOptions } from '../definition/erased';
import { Chance, fromTheStart } from './chance';
import type { Engine } from './engine';
import { RandomPlay } from './random-play';
import { Runner } from './runner';

/** The most games to play, and the most actions in all of them together. */
export interface Trial {
  readonly games: number;
  readonly moves: number;
}

/** How random games end, the same every time. A game that the limit cuts short is left out. */
export function* randomResults(
  engine: Engine,
  options: AnyOptions,
  trial: Trial,
): Generator<Result> {
  const random = quickRandom(0);
  const play = new RandomPlay(engine, random);
  const runner = new Runner(engine, options, new Chance(fromTheStart(NONE), () => random));
  const { state } = runner;
  for (let game = 0, moves = 0; game < trial.games && moves < trial.moves; game++) {
    runner.prepare();
    runner.start();
    for (; !state.result && moves < trial.moves; moves++) {
      runner.perform(play.interruption(state) ?? play.choose(state, play.nextPlayer(state)));
    }
    if (state.result) yield state.result;
  }
}
