// Peeks at two columns, and puts each card where it lowers the expected total most, pairs included.
// It takes the discard when that gains more than an average draw would.
import { DECK, heightOf, highest, ofType, rankOf, sum } from './cards.js';

const VALUES = { A: 1, 2: -2, J: 10, Q: 10, K: 0 };
const POSITIONS = [0, 1, 2, 3, 4, 5];
const worth = (card) => VALUES[rankOf(card)] ?? heightOf(card);
const UNKNOWN = sum(DECK, worth) / DECK.length;
const ONE_OF_EACH = DECK.filter((card) => card[1] === 'C');

function columnWorth(a, b) {
  if (a && b && rankOf(a) === rankOf(b)) return 0;
  return (a ? worth(a) : UNKNOWN) + (b ? worth(b) : UNKNOWN);
}

function gain(grid, card, at) {
  const other = grid[(at + 3) % 6];
  return columnWorth(grid[at], other) - columnWorth(card, other);
}

const bestGain = (grid, card) => Math.max(...POSITIONS.map((at) => gain(grid, card, at)));

export const golfPlayer = {
  choose(view) {
    const { viewer, phase, grids, hands, discards, legalActions } = view;
    const grid = grids[viewer];
    if (phase === 'peeking') return legalActions[0];
    if (phase === 'drawing') {
      const fromStock = sum(ONE_OF_EACH, (card) => Math.max(0, bestGain(grid, card))) / 13;
      return ofType(view, bestGain(grid, discards.at(-1)) > fromStock ? 'take' : 'draw')[0];
    }
    const [card] = hands[viewer];
    const swap = highest(ofType(view, 'swap'), ({ position }) => gain(grid, card, position));
    const turnUps = ofType(view, 'discard');
    if (turnUps.length === 0 || gain(grid, card, swap.position) > 0) return swap;
    return highest(turnUps, ({ turnUp }) => Number(grid[turnUp] === null));
  },
};
