import { createText, knockEn, knockIt } from 'tapete/text';
import { createTrumps } from 'tapete/trumps';
import { expect, test } from 'vitest';
import { revealed } from '../support/knock';
import { games, joined, names, textsOf, thrownBy } from './support';

const { knock, trumps } = games;
const words = (text) => ({ type: 'text', text });
const player = (player, text) => ({ type: 'player', player, text });
const card = (card, text) => ({ type: 'card', card, text });
const knocked = { type: 'knocked', player: 0 };
const knockingAs = (knocked) =>
  createText(knock, { ...knockEn, events: { ...knockEn.events, knocked } }, { names });

test('players and cards are parts of their own', () => {
  const [text] = textsOf(knock);
  expect(text.parts.event(revealed(1, ['TH', null]))).toEqual([
    player(1, 'Bruno'),
    words(' shows '),
    card('TH', 'the ten of hearts'),
    words(' and '),
    card(null, 'a hidden card'),
    words('.'),
  ]);
  expect(text.parts.action({ type: 'play', player: 0, cards: ['5C', '5D'] })).toEqual([
    words('Play '),
    card('5C', '5♣'),
    words(' '),
    card('5D', '5♦'),
  ]);
});

test('"you" is a player, where the language says it', () => {
  const [en, es] = textsOf(knock, { viewer: 0 });
  expect(en.parts.event(knocked)).toEqual([player(0, 'You'), words(' knock.')]);
  expect(es.parts.event(knocked)).toEqual([words('Tocas.')]);
});

test('the word before a name still suits it', () => {
  const text = createText(knock, knockIt, { names: ['Anna'] });
  expect(text.parts.status(knock.view(knock.setup({ players: 2 }), 1))).toEqual([
    words('Tocca ad '),
    player(0, 'Anna'),
    words(' giocare.'),
  ]);
});

test.each([
  'the ten of hearts',
  '<b>$& {0}</b>',
  '\uE0000\uE001',
  '\uE0000\uE0010\uE0000\uE001 \uE0001\uE001',
  'a\uE000',
  '\0\n👩‍👩‍👧',
])('the name %j is one part, as it is', (name) => {
  const [text] = textsOf(knock, { names: [name] });
  expect(text.parts.event(revealed(0, ['TH']))).toEqual([
    player(0, name),
    words(' shows '),
    card('TH', 'the ten of hearts'),
    words('.'),
  ]);
});

test("a deck's own words cannot pass for a player", () => {
  const [first, ...rest] = trumps.deck.categories;
  const label = 'Inns\uE0000\uE0010\uE0000\uE001';
  const [text] = textsOf(
    createTrumps({ ...trumps.deck, categories: [{ ...first, label }, ...rest] }),
  );
  const called = { type: 'called', player: 0, category: first.id, direction: 'more' };
  expect(text.parts.event(called)).toEqual([
    player(0, 'Ana'),
    words(` calls “${label}, highest wins”.`),
  ]);
});

test('a message may change a name, and its parts still join to its sentence', () => {
  const loud = knockingAs(({ player }, say) => `${say.player(player).toUpperCase()}!`);
  expect(loud.parts.event(knocked)).toEqual([player(0, 'ANA'), words('!')]);
  const cut = knockingAs(({ player }, say) => `${say.player(player).slice(-2)}!`);
  expect(joined(cut.parts.event(knocked))).toBe('na!');
});

test('a message that throws leaves no marks in later sentences', () => {
  let calls = 0;
  const text = knockingAs((_, say) => say.player(++calls === 2 ? -1 : 0));
  expect(thrownBy(() => text.parts.event(knocked)).code).toBe('invalid-argument');
  expect(text.event(knocked)).toBe('Ana');
});
