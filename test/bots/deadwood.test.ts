import fc from 'fast-check';
import { combinations, standardDeck, sum } from 'tapete';
import { expect, test } from 'vitest';
import { Features } from '../../src/bots/policy/features';
import { NO_RECOLLECTION } from '../../src/bots/policy/observation';
import { engineOf } from '../../src/game/engine-of';
import { pipsOf, rummy } from './own-games';

const engine = engineOf(rummy);
const features = new Features(engine, { players: 2 });
const placeOf = (card) => engine.deck.placeOf(card);
const view = rummy.view(rummy.setup({ players: 2, seed: 1 }), 0);

function judge(hand) {
  features.describe({ ...view, hands: [hand, []], discards: [] }, 0, NO_RECOLLECTION, [undefined]);
  return features.scene.deadwood;
}

function isMeld(cards) {
  const heights = cards.map(([rank]) => 'A23456789TJQK'.indexOf(rank)).sort((a, b) => a - b);
  const isRun = heights.every((height, at) => height === heights[0] + at);
  return isRun ? cards.every(([, suit]) => suit === cards[0][1]) : heights[0] === heights.at(-1);
}

/** By trying every meld that the first card could be in. */
function leastDeadwood(hand) {
  if (hand.length < 3) return sum(hand, pipsOf);
  const [first, ...rest] = hand;
  const partners = [2, 3, 4]
    .flatMap((size) => combinations(rest, size))
    .filter((others) => isMeld([first, ...others]));
  return Math.min(
    pipsOf(first) + leastDeadwood(rest),
    ...partners.map((others) => leastDeadwood(rest.filter((card) => !others.includes(card)))),
  );
}

test('a card that fits a set and a run goes where it saves more', () => {
  const deadwood = judge('7C 7D 7H 8H 9H KS'.split(' '));
  expect(deadwood.total).toBe(24);
  expect(['KS', '7C', '9H'].map((card) => deadwood.without(placeOf(card)))).toEqual([14, 17, 18]);
  expect(['7S', 'TH', '2C'].map((card) => deadwood.gainFrom(placeOf(card)))).toEqual([21, 24, 0]);
});

test('an ace is low', () => {
  expect(judge('2C 3C AC QH KH AH'.split(' ')).total).toBe(21);
});

test('it agrees with a search of every arrangement', () => {
  // So few ranks that melds overlap.
  const cards = standardDeck().filter(([rank]) => 'A2345K'.includes(rank));
  fc.assert(
    fc.property(fc.subarray(cards, { minLength: 5, maxLength: 11 }), (hand) => {
      const deadwood = judge(hand);
      expect(deadwood.total).toBe(leastDeadwood(hand));
      expect(deadwood.without(placeOf(hand[0]))).toBe(leastDeadwood(hand.slice(1)));
    }),
    { seed: 1, numRuns: 150 },
  );
});
