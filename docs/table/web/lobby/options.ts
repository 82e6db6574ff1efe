// The form learns from `setup` which options there are, their defaults and their limits.
import { type GameTypes, type PlainError, RuleError } from 'tapete';
import type { Kit } from '../games/kit';

export type Value = string | number | boolean | null | undefined;
export type Chosen = Readonly<Record<string, Value>>;

const USUAL_PLAYERS = 4;
const MOST_SEATS_LISTED = 10;

interface Settled {
  readonly defaults: Chosen;
  readonly options: GameTypes['options'] & Chosen;
  /** How many to offer as the first player, even while the number of players is refused. */
  readonly seats: number;
  readonly error?: PlainError;
}

export function settle({ game, choices }: Kit, chosen: Chosen): Settled {
  const only = (wanted: object) =>
    Object.fromEntries(
      Object.entries(chosen).filter(([name, value]) => name in wanted && value !== undefined),
    );
  // A choice from a list, such as a variant, can change which other options apply.
  const usual = game.setup({ players: USUAL_PLAYERS, ...only(choices) });
  const defaults = { ...game.view(usual, 'spectator').options };
  const wanted = { ...defaults, ...only(defaults) };
  const seats = Math.max(1, Math.min(Math.trunc(wanted.players), MOST_SEATS_LISTED));
  // A smaller table may no longer have the seat that was to start.
  const options = Number(chosen.firstPlayer) >= seats ? { ...wanted, firstPlayer: 0 } : wanted;
  try {
    game.setup(options);
    return { defaults, options, seats };
  } catch (error) {
    if (error instanceof RuleError) return { defaults, options, seats, error };
    throw error;
  }
}
