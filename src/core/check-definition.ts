import * as z from 'zod/mini';
import type { AnyDefinition } from './engine';
import { orRefuse, refuseInput, validate } from './input';
import { isObject } from './json';
import { CORE_FIELDS } from './layout';

const VIEW_FIELDS = ['game', 'viewer', 'activePlayers', 'legalActions', 'stockCount'];

const count = z.int().check(z.gte(1));
const names = z.array(z.string()).check(z.minLength(1));
const anyObject = z.object({});
const outline = z.object({
  schema: z.object({
    id: z.string().check(z.minLength(1)),
    version: count,
    cards: z.array(z.union([z.string(), z.number()])).check(z.minLength(1)),
    players: z.object({ min: count, max: count }),
    phases: names,
    endings: names,
    fields: anyObject,
    actions: anyObject,
    events: anyObject,
  }),
  rules: z.object({ actions: anyObject }),
});

function demand(holds: boolean, field: string, rule: string): void {
  if (!holds) refuseInput('invalid-definition', { field, problem: 'invalid', rule });
}

function checkShape(field: string, shape: object, reserved: readonly string[]): void {
  demand(isObject(shape) && !('_zod' in shape), field, 'must be a plain object of zod schemas');
  for (const [name, schema] of Object.entries(shape)) {
    demand(!reserved.includes(name), `${field}.${name}`, 'is a name that the library uses');
    demand(isObject(schema) && '_zod' in schema, `${field}.${name}`, 'must be a zod 4 schema');
  }
}

function checkFunction(field: string, value: unknown): void {
  demand(typeof value === 'function', `rules.${field}`, 'must be a function');
}

/** Catches, when a game is defined, the mistakes that would otherwise surface in mid-play. */
export function checkDefinition(definition: AnyDefinition): void {
  orRefuse('invalid-definition', validate(outline, definition));
  const { schema, rules } = definition;
  const { cards, players, fields, piles = {} } = schema;
  demand(new Set(cards).size === cards.length, 'schema.cards', 'names a card twice');
  demand(players.min <= players.max, 'schema.players', 'has min above max');
  demand(!schema.phases.includes('over'), 'schema.phases', "must leave out 'over'");

  const taken = [...CORE_FIELDS, ...VIEW_FIELDS];
  checkShape('schema.fields', fields, taken);
  checkShape('schema.options', schema.options ?? {}, ['players', 'seed', 'stack']);
  for (const [name, kind] of Object.entries(piles)) {
    const known = kind === 'shared' || kind === 'per-player';
    demand(known, `schema.piles.${name}`, "must be 'shared' or 'per-player'");
    const free = !taken.includes(name) && name !== 'hand' && !(name in fields);
    demand(free, `schema.piles.${name}`, 'is a name already in use');
  }
  for (const [type, shape] of Object.entries(schema.events)) {
    const free = !['shuffled', 'dealt', 'drew', 'ended'].includes(type);
    demand(free, `schema.events.${type}`, 'is an event that the library emits');
    checkShape(`schema.events.${type}`, shape, ['type', 'seenBy']);
  }

  const { actions, initial, start, faceUp, ...optional } = rules;
  for (const [name, value] of Object.entries({ initial, start, faceUp }))
    checkFunction(name, value);
  for (const [name, value] of Object.entries(optional)) if (value) checkFunction(name, value);
  for (const type of Object.keys({ ...schema.actions, ...actions })) {
    const rule = actions[type];
    demand(type in schema.actions, `rules.actions.${type}`, 'is not in the schema');
    checkShape(`schema.actions.${type}`, schema.actions[type], ['type', 'player']);
    checkFunction(`actions.${type}.apply`, rule?.apply);
    const known = rule.phase === undefined || schema.phases.includes(rule.phase);
    demand(known, `rules.actions.${type}.phase`, 'is not one of the phases');
    const sortable = !rule.unordered || 'cards' in schema.actions[type];
    demand(sortable, `rules.actions.${type}.unordered`, "needs a field named 'cards'");
    for (const field of Object.keys(schema.actions[type])) {
      checkFunction(`actions.${type}.choices.${field}`, rule.choices?.[field]);
    }
  }
}
