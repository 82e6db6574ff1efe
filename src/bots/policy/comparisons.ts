// Facts that follow from the others, but that a small network is slow to work out for itself.
import type { Pile } from '../../cards/layout';
import { NO_CARD } from './card-traits';
import { clip, key, key3, tags } from './keys';
import type { Scene } from './scene';

const TAG = /* @__PURE__ */ tags(
  'gap',
  'teamGap',
  'lowest',
  'highest',
  'unseenOfRank',
  'nearlyOut',
  'deadwood',
  'melds',
);
/** Only the first few lists are compared, as each is compared with every other. */
const MAX_TALLIES = 4;
const WIDEST_GAP = 5;
const FEW_CARDS = 6;
const NEARLY_OUT = 3;

export function describeComparisons(scene: Scene): void {
  describeGaps(scene);
  if (scene.isTrickGame) return;
  describeMarkedRanks(scene);
  describeShortHands(scene);
  for (const pile of scene.nearby) describeExtremes(scene, pile);
  describeDeadwood(scene);
}

/** One number that each player has against another, such as the tricks bid against those taken. */
function describeGaps({ fields, seen, out, isTrickGame }: Scene): void {
  const { tallies } = fields;
  const { player, layout } = seen;
  const count = Math.min(tallies.length, MAX_TALLIES);
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const pair = key(tallies[first].path, tallies[second].path);
      const gapOf = (seat: number): number =>
        tallies[first].values[seat % layout.players] -
        tallies[second].values[seat % layout.players];
      const add = (tag: number, gap: number): void =>
        out.add(key3(pair, tag, Math.round(clip(gap, -WIDEST_GAP, WIDEST_GAP))));
      add(TAG.gap, gapOf(player));
      if (!isTrickGame || layout.players !== 4) continue;
      // Partners sit crosswise, if there are any.
      add(TAG.teamGap, gapOf(player) + gapOf(player + 2));
      add(TAG.teamGap + 1, gapOf(player + 1) + gapOf(player + 3));
    }
  }
}

/** How many cards of a rank that a field names are unaccounted for, which can disprove a claim. */
function describeMarkedRanks({ fields, seen, out }: Scene): void {
  for (let rank = 0; rank < fields.rankMarks.length; rank++) {
    if (fields.rankMarks[rank] === 0) continue;
    out.addNumber(key(fields.rankMarks[rank], TAG.unseenOfRank), seen.unseenOfRank(rank));
  }
}

function describeShortHands({ seen, out }: Scene): void {
  for (let seat = 0; seat < seen.layout.players; seat++) {
    const size = seen.sizeOf(seen.layout.piles[seat]);
    if (seat === seen.player || size === 0 || size > NEARLY_OUT) continue;
    out.add(key3(TAG.nearlyOut, seen.seatOf(seat), size));
  }
}

/** The best and the worst of a few cards on the table, such as lots for sale. */
function describeExtremes(scene: Scene, pile: Pile): void {
  const { seen, traits, out } = scene;
  const named = seen.named[pile.id];
  const { player, index } = pile.place;
  if (named < 2 || named > FEW_CARDS || player !== undefined || index !== undefined) return;
  let lowest = Number.POSITIVE_INFINITY;
  let highest = 0;
  for (let at = 0; at < seen.sizeOf(pile); at++) {
    const card = seen.cardAt(pile, at);
    if (card === NO_CARD) continue;
    lowest = Math.min(lowest, traits.rank[card]);
    highest = Math.max(highest, traits.rank[card]);
  }
  const name = scene.pileKey(pile);
  out.add(key(name, TAG.lowest), (3 * lowest) / traits.rankNames.length);
  out.add(key(name, TAG.highest), (3 * (highest - lowest)) / traits.rankNames.length);
}

function describeDeadwood(scene: Scene): void {
  const { seen, deadwood, nearby, out } = scene;
  deadwood.look();
  if (!deadwood.applies) return;
  out.addNumber(TAG.deadwood, deadwood.total);
  for (const pile of nearby) {
    const top = pile.place.player === undefined ? seen.topOf(pile) : NO_CARD;
    const gain = top === NO_CARD ? 0 : deadwood.gainFrom(top);
    if (gain === 0) continue;
    out.add(key(scene.pileKey(pile), TAG.melds));
    out.add(key(scene.pileKey(pile), TAG.deadwood), gain / 10);
  }
}
