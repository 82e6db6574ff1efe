import { createText, whist22En } from 'tapete/text';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { expectClean, games, names, textsOf } from './support';

/** Whist 22 has words for none of these events. Here it takes any event. */
const event = z.looseObject({ type: z.string() });
const game = { ...games.whist22, schemas: { ...games.whist22.schemas, event } };
const texts = textsOf(game, { names, viewer: 1 });

const stock = { zone: 'stock' };
const hand = (player) => ({ zone: 'hand', player });
const moved = { type: 'moved', from: stock, to: hand(0) };
const cup = { name: 'cup', player: 0 };

const EVENTS = [
  [{ type: 'conceded', player: 0 }, 'Ana concedes.'],
  [{ type: 'conceded', player: 1 }, 'You concede.'],
  [{ ...moved, cards: [null, null, null] }, 'Ana takes 3 cards from the stock.'],
  [{ ...moved, card: null }, 'Ana takes a card from the stock.'],
  [{ ...moved, card: 8 }, 'Ana takes the 8 from the stock.'],
  [
    { type: 'swapped', from: stock, to: hand(0) },
    'A card in the stock changes places with one in Ana’s hand.',
  ],
  [{ type: 'revealed', card: 8, at: stock, audience: 'all' }, 'Everyone sees 1 card: the 8.'],
  [
    { type: 'revealed', cards: [3, 8], at: hand(0), audience: [1, 2] },
    'You and Irene see 2 of Ana’s cards: the 3 and the 8.',
  ],
  [{ type: 'revealed', card: null, at: hand(1), audience: [2] }, 'Irene sees a card in your hand.'],
  [{ type: 'turnedUp', card: 8, at: stock }, 'The 8 is turned up in the stock.'],
  [{ type: 'secretSet', ...cup, value: null }, 'Ana has a new secret, “cup”.'],
  [{ type: 'secretSet', name: 'bid', player: 1, value: 0 }, 'You have a new secret, “bid”: 0.'],
  [
    { type: 'secretRevealed', ...cup, value: [2, 2, 6], audience: 'all' },
    'Everyone sees Ana’s cup: 2, 2 and 6.',
  ],
  [
    { type: 'secretRevealed', ...cup, player: 1, value: { spy: true }, audience: [0] },
    'Ana sees your cup: spy true.',
  ],
  [{ type: 'secretRevealed', ...cup, value: null, audience: [2] }, 'Irene sees Ana’s cup.'],
  [{ type: 'shuffled' }, 'The cards are shuffled.'],
  [{ type: 'shuffled', pile: { zone: 'discards' } }, 'The discards are shuffled.'],
];

describe('an event that any game may have', () => {
  test.each(EVENTS)('%j', (event, sentence) => {
    expect(texts[0].event(event)).toBe(sentence);
  });

  test.each(texts)('has its own sentence in $locale', (text) => {
    const sentences = EVENTS.map(([event]) => text.event(event));
    expectClean(sentences);
    expect(new Set(sentences).size).toBe(EVENTS.length);
    expect(sentences.join()).not.toContain('Bruno');
  });

  test("takes the game's words, if they have any", () => {
    const events = { ...whist22En.events, conceded: () => 'A white flag.' };
    const text = createText(game, { ...whist22En, events });
    expect(text.event({ type: 'conceded', player: 0 })).toBe('A white flag.');
  });
});

describe('a conceded game', () => {
  const conceded = (winners) => ({ winners, scores: [0, 0, 0], reason: 'conceded' });

  test('has winners', () => {
    expect(texts.map((text) => text.result(conceded([1, 2])))).toEqual([
      'The game is conceded: you and Irene win.',
      'La partida termina por abandono: tú e Irene ganáis.',
      'La partita finisce per ritiro: tu e Irene vincete.',
    ]);
  });

  test('or none', () => {
    expect(texts.map((text) => text.result(conceded([])))).toEqual([
      'The game is conceded: nobody wins.',
      'La partida termina por abandono: nadie gana.',
      'La partita finisce per ritiro: nessuno vince.',
    ]);
  });

  test("takes the game's words, if they have any", () => {
    const results = { conceded: ({ winners }, say) => `The game goes to ${say.players(winners)}.` };
    const text = createText(game, { ...whist22En, results });
    expect(text.result(conceded([]))).toBe('The game goes to nobody.');
  });
});
