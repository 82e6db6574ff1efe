import { checkFirstPlayer, outsideRange, type WordedFault } from '../../built-in';
import { HAND_SIZE, type State } from './facts';

type Options = { -readonly [Name in keyof State['options']]: State['options'][Name] };

const MAX_PLAYERS = { 1: 4, 2: 10, 3: 6 } as const;
const DEFAULT_TRICKS_TO_WIN = 3;
const DEFAULT_ROUNDS = 5;

/** Fills in the default that the variant needs, and checks that the deck is large enough. */
export function settleOptions(options: Options, deckSize: number): WordedFault | undefined {
  const { variant, players } = options;
  const foreign = variant === 3 ? 'tricksToWin' : 'rounds';
  if (options[foreign] !== undefined) {
    return { field: foreign, problem: 'inconsistent', rule: `has no place in variant ${variant}` };
  }
  // In variant 1 the stock must last until all but one are a trick short of winning.
  const mostTricks = Math.floor((Math.floor(deckSize / players) - 1) / players) + 1;
  if (variant === 3) options.rounds ??= DEFAULT_ROUNDS;
  else
    options.tricksToWin ??= Math.min(DEFAULT_TRICKS_TO_WIN, variant === 1 ? mostTricks : Infinity);

  const because = `in variant ${variant} with ${deckSize} cards`;
  const seats = Math.floor(deckSize / (variant === 3 ? HAND_SIZE + 1 : 1));
  const rule = '3 needs 8 or more cards';
  if (seats < 2) return { field: 'variant', problem: 'invalid', values: [1, 2], rule };
  const fault =
    outsideRange('players', players, [2, Math.min(MAX_PLAYERS[variant], seats)], because) ??
    checkFirstPlayer(options);
  if (fault || variant !== 1) return fault;
  const reason = `${because} and ${players} players`;
  return outsideRange('tricksToWin', options.tricksToWin, [1, mostTricks], reason);
}
