import { combinations, standardDeck } from 'tapete';
import { knock } from 'tapete/knock';
import { expect, test } from 'vitest';
import { cards, deadEnd, dealt, longGame, pass, turns } from '../../support/knock';
import { playout, range } from '../../support/play';

const playable = (card, top) => card[0] === '2' || card[0] === top[0] || card[1] === top[1];

const sampledHands = (view, player, count) =>
  range(count).map((seed) => knock.view(knock.sample(view, seed), player).hands[player]);

/** Whether the player could now hold `hand`: tries every card for every draw, back to the deal. */
function couldHold({ log, discards }, player, hand) {
  function before(index, held, pile) {
    if (index < 0) return true;
    const turn = log[index];
    const own = turn.player === player;
    if (turn.type === 'play') {
      return before(index - 1, own ? [...held, ...turn.cards] : held, pile - turn.cards.length);
    }
    if (!own || turn.type === 'knock') return before(index - 1, held, pile);
    const earlier = turn.type === 'pass' ? [held] : combinations(held, held.length - 1);
    return earlier.some(
      (each) =>
        !each.some((card) => playable(card, discards[pile - 1])) && before(index - 1, each, pile),
    );
  }
  return before(log.length - 1, hand, discards.length);
}

const drew = turns(dealt(['3C 4C 5C 6C 8C', '3H 4H 5H 6H 9S'], '7H KH'), 'draw');

test('a draw shows that no card then held was playable, and the drawn card is free', () => {
  const hands = sampledHands(knock.view(drew, 1), 0, 200);
  const counts = hands.map((hand) => hand.filter((card) => playable(card, '7H')).length);
  expect(new Set(counts)).toEqual(new Set([0, 1]));
});

test('once the drawn card is played, the rest are bound again', () => {
  const hands = sampledHands(knock.view(turns(drew, '3H, KH'), 1), 0, 100);
  expect(hands.flat().filter((card) => playable(card, '7H'))).toEqual([]);
});

test('a card played that could have been held all along leaves the drawn card free', () => {
  const hands = sampledHands(knock.view(turns(drew, '3H, 3C'), 1), 0, 100);
  expect(hands.flat().some((card) => playable(card, '7H'))).toBe(true);
});

test('a player who has shown nothing may hold any unseen card', () => {
  const held = new Set(sampledHands(knock.view(drew, 0), 1, 150).flat());
  const seen = cards('3C 4C 5C 6C 8C KH 7H');
  expect(held).toEqual(new Set(standardDeck().filter((card) => !seen.includes(card))));
});

test('a sample after a pass gives the same view', () => {
  const view = knock.view(knock.reduce(deadEnd(), pass(2)), 3);
  expect(knock.view(knock.sample(view, 1), 3)).toEqual(view);
});

test('no sampled hand contradicts a draw or a pass', () => {
  const steps = longGame();
  const passes = steps.filter(({ action }) => action.type === 'pass');
  expect(passes.length).toBeGreaterThan(3);
  for (const [index, { next }] of passes.entries()) {
    const view = knock.view(next, 'spectator');
    for (const seed of range(5, index * 5)) {
      const sample = knock.sample(view, seed);
      const wrong = range(8).filter(
        (player) => !couldHold(view, player, knock.view(sample, player).hands[player]),
      );
      expect(wrong).toEqual([]);
    }
  }
});

/** Late views of seat 0, in two-player games, where play rules out some hands but not most. */
function smallCases(count) {
  const found = [];
  for (let seed = 0; found.length < count; seed++) {
    const cases = playout(knock, { players: 2, knockLimit: 0, seed }, seed).flatMap(({ state }) => {
      const view = knock.view(state, 0);
      const size = view.hands[1].length;
      if (size < 2 || size > 4 || view.stockCount + size > 9) return [];
      const seen = [...view.hands[0], ...view.discards];
      const unseen = standardDeck().filter((card) => !seen.includes(card));
      const all = combinations(unseen, size);
      const possible = all.filter((hand) => couldHold(view, 1, hand));
      const telling = possible.length >= 6 && possible.length <= 25 && possible.length < all.length;
      return telling ? [{ view, possible }] : [];
    });
    found.push(...cases.slice(0, 1));
  }
  return found;
}

test('the hands that come up are exactly those that brute force finds possible', () => {
  for (const { view, possible } of smallCases(2)) {
    const sampled = sampledHands(view, 1, possible.length * 15);
    expect(new Set(sampled.map(String))).toEqual(new Set(possible.map(String)));
  }
});
