// A game of deduction may tell many exact counts, of sets that overlap in every way.
import { expect, test } from 'vitest';
import { chooser, json, range } from '../support/play';
import { sandbox } from '../support/sandbox';

test.each([20, 40])('a sample fits %i exact counts of sets that are drawn at random', (counts) => {
  const cards = range(52);
  const { game, begin } = sandbox({ schema: { cards } });
  const choose = chooser(1);
  const sets = range(counts).map(() => cards.filter(() => choose([true, false])));
  const countIn = (hands, index) =>
    hands[index % 4].filter((it) => sets[index].includes(it)).length;
  const state = begin(4, ({ hands }, table) => {
    table.deal(13);
    for (const [index, set] of sets.entries()) {
      const held = countIn(hands, index);
      table.tell(hands[index % 4], { some: set, atLeast: held });
      table.tell(hands[index % 4], { some: (card) => !set.includes(card), atLeast: 13 - held });
    }
  });
  const countsOf = (it) => sets.map((_, index) => countIn(game.openView(it).hands, index));
  expect(countsOf(game.sample(json(game.view(state, 0)), 1))).toEqual(countsOf(state));
});
