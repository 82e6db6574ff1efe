import * as z from 'zod/mini';
import type { AnyDefinition } from './engine';
import { orRefuse, refuseInput, validate } from './input';
import { isObject } from './json';
import { CORE_FIELDS } from './layout';

const VIEW_FIELDS = ['game', 'viewer', 'activePlayers', 'legalActions', 'stockCount'];
const REQUIRED_RULES = ['initial', 'start', 'faceUp'];
const OPTIONAL_RULES = [
  'settleOptions',
  'activePlayers',
  'sees',
  'mayHold',
  'defaultAction',
  'settleResult',
];
const HINTS = ['promising', 'horizon', 'reward', 'policy', 'likelihood'];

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

/** A misspelt key would silently leave a default in force, such as who sees a card. */
function checkFunctions(
  field: string,
  given: object,
  required: readonly string[],
  optional: readonly string[] = [],
): void {
  const known = [...required, ...optional];
  const entries = { ...Object.fromEntries(required.map((name) => [name, null])), ...given };
  for (const [name, value] of Object.entries(entries)) {
    demand(known.includes(name), `${field}.${name}`, `is not one of ${known.join(', ')}`);
    const absent = value === undefined && optional.includes(name);
    demand(absent || typeof value === 'function', `${field}.${name}`, 'must be a function');
  }
}

/** Catches, when a game is defined, the mistakes that would otherwise surface in mid-play. */
export function checkDefinition(definition: AnyDefinition): void {
  orRefuse('invalid-definition', validate(outline, definition));
  const { schema, rules, invariants = {} } = definition;
  const { cards, players, fields, piles = {} } = schema;
  demand(new Set(cards).size === cards.length, 'schema.cards', 'names a card twice');
  demand(players.min <= players.max, 'schema.players', 'has min above max');
  demand(!schema.phases.includes('over'), 'schema.phases', "must leave out 'over'");

  const taken = [...CORE_FIELDS, ...VIEW_FIELDS];
  checkShape('schema.fields', fields, taken);
  for (const [name, field] of Object.entries(fields)) {
    const optional = field._zod.def.type === 'optional';
    demand(!optional, `schema.fields.${name}`, 'may be nullable, but not optional');
  }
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

  const { actions, ...verbs } = rules;
  checkFunctions('rules', verbs, REQUIRED_RULES, OPTIONAL_RULES);
  checkFunctions('hints', definition.hints ?? {}, [], HINTS);
  checkFunctions('invariants', invariants, Object.keys(invariants));
  for (const type of Object.keys({ ...schema.actions, ...actions })) {
    const rule = actions[type];
    demand(type in schema.actions, `rules.actions.${type}`, 'is not in the schema');
    checkShape(`schema.actions.${type}`, schema.actions[type], ['type', 'player']);
    const { phase, unordered, choices = {}, ...parts } = rule ?? {};
    checkFunctions(`rules.actions.${type}`, parts, ['apply'], ['when', 'whyNot', 'refuse']);
    const known = phase === undefined || schema.phases.includes(phase);
    demand(known, `rules.actions.${type}.phase`, 'is not one of the phases');
    const sortable = !unordered || 'cards' in schema.actions[type];
    demand(sortable, `rules.actions.${type}.unordered`, "needs a field named 'cards'");
    checkFunctions(`rules.actions.${type}.choices`, choices, Object.keys(schema.actions[type]));
  }
}
