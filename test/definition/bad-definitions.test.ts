import { defineGame } from 'tapete';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { market } from '../support/toy-games';

const { schema, rules } = market;

function fieldAtFault(definition) {
  const { code, details } = thrown(() => defineGame(definition));
  expect(code).toBe('invalid-definition');
  return details.field;
}

test.each([
  ['', undefined],
  ['', 'market'],
  ['schema', { rules }],
  ['rules', { schema }],
])('a definition without its parts is refused at "%s"', (field, definition) => {
  expect(fieldAtFault(definition)).toBe(field);
});

test.each([
  ['id', { id: '' }],
  ['version', { version: 0 }],
  ['players.max', { players: { min: 1, max: 31 } }],
  ['cards[0]', { cards: [{ rank: 1 }] }],
  ['players', { players: { min: 3, max: 2 } }],
  ['phases', { phases: ['trading', 'over'] }],
  ['endings', { endings: [] }],
  ['fields.hands', { fields: { hands: z.int() } }],
  ['fields.viewer', { fields: { viewer: z.int() } }],
  ['fields.receipts', { fields: { receipts: 'a list' } }],
  ['fields.kitty', { fields: { kitty: z.int() } }],
  ['secrets.turn', { secrets: { turn: z.int() } }],
  ['options.seed', { options: { seed: z.int() } }],
  ['piles.stock', { piles: { stock: { per: 'player' } } }],
  ['piles.hands', { piles: { hands: { row: 2 } } }],
  ['piles.turn', { piles: { turn: {} } }],
  ['piles.kitty', { piles: { kitty: 'shared' } }],
  ['piles.kitty', { piles: { kitty: { seenBy: 'owner' } } }],
  ['piles.kitty', { piles: { kitty: { seenBy: 'rule' } } }],
  ['piles.kitty', { piles: { kitty: { sorted: true, turnable: true } } }],
  ['piles.kitty', { piles: { kitty: { zone: 'stock' } } }],
  ['piles.kitty.seenby', { piles: { kitty: { seenby: 'all' } } }],
  ['events.gave.from', { events: { gave: { card: z.int(), from: z.int() } } }],
  ['events.gave', { events: { gave: { card: z.int(), cards: z.array(z.int()) } } }],
  ['reveals.peeked', { reveals: { peeked: {} } }],
  ['events.dealt', { events: { dealt: {} } }],
  ['events.moved.seenBy', { events: { moved: { seenBy: z.int() } } }],
  ['actions.peek.player', { actions: { ...schema.actions, peek: { player: z.int() } } }],
  ['actions.peek', { actions: { ...schema.actions, peek: null } }],
])('a bad schema.%s is named', (field, change) => {
  expect(fieldAtFault({ schema: { ...schema, ...change }, rules })).toBe(`schema.${field}`);
});

const withAction = (type, rule) => ({ actions: { ...rules.actions, [type]: rule } });
const { apply } = rules.actions.give;

test.each([
  ['initial', { initial: {} }],
  ['start', { start: undefined }],
  ['faceUp', { faceUp: [] }],
  ['sees', { sees: true }],
  ['actions.steal', withAction('steal', { apply })],
  ['actions.peek.apply', withAction('peek', undefined)],
  ['actions.peek.phase', withAction('peek', { apply, phase: 'haggling' })],
  ['mayHold.kity', { mayHold: { kity: () => () => true } }],
  ['imagine.cup', { imagine: { cup: () => 1 } }],
  ['actions.peek.whyNot', withAction('peek', { apply, whyNot: () => undefined })],
  ['actions.peek.unordered', withAction('peek', { apply, unordered: true })],
  [
    'actions.give.otherwise.card',
    withAction('give', { ...rules.actions.give, otherwise: { card: 'no' } }),
  ],
  ['actions.give.choices.card', withAction('give', { apply })],
])('a bad rules.%s is named', (field, change) => {
  expect(fieldAtFault({ schema, rules: { ...rules, ...change } })).toBe(`rules.${field}`);
});

test('a misspelt part of the definition or the schema is refused, not ignored', () => {
  expect(fieldAtFault({ schema, rules, invariant: {} })).toBe('invariant');
  expect(fieldAtFault({ schema: { ...schema, pile: {} }, rules })).toBe('schema.pile');
});
