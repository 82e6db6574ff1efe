import { createMatch, RANKS, submit } from 'tapete';
import { playBots } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { cheat } from '../../docs/examples/games/cheat';
import { cards, sit } from './sitting';

const hands = [cards('2C 2D 9S'), cards('3C KH'), []];
const dealt = (options) => sit(cheat, { players: 3, stack: [{ hands }], ...options });
function afterPlays(...plays) {
  const table = dealt();
  for (const play of plays) table.act('play', { cards: cards(play) });
  return table;
}
const sizes = (table) => table.view().hands.map(({ length }) => length);

test('deals every card', () => {
  expect(sizes(dealt())).toEqual([18, 17, 17]);
});

test('takes any one to four cards, whatever is due', () => {
  const table = dealt();
  const [hand] = table.view(0).hands;
  const codes = [0, 1, 4, 5].map((size) =>
    table.refusal('play', { cards: hand.slice(hand.length - size) }),
  );
  expect(codes).toEqual(['invalid-action', undefined, undefined, 'invalid-action']);
  expect(table.refusal('play', { cards: ['KH'] })).toBe('card-not-in-hand');
});

test('shows the others the same for a lie as for the truth', () => {
  expect(afterPlays('2C 9S').view(1)).toEqual(afterPlays('2C 2D').view(1));
  expect(afterPlays('2C 9S').view(1).claim).toEqual({ player: 0, rank: '2', count: 2 });
});

test('calls for each rank in turn, and round again', () => {
  const table = dealt();
  const claimed = Array.from({ length: 14 }, () => table.act('play', table.legal()[0])[0].rank);
  expect(claimed).toEqual([...RANKS, '2']);
});

describe('a challenge', () => {
  test('is open to all but the claimant, and is not waited for', () => {
    const table = afterPlays('2C');
    expect([0, 1, 2].map(table.legalTypes)).toEqual([[], ['play', 'challenge'], ['challenge']]);
    expect(table.view().activePlayers).toEqual([1]);
    expect(dealt().legalTypes(2)).toEqual([]);
  });

  test('gives the pile to a liar, and shows only the last cards', () => {
    const table = afterPlays('2C 2D', '3C KH');
    const [shown] = table.act('challenge', { player: 0 });
    expect(shown).toMatchObject({ type: 'challenged', cards: cards('3C KH') });
    expect(sizes(table)).toEqual([16, 19, 17]);
    expect(table.view(2).hands[1].filter(Boolean)).toEqual(cards('3C KH'));
    expect(table.view(0).hands[1].filter(Boolean)).toEqual(cards('2C 2D 3C KH'));
  });

  test('gives the pile to the challenger if the last claim was true', () => {
    const table = afterPlays('9S', '3C');
    table.act('challenge', { player: 2 });
    expect(sizes(table)).toEqual([17, 16, 19]);
    expect(table.legalTypes(0)).toEqual([]);
  });

  test('can be made by a person between two bots, when playBots has a limit', () => {
    const bot = { choose: cheat.defaultAction };
    const start = createMatch(cheat, { players: 3, seed: 1 });
    expect(playBots(cheat, start, [bot, bot]).moves).toBe(2);
    const match = playBots(cheat, start, [bot, bot], { limit: 1 });
    const action = { type: 'challenge', player: 2 };
    expect(match.moves).toBe(1);
    expect(submit(cheat, match, { player: 2, revision: match.revision, action }).ok).toBe(true);
    expect(() => playBots(cheat, start, [bot], { limit: -1 })).toThrow('limit');
  });
});

describe('the end', () => {
  /** Seat 0 lays its seven cards as twos and then as tens, while the others lay one each. */
  function afterLastCards(last) {
    const table = sit(cheat, { players: 8, stack: [{ hands: [cards(`4C 4D 4H 4S ${last}`)] }] });
    table.act('play', { cards: cards('4C 4D 4H 4S') });
    table.playUntil(({ turn }) => turn === 0);
    table.act('play', { cards: cards(last) });
    return table;
  }

  test('waits for the last claim to be accepted', () => {
    const table = afterLastCards('5C 5D 5H');
    expect(table.legalTypes()).toEqual(['accept', 'challenge']);
    table.act('accept');
    expect(table.result()).toMatchObject({ winners: [0], reason: 'out' });
  });

  test('comes when a true last claim is challenged, and not when a false one is', () => {
    const [honest, lying] = ['TC TD TH', 'TC TD 5H'].map(afterLastCards);
    for (const table of [honest, lying]) table.act('challenge', { player: 5 });
    expect(honest.result().winners).toEqual([0]);
    expect(lying.view()).toMatchObject({ result: null, phase: 'playing', turn: 1 });
  });

  test('goes to the smallest hand at the limit', () => {
    const table = dealt({ limit: 1 });
    table.act('play', { cards: cards('2C 2D') });
    table.act('accept');
    expect(table.result()).toEqual({ winners: [0], scores: [16, 17, 17], reason: 'limit' });
  });
});
