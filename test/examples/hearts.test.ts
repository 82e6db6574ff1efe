import { RANKS, SUITS, suitOf } from 'tapete';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { cards, sit } from './sitting';

const SEATS = [0, 1, 2, 3];
const ONE_SUIT_EACH = SUITS.map((suit) => RANKS.map((rank) => rank + suit));
const MIXED = [
  '3C 4C 5C 2C 2D 3D 4D 2H 3H 4H 2S 3S 4S',
  '6C 7C 8C AC 5D 6D 7D 5H 6H 7H 5S 6S 7S',
  '9C TC JC QC KC 8D 9D 8H 9H TH 8S 9S TS',
  'TD JD QD KD AD JH QH KH AH JS QS KS AS',
].map(cards);

const dealt = (hands, options) => sit(hearts, { players: 4, stack: [{ hands }], ...options });
const suitsOf = (table, viewer, seat) =>
  new Set(table.worlds(viewer).flatMap(({ hands }) => hands[seat].map(suitOf)));

/** The table after a pass to the left that leaves the players with these hands. */
function holding(hands, options) {
  const passed = SEATS.map((seat) => hands[(seat + 1) % 4].slice(0, 3));
  const table = dealt(
    hands.map((hand, seat) => [...passed[seat], ...hand.slice(3)]),
    options,
  );
  for (const player of SEATS) table.act('pass', { player, cards: passed[player] });
  return table;
}

describe('the pass', () => {
  const passes = ['3C 4C 5C', '2D 3D 4D', '2H 3H 4H', '2S 3S 4S'].map(cards);
  function afterPasses(order, arrange = (list) => list) {
    const table = dealt(ONE_SUIT_EACH);
    for (const player of order) table.act('pass', { player, cards: arrange(passes[player]) });
    return table;
  }

  test('is simultaneous: whoever has not passed may', () => {
    expect(afterPasses([]).view().activePlayers).toEqual(SEATS);
    const table = afterPasses([2]);
    expect(table.view().activePlayers).toEqual([0, 1, 3]);
    expect(table.refusal('pass', { player: 2, cards: cards('5H 6H 7H') })).toBe('not-your-turn');
  });

  test('comes to the same in any order of players or of cards', () => {
    const backwards = afterPasses([3, 2, 1, 0], (list) => list.toReversed());
    expect(backwards.open()).toEqual(afterPasses(SEATS).open());
  });

  test('shows the receiver nothing until all have passed', () => {
    const table = afterPasses([0]);
    expect(table.view(0).passing[0]).toEqual(passes[0]);
    expect(table.view(1).passing[0]).toEqual([null, null, null]);
  });

  test("leaves the cards known in the receiver's hand to the passer alone", () => {
    const table = afterPasses(SEATS);
    const seenBy = (viewer) => table.view(viewer).hands[2].filter(Boolean);
    expect([1, 0, 3, 'spectator'].map(seenBy)).toEqual([passes[1], [], [], []]);
  });

  test('goes left, right, across, and then not at all', () => {
    const table = sit(hearts, { players: 4, limit: 1000 });
    const receivers = [1, 2, 3].map((round) => {
      table.playUntil((view) => view.round === round);
      const [card] = table.legal(0)[0].cards;
      table.playUntil((view) => view.phase === 'playing');
      return table.open().hands.findIndex((hand) => hand.includes(card));
    });
    expect(receivers).toEqual([1, 3, 2]);
    table.playUntil((view) => view.round === 4);
    expect(table.view().phase).toBe('playing');
  });
});

describe('the play', () => {
  const refusals = (table, text) => cards(text).map((card) => table.refusal('play', { card }));
  function afterPlays(text, options) {
    const table = holding(MIXED, options);
    table.play(text);
    return table;
  }

  test('opens with the 2 of clubs', () => {
    expect(refusals(holding(MIXED), '2C 3C AS')).toEqual([
      undefined,
      'must-open',
      'card-not-in-hand',
    ]);
  });

  test('follows suit where it can', () => {
    expect(refusals(afterPlays('2C'), '5D 6C')).toEqual(['must-follow', undefined]);
  });

  test('gives the trick to the highest of the suit led, who leads next', () => {
    expect(afterPlays('2C 6C KC AS').view()).toMatchObject({
      turn: 2,
      won: [[], [], cards('2C 6C KC AS'), []],
    });
  });

  test('throws no points on the first trick, unless there is no choice', () => {
    expect(refusals(afterPlays('2C AC 9C'), 'QS AH AS')).toEqual([
      'no-points-yet',
      'no-points-yet',
      undefined,
    ]);
    const table = holding(ONE_SUIT_EACH);
    table.play('2C 2D');
    expect(table.legal()).toHaveLength(13);
  });

  test('leads no heart until one has been played', () => {
    expect(refusals(afterPlays('2C AC 9C AS'), '5H')).toEqual(['hearts-not-broken']);
    expect(refusals(afterPlays('2C AC 9C AS 6C TC AH 3C'), '8H')).toEqual([undefined]);
  });

  test('lets the queen of spades break hearts only as an option', () => {
    const line = '2C AC 9C AS 6C TC QS 3C';
    expect(refusals(afterPlays(line), '8H')).toEqual(['hearts-not-broken']);
    expect(refusals(afterPlays(line, { queenBreaks: true }), '8H')).toEqual([undefined]);
  });

  test('shows a void, which every sample respects', () => {
    expect(suitsOf(afterPlays('2C AC 9C AS'), 1, 3)).toEqual(new Set(['D', 'H', 'S']));
  });

  test('shows that whoever leads a heart too soon has nothing else', () => {
    const table = holding(
      ['3C 4C 5C 2C 6C 7C 8C 9C TC JC QC KC 2H', '3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH AC']
        .map(cards)
        .concat([ONE_SUIT_EACH[1], ONE_SUIT_EACH[3]]),
    );
    table.play('2C AC 2D 2S 3H');
    expect(suitsOf(table, 3, 1)).toEqual(new Set(['H']));
  });
});

describe('the score', () => {
  test('is 1 for each heart and 13 for the queen of spades, and the lowest wins', () => {
    const table = sit(hearts, { players: 4, limit: 1 });
    table.playUntil();
    const scores = table
      .view()
      .won.map(
        (pile) => pile.filter((card) => card[1] === 'H').length + (pile.includes('QS') ? 13 : 0),
      );
    expect(scores).not.toContain(26);
    const winners = SEATS.filter((seat) => scores[seat] === Math.min(...scores));
    expect(table.result()).toEqual({ winners, scores, reason: 'limit' });
  });

  test('gives the others 26 when one player takes every point', () => {
    const table = holding(ONE_SUIT_EACH, { limit: 26 });
    table.playUntil();
    expect(table.result()).toEqual({ winners: [0], scores: [0, 26, 26, 26], reason: 'limit' });
  });
});

describe('the bot', () => {
  const worth = (points, result = null) =>
    hearts.definition.hints.reward({ points, result, options: { limit: 100 } }, 0);

  test('takes points itself rather than end a game that it would lose', () => {
    const lost = { winners: [1], scores: [60, 50, 70, 108] };
    expect(worth([73, 50, 70, 95])).toBeGreaterThan(worth(lost.scores, lost));
  });

  test('would rather give points to its rival than to whoever is last', () => {
    expect(worth([30, 43, 70, 70])).toBeGreaterThan(worth([30, 30, 83, 70]));
  });
});
