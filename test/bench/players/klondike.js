// Founds what is safe, then uncovers cards from the longest column, then plays the waste, and only
// then founds the rest. It empties a column only for a king, and makes no idle moves.
import { heightOf, highest, rankOf } from './cards.js';

const height = (card) => (rankOf(card) === 'A' ? 1 : heightOf(card));

function merit({ columns, faceUp, foundations, waste }, { type, card }) {
  if (card === undefined) return type === 'giveUp' ? 0 : 1;
  const from = columns.findIndex((column) => column.includes(card));
  const at = columns[from]?.indexOf(card);
  const uncovers = at > 0 && !faceUp.columns[from][at - 1];
  if (type === 'found') {
    const isSafe = height(card) <= Math.min(...foundations.map(({ length }) => length)) + 2;
    return isSafe ? 100 : uncovers ? 50 + at : 10;
  }
  if (uncovers) return 60 + at;
  if (card === waste.at(-1)) return 20;
  const isBuriedKing = (column) =>
    column.some((it, place) => place > 0 && it !== null && rankOf(it) === 'K');
  const kingWaits = columns.some(isBuriedKing) || waste.at(-1)?.[0] === 'K';
  const hasGap = columns.some(({ length }) => length === 0);
  return at === 0 && rankOf(card) !== 'K' && kingWaits && !hasGap ? 30 : -1;
}

export const klondikePlayer = {
  choose: (view) => highest(view.legalActions, (action) => merit(view, action)),
};
