// A game does not declare its teams, so they are found from who wins together in random play.
import { NONE } from '../base/json';
import { quickRandom } from '../base/random';
import { bySeat, seatsFrom } from '../base/seats';
import type { AnyOptions } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { isCooperative } from './goal';

export type Teams = readonly (readonly number[])[];

const TRIAL = { games: 60, moves: 50_000 };
/** Fewer shared wins than this may be ties. */
const LEAST_WINS = 3;

export function findTeams(engine: Engine, options: AnyOptions): Teams {
  const seats = seatsFrom(0, options.players);
  if (seats.length === 1 || isCooperative(engine, options)) return [seats];
  const random = quickRandom(0);
  const play = new RandomPlay(engine, random);
  const runner = new Runner(engine, options, new Chance(fromTheStart(NONE), () => random));
  const { state } = runner;
  const gamesWon = bySeat(seats.length, (): number[] => []);
  for (let game = 0, moves = 0; game < TRIAL.games && moves < TRIAL.moves; game++) {
    runner.prepare();
    runner.start();
    for (; !state.result && moves < TRIAL.moves; moves++) {
      runner.perform(play.interruption(state) ?? play.choose(state, play.nextPlayer(state)));
    }
    for (const winner of state.result?.winners ?? []) gamesWon[winner].push(game);
  }
  const names = gamesWon.map((games, seat) => (games.length < LEAST_WINS ? seat : games.join()));
  return [...new Set(names)].map((name) => seats.filter((seat) => names[seat] === name));
}
