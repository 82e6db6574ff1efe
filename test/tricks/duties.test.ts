import { currentTrick } from 'tapete';
import { describe, expect, test } from 'vitest';
import { cards, sit } from '../examples/sitting';
import { klaverjassen, pinochle, tarot } from './games';

/** Deals these hands, and plays these cards. */
function playing(make, hands, plays) {
  const lists = hands.map(cards);
  const game = make(lists[0].length);
  const table = sit(game, { players: 4, stack: [{ hands: lists }] });
  if (plays) table.play(plays);
  return {
    ...table,
    playable: () => table.legal().map(({ card }) => card),
    refusals: (text) => cards(text).map((card) => table.refusal('play', { card })),
    trick: () => currentTrick(game, table.view()),
    mightHold: (viewer, seat) =>
      new Set(table.worlds(viewer, 200).flatMap(({ hands }) => hands[seat])),
  };
}
const among = (held, text) => cards(text).filter((card) => held.has(card));

describe('tarot', () => {
  const HANDS = [
    'cups-5 coins-1 trump-10',
    'cups-9 trump-2 fool',
    'coins-2 trump-3 trump-15',
    'swords-1 trump-4 trump-21',
  ];
  const FOOL_LEADS = [HANDS[1], HANDS[0], HANDS[2], HANDS[3]];

  test('follows suit, or else trumps, or else overtrumps, each with its own error', () => {
    expect(playing(tarot, HANDS, 'cups-5').refusals('trump-2 cups-9')).toEqual([
      'must-follow',
      undefined,
    ]);
    expect(playing(tarot, HANDS, 'cups-5 cups-9').refusals('coins-2')).toEqual(['must-trump']);
    const table = playing(tarot, HANDS, 'cups-5 cups-9 trump-15');
    expect(table.refusals('swords-1 trump-4 trump-21')).toEqual([
      'must-trump',
      'must-overtrump',
      undefined,
    ]);
  });

  test('takes a low trump from a player who has no higher one', () => {
    expect(playing(tarot, HANDS, 'trump-10').playable()).toEqual(['trump-2', 'fool']);
  });

  test('lets the fool be played at any time, and shows nothing by it', () => {
    expect(playing(tarot, HANDS, 'cups-5').playable()).toEqual(['cups-9', 'fool']);
    const held = playing(tarot, HANDS, 'cups-5 fool').mightHold(0, 1);
    expect([...held].some((card) => card.startsWith('cups'))).toBe(true);
  });

  test('does not count the fool among the cards that a void rules out', () => {
    const hands = [HANDS[0], 'swords-2 wands-1 fool', HANDS[2], HANDS[3]];
    const held = playing(tarot, hands, 'cups-5 wands-1').mightHold(0, 1);
    const suits = new Set([...held].map((card) => card.split('-')[0]));
    expect(suits).toEqual(new Set(['coins', 'swords', 'wands', 'fool']));
  });

  test('lets the second card set the suit when the fool is led', () => {
    expect(playing(tarot, FOOL_LEADS, 'fool').playable()).toHaveLength(3);
    const table = playing(tarot, FOOL_LEADS, 'fool coins-1');
    expect(table.playable()).toEqual(['coins-2']);
    expect(table.trick().winning).toEqual({ player: 1, card: 'coins-1' });
  });

  test('gives the trick to the best trump, and the fool back to its owner', () => {
    expect(playing(tarot, HANDS, 'cups-5 fool trump-3 trump-4').view()).toMatchObject({
      turn: 3,
      won: [[], ['fool'], [], cards('cups-5 trump-3 trump-4')],
    });
  });
});

describe('Pinochle', () => {
  const HANDS = ['TH AH 9C', 'KH TH AH', '9H 9H JS', 'QC 9S 9S'];

  test('must head the trick, which an equal card does not', () => {
    expect(playing(pinochle, HANDS, 'TH').refusals('KH TH AH')).toEqual([
      'must-head',
      'must-head',
      undefined,
    ]);
    expect(playing(pinochle, HANDS, 'AH').playable()).toEqual(cards('TH KH AH'));
  });

  test('gives the trick to the first of two equal cards', () => {
    expect(playing(pinochle, HANDS, 'AH AH').trick().winning).toEqual({ player: 0, card: 'AH' });
  });

  test('lists a card that is held twice once, and plays one copy', () => {
    expect(playing(pinochle, HANDS, 'AH AH').playable()).toEqual(['9H']);
    const table = playing(pinochle, HANDS, 'AH AH 9H 9S');
    expect(table.open()).toMatchObject({
      turn: 3,
      hands: { 2: cards('9H JS'), 3: cards('9S QC') },
    });
  });

  test('rules out both copies of the cards that would have headed the trick', () => {
    const held = playing(pinochle, ['QH 9C JC', 'JH QC KC', HANDS[2], HANDS[3]], 'QH JH').mightHold(
      3,
      1,
    );
    expect(among(held, '9H JH QH KH TH AH')).toEqual(cards('9H JH QH'));
  });
});

describe('Klaverjassen', () => {
  const HANDS = ['AC 8C AH', 'QH 7D 8D', '7H 9H 9D', '8H JH TD'];

  test('must overtrump an opponent, where the jack and nine are highest', () => {
    const table = playing(klaverjassen, HANDS, 'AC QH');
    expect(table.refusals('9D 7H 9H')).toEqual(['must-overtrump', 'must-overtrump', undefined]);
    expect(playing(klaverjassen, HANDS, 'AC QH 9H').playable()).toEqual(['JH']);
  });

  test('may not undertrump while there is another card', () => {
    const hands = (third) => [HANDS[0], HANDS[1], third, 'KC JH TD'];
    expect(playing(klaverjassen, hands('7H 9S 9D'), 'AC QH').refusals('7H 9S')).toEqual([
      'must-not-undertrump',
      undefined,
    ]);
    const onlyTrumps = ['AC 8C', 'QH 7D', '7H 8H', 'KC JH'];
    expect(playing(klaverjassen, onlyTrumps, 'AC QH').playable()).toEqual(cards('7H 8H'));
  });

  test('need not trump a partner, but must overtrump them when trumps are led', () => {
    const hands = [HANDS[0], '7C QH 8D', HANDS[2], HANDS[3]];
    expect(playing(klaverjassen, hands, 'AC 7C').playable()).toHaveLength(3);
    expect(playing(klaverjassen, hands, 'AH QH').playable()).toEqual(['9H']);
  });

  test('shows by a discard that there is no higher trump, but perhaps a lower', () => {
    const hands = [HANDS[0], HANDS[1], '7H 9S 9D', HANDS[3]];
    const held = playing(klaverjassen, hands, 'AC QH 9S').mightHold(1, 2);
    expect(among(held, '7H 8H KH TH AH 9H JH 7C')).toEqual(cards('7H 8H'));
  });

  test('shows by an undertrump that there is nothing but low trumps', () => {
    const held = playing(klaverjassen, ['AC 8C', 'KH 7D', '7H 8H', 'KC JH'], 'AC KH 7H').mightHold(
      1,
      2,
    );
    expect(held).toEqual(new Set(['8H', 'QH']));
  });
});
