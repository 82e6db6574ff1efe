// A game does not declare its teams, so they are found from who wins together in random play.
import { bySeat, seatsFrom } from '../base/seats';
import type { AnyOptions } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { randomResults } from '../engine/random-results';
import { isCooperative } from './goal';

export type Teams = readonly (readonly number[])[];

const TRIAL = { games: 60, moves: 50_000 };
/** Fewer shared wins than this may be ties. */
const LEAST_WINS = 3;

export function findTeams(engine: Engine, options: AnyOptions): Teams {
  const seats = seatsFrom(0, options.players);
  if (seats.length === 1 || isCooperative(engine, options)) return [seats];
  const gamesWon = bySeat(seats.length, (): number[] => []);
  for (const [game, { winners }] of [...randomResults(engine, options, TRIAL)].entries()) {
    for (const winner of winners) gamesWon[winner].push(game);
  }
  const names = gamesWon.map((games, seat) => (games.length < LEAST_WINS ? seat : games.join()));
  return [...new Set(names)].map((name) => seats.filter((seat) => names[seat] === name));
}
