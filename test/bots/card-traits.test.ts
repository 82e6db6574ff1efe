import { standardDeck } from 'tapete';
import { expect, test } from 'vitest';
import { CardTraits } from '../../src/bots/policy/card-traits';
import { Deck } from '../../src/cards/deck';

const every = (ranks, suits, name) =>
  ranks.split(' ').flatMap((rank) => suits.split(' ').map((suit) => name(rank, suit)));

test.each([
  [standardDeck(), '2 3 4 5 6 7 8 9 T J Q K A', 'C D H S'],
  [[...standardDeck().slice(-12), 'joker'], 'Q K A joker', 'C D H S joker'],
  [every('9 10 J Q', '♣ ♥ ♠', (rank, suit) => rank + suit), '9 10 J Q', '♣ ♥ ♠'],
  [every('1 2 3', 'R Y G B', (rank, suit) => suit + rank), '1 2 3', 'R Y G B'],
  [every('5 10 skip', 'red blue', (rank, suit) => `${suit}-${rank}`), '5 10 skip', 'red blue'],
  [[3, 4, 10, 11], '3 4 10 11', ''],
  [['guard', 'priest', 'baron'], 'guard priest baron', ''],
])('ranks and suits are read from the names %j', (cards, ranks, suits) => {
  const { rankNames, suitNames } = new CardTraits(new Deck(cards));
  expect([rankNames.join(' '), suitNames.join(' ')]).toEqual([ranks, suits]);
});
