// A table is all that the server stores: a match, and who sits where.
import { randomBytes } from 'node:crypto';
import {
  type BaseView,
  bySeat,
  createMatch,
  type Game,
  type Match,
  rematch,
  type Viewer,
} from 'tapete';
import { Failure } from './failure';
import { type Claim, LEVELS, type Level, SPECTATOR_TOKEN, type StandIn } from './protocol';

interface Seat {
  readonly name: string;
  readonly token: string;
  readonly left: boolean;
}

export interface Table {
  readonly id: string;
  readonly match: Match;
  readonly seats: readonly (Seat | null)[];
  readonly started: boolean;
  /** Counts the changes that the match's revision does not. */
  readonly seating: number;
  /** Absent unless one was chosen. */
  readonly level?: Level;
  /** Absent until there is one. */
  readonly standIns?: readonly StandIn[];
  /** After a rematch: the old game's last view, for each player who was away at the new deal. */
  readonly missedEnds?: readonly BaseView[];
}

const unguessable = (bytes: number): string => randomBytes(bytes).toString('hex');

export const isOver = ({ match }: Table): boolean =>
  match.waitingSince.every((since) => since === null);

/** Throws `invalid-options`, as a `RuleError` or a `Failure`. */
export function newTable(game: Game, options: unknown, wanted?: unknown): Table {
  // Whoever chose these would know every card.
  if (options instanceof Object && ('seed' in options || 'stack' in options)) {
    throw new Failure('invalid-options', 'Only the server may choose the seed or the stack.');
  }
  const level = LEVELS.find((level) => level === wanted);
  if (level !== wanted) {
    throw new Failure('invalid-options', `The level is one of ${LEVELS.join(', ')}.`);
  }
  const match = createMatch(game, options as Match['options']);
  const seats = bySeat(match.options.players, () => null);
  return { id: unguessable(8), match, seats, started: false, seating: 0, level };
}

function withSeat(table: Table, player: number, seat: Seat | null): Table {
  return { ...table, seats: table.seats.with(player, seat), seating: table.seating + 1 };
}

/** Throws a `Failure` if there is no seat for the claim. */
export function sit(table: Table, claim: Claim): { table: Table; viewer: Viewer; token: string } {
  if ('token' in claim) {
    if (claim.token === SPECTATOR_TOKEN) return { table, viewer: 'spectator', token: claim.token };
    const player = table.seats.findIndex((seat) => seat?.token === claim.token);
    const seat = table.seats[player];
    if (!seat) throw new Failure('unknown-token');
    const seated = seat.left ? withSeat(table, player, { ...seat, left: false }) : table;
    return { table: seated, viewer: player, token: seat.token };
  }
  // Otherwise a player could come in again under another name, to look at a bot's cards.
  if (table.started) throw new Failure(isOver(table) ? 'game-over' : 'game-started');
  const player = table.seats.findIndex((seat) => !seat || seat.left);
  if (player < 0) throw new Failure('table-full');
  const seat = { name: claim.name, token: unguessable(16), left: false };
  return { table: withSeat(table, player, seat), viewer: player, token: seat.token };
}

export function stand(table: Table, player: number): Table {
  const seat = table.seats[player];
  return seat && !seat.left ? withSeat(table, player, { ...seat, left: true }) : table;
}

/** Whoever left before the deal has no part in the game. */
export function start(table: Table): Table {
  const seats = table.seats.map((seat) => (seat?.left ? null : seat));
  return { ...table, seats, started: true, seating: table.seating + 1 };
}

export function startAgain(game: Game, table: Table, away: readonly number[]): Table {
  const missedEnds = away.map((player) => game.view(table.match.state, player));
  return start({ ...table, match: rematch(game, table.match), standIns: [], missedEnds });
}
