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
  ['cards', { cards: [] }],
  ['cards', { cards: [1, 2, 1] }],
  ['cards[0]', { cards: [{ rank: 1 }] }],
  ['players', { players: { min: 3, max: 2 } }],
  ['phases', { phases: ['trading', 'over'] }],
  ['endings', { endings: [] }],
  ['fields.hands', { fields: { hands: z.int() } }],
  ['fields.viewer', { fields: { viewer: z.int() } }],
  ['fields.spent', { fields: { spent: 'a list' } }],
  ['options.seed', { options: { seed: z.int() } }],
  ['piles.stock', { piles: { stock: 'shared' } }],
  ['piles.spent', { piles: { spent: 'shared' } }],
  ['piles.kitty', { piles: { kitty: 'common' } }],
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
  ['actions.give.choices.card', withAction('give', { apply })],
])('a bad rules.%s is named', (field, change) => {
  expect(fieldAtFault({ schema, rules: { ...rules, ...change } })).toBe(`rules.${field}`);
});
