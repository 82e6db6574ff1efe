// Works out the chance of each bid from its own cup, and credits the last bidder with one die of
// their face. It calls when that is likelier to be right than its safest raise, and now and then bluffs.
import { highest, ofType, sum, whim } from './cards.js';

function atLeast(needed, dice, odds) {
  if (needed <= 0) return 1;
  let chance = (1 - odds) ** dice;
  let fewer = 0;
  for (let count = 0; count < needed && count <= dice; count++) {
    fewer += chance;
    chance *= ((dice - count) / (count + 1)) * (odds / (1 - odds));
  }
  return Math.max(0, 1 - fewer);
}

function chanceOf({ viewer, cups, dice, bid, options }, { count, face }) {
  const own = cups[viewer].filter((die) => die === face || (die === 1 && options.wildOnes)).length;
  const unknown = sum(dice) - dice[viewer];
  const odds = options.wildOnes && face !== 1 ? 1 / 3 : 1 / 6;
  const blind = atLeast(count - own, unknown, odds);
  if (bid?.face !== face) return blind;
  return (blind + atLeast(count - own - 1, unknown - 1, odds)) / 2;
}

export const liarsDicePlayer = {
  choose(view) {
    const [call] = ofType(view, 'call');
    const bids = ofType(view, 'bid');
    if (bids.length === 0) return call;
    const safest = highest(bids, (bid) => chanceOf(view, bid) + bid.count / 100);
    if (call && 1 - chanceOf(view, view.bid) > chanceOf(view, safest)) return call;
    const bluffs = bids.filter((bid) => chanceOf(view, bid) >= 0.5);
    const draw = whim(view);
    return draw < 0.2 && bluffs.length > 0 ? bluffs[Math.floor(draw * 5 * bluffs.length)] : safest;
  },
};
