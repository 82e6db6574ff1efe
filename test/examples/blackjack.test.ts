import { searchBot } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { blackjack } from '../../docs/examples/games/blackjack';
import { cards, sit } from './sitting';

/** One player bets. The shoe gives their two cards, the house's two, and then the rest. */
function afterBet(shoe, actions = '', { amount = 10, ...options } = {}) {
  const table = sit(blackjack, { players: 1, rounds: 1, stack: [cards(shoe)], ...options });
  table.act('bet', { amount });
  for (const type of actions ? cards(actions) : []) table.act(type);
  return table;
}

describe('the bets', () => {
  test('are a range, up to what the player has', () => {
    const table = sit(blackjack, { players: 2, chips: 5000 });
    const { next } = blackjack.nextChoices(table.view(1), { type: 'bet' });
    expect(next).toEqual([{ field: 'amount', min: 1, max: 5000 }]);
    expect(table.refusal('bet', { amount: 5001 })).toBe('illegal-action');
  });

  test('are all made before any of the six decks is dealt', () => {
    const table = sit(blackjack, { players: 2 });
    table.act('bet', { player: 1, amount: 7 });
    expect(table.view()).toMatchObject({ activePlayers: [0], stockCount: 312, chips: [100, 93] });
  });

  test('leave out a player who is broke', () => {
    const table = sit(blackjack, { players: 2, stack: [cards('TC TD 7C TH TS 9S')] });
    table.act('bet', { amount: 100 });
    table.act('bet', { amount: 1 });
    table.playUntil(({ round }) => round === 2);
    expect(table.view()).toMatchObject({ chips: [0, 101], activePlayers: [1] });
  });
});

test.each([
  ['a higher total wins', 'TC TC TC 9C', 'stand', 110],
  ['a lower total loses', 'TC 8C TC 9C', 'stand', 90],
  ['equal totals push', 'KC 9C QC 9C', 'stand', 100],
  ['a bust loses, even if the house busts too', 'TC 6C TC 6C KC KC', 'hit', 90],
  ['the house draws to 16', 'TC 3C TC 6C KC', 'stand', 110],
  ['the house stands on a soft 17', 'TC 8C AC 6C 4C', 'decline stand', 110],
  ['an ace counts 1 when 11 would bust', 'AC 9C TC 9C KC', 'hit stand', 110],
  ['21 stands by itself', 'TC 5C TC TC 6C', 'hit', 110],
  ['a blackjack pays 3 to 2', 'AC KC TC 9C', '', 115],
  ["the house's blackjack wins at once", 'TC TC KC AC', '', 90],
  ['two blackjacks push', 'AC KC KC AC', '', 100],
  ['a double takes one card for twice the bet', '5C 6C TC 7C 7C', 'double', 120],
  ['each half of a split is settled by itself', '8C 8D TC 7C TC 2C', 'split stand stand', 100],
  ['21 after a split is no blackjack', 'AC AD TC 9C KC KC', 'split', 120],
])('%s', (_, shoe, actions, chips) => {
  expect(afterBet(shoe, actions).result().scores).toEqual([chips]);
});

describe('the house', () => {
  test.each([
    ['does not draw when every hand is bust', 'TD 6S 2C 3H KD', 'hit', 2],
    ['does not draw against a lone blackjack', 'AD KS 2C 3H', '', 2],
    ['draws if one half of a split is left', '8D 8S 2C 3H TC TD TH KD KC', 'split hit stand', 4],
    ['draws against 21 after a split', 'AD AS 2C 3H KC KD TH TS', 'split', 4],
  ])('%s', (_, shoe, actions, held) => {
    const { house } = afterBet(shoe, actions).view();
    expect([house.length, house.includes(null)]).toEqual([held, false]);
  });

  test("draws for one player's hand when another's is bust", () => {
    const table = sit(blackjack, {
      players: 2,
      rounds: 1,
      stack: [cards('TC TD 6C 9D 2C 5H KD KC')],
    });
    for (const amount of [10, 10]) table.act('bet', { amount });
    for (const type of ['hit', 'stand']) table.act(type);
    expect(table.view()).toMatchObject({ house: cards('2C 5H KC'), chips: [90, 110] });
  });
});

describe('insurance', () => {
  test.each([
    ['pays 2 to 1 on a blackjack', 'TC 9C AC KC', 'insure', 100],
    ['pays nothing if it was declined', 'TC 9C AC KC', 'decline', 90],
    ['is lost otherwise, and the hand is played', 'TC 9C AC 7C', 'insure stand', 105],
    ['gives a blackjack even money', 'AD KD AC KC', 'insure', 110],
    ['gives it even money either way', 'AD KD AC 7C', 'insure', 110],
  ])('%s', (_, shoe, actions, chips) => {
    expect(afterBet(shoe, actions).result().scores).toEqual([chips]);
  });

  test('is offered against an ace, to a player who can stake half their bet', () => {
    expect(afterBet('TC 9C AC 7C').legalTypes()).toEqual(['decline', 'insure']);
    expect(afterBet('TC 9C KC 7C').view().phase).toBe('playing');
    for (const options of [{ amount: 1 }, { amount: 70 }, { insurance: false }]) {
      expect(afterBet('TC 9C AC 7C', '', options).view().phase).toBe('playing');
    }
  });

  test('is offered while the hole card could still be anything', () => {
    const worlds = afterBet('TC 9C AC 7C').worlds(0);
    expect(worlds.some(({ house }) => /^[TJQK]/.test(house[1]))).toBe(true);
  });
});

test('split aces get one card each, even another ace', () => {
  const { boxes, result } = afterBet('AC AD TC 7C AH 2C', 'split').view();
  expect([boxes[0].slice(0, 2), result.scores]).toEqual([[cards('AC AH'), cards('AD 2C')], [80]]);
  const playedOn = afterBet('AC AD TC 7C AH 2C', 'split', { playSplitAces: true });
  expect(playedOn.legalTypes()).toContain('hit');
});

test('a double or a split needs two cards and the chips, and a split equal values', () => {
  expect(afterBet('KC TC 9C 9C').legalTypes()).toEqual(['stand', 'hit', 'double', 'split']);
  expect(afterBet('KC 9C 9C 9C').legalTypes()).toEqual(['stand', 'hit', 'double']);
  expect(afterBet('2C 2C 9C 9C 2C', 'hit').legalTypes()).toEqual(['stand', 'hit']);
  expect(afterBet('KC TC 9C 9C', '', { amount: 51 }).legalTypes()).toEqual(['stand', 'hit']);
});

test('splits stop at four hands', () => {
  const table = afterBet('8C 8C TC 9C 8C 8C 8C 8C 8D 8D', 'split split split');
  expect(table.view().bets).toEqual([[10, 10, 10, 10]]);
  expect(table.legalTypes()).toEqual(['stand', 'hit', 'double']);
});

test('the hole card is hidden, and is known to make no blackjack', () => {
  const table = afterBet('TC 9C AC 5C', 'decline');
  expect(table.view(0).house).toEqual(['AC', null]);
  expect(table.worlds(0).filter(({ house }) => /^[TJQK]/.test(house[1]))).toEqual([]);
});

test('the shoe is shuffled again once half of it is gone', () => {
  const table = sit(blackjack, { players: 5, rounds: 20 });
  table.playUntil(({ stockCount }) => stockCount < 156);
  table.playUntil(({ phase }) => phase === 'betting');
  expect(table.view()).toMatchObject({ stockCount: 312, discards: [] });
});

test('nobody wins without a profit', () => {
  expect(afterBet('TC TC TC 9C', 'stand').result().winners).toEqual([0]);
  expect(afterBet('TC 9C TC 9C', 'stand').result()).toMatchObject({
    winners: [],
    reason: 'rounds',
  });
  const broke = afterBet('TC 8C TC 9C', 'stand', { amount: 100, rounds: 5 });
  expect(broke.result()).toEqual({ winners: [], scores: [0], reason: 'broke' });
});

test('the bot does not stake everything on one lucky playout, though bets outnumber playouts', () => {
  const view = sit(blackjack, { players: 1 }).view(0);
  const bets = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => searchBot(blackjack, { seed, iterations: 100 }).choose(view).amount,
  );
  expect(Math.max(...bets)).toBeLessThan(50);
});
