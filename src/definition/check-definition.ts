// Catches, when a game is defined, the mistakes that would otherwise surface in mid-play.
import * as z from 'zod/mini';
import { MAX_PLAYERS } from '../base/audience';
import { orRefuse, validateSmall } from '../base/input';
import { countSchema, integerFrom } from '../base/ranges';
import { countEach, takeOne } from '../cards/cards';
import { pileKinds } from '../cards/layout';
import { checkShape, demand } from './check-shape';
import type { AnyDefinition, AnyHints, AnyRules } from './erased';

type Hooks<Owner> = Record<keyof Owner, 'required' | 'optional'>;

// Typed by what they list, so that a hook cannot be added to one and not to the other.
const RULES: Hooks<Omit<AnyRules, 'actions' | 'mayHold' | 'imagine'>> = {
  initial: 'optional',
  start: 'required',
  settleOptions: 'optional',
  activePlayers: 'optional',
  sees: 'optional',
  defaultAction: 'optional',
  settleResult: 'optional',
  isOut: 'optional',
  conceded: 'optional',
};
const HINTS: Hooks<AnyHints> = {
  score: 'optional',
  promising: 'optional',
  horizon: 'optional',
  reward: 'optional',
  policy: 'optional',
  likelihood: 'optional',
  trained: 'optional',
};
const PARTS = 'schema rules invariants hints migrations';
const SCHEMA_KEYS =
  'id version cards cardData deckName players options phases endings piles fields secrets actions events reveals errors';
const LIBRARY_FIELDS =
  'options moves phase turn result game viewer activePlayers legalActions moreActions stockCount remembered toldFacts';
const LIBRARY_EVENTS = 'shuffled dealt drew secretSet secretRevealed conceded ended';

function requiredPartsSchema(): z.ZodMiniType {
  const names = z.array(z.string()).check(z.minLength(1));
  const anyObject = z.object({});
  const seats = integerFrom(1, MAX_PLAYERS);
  return z.object({
    schema: z.object({
      id: z.string().check(z.minLength(1)),
      version: countSchema.check(z.gte(1)),
      cards: z.array(z.union([z.string(), z.number()])),
      players: z.object({ min: seats, max: seats }),
      phases: names,
      endings: names,
      actions: anyObject,
    }),
    rules: z.object({ actions: anyObject }),
  });
}

function pileSchema(): z.ZodMiniType {
  return z.strictObject({
    per: z.optional(z.literal('player')),
    row: z.optional(z.union([countSchema, z.custom((row) => typeof row === 'function')])),
    seenBy: z.optional(z.literal(['all', 'owner', 'others', 'nobody', 'rule'])),
    sorted: z.optional(z.boolean()),
    turnable: z.optional(z.boolean()),
    zone: z.optional(z.string()),
    deck: z.optional(z.array(z.union([z.string(), z.number()]))),
    remembered: z.optional(z.boolean()),
  });
}

function all(names: readonly string[], need: 'required' | 'optional'): Hooks<object> {
  return Object.fromEntries(names.map((name) => [name, need]));
}

/** A misspelt key would silently leave a default in force, such as who sees a card. */
function checkKeys(prefix: string, given: object, known: readonly string[]): void {
  for (const name of Object.keys(given)) {
    demand(known.includes(name), prefix + name, `is not one of ${known.join(', ')}`);
  }
}

function checkFunctions(field: string, given: object = {}, hooks: Record<string, string>): void {
  checkKeys(`${field}.`, given, Object.keys(hooks));
  for (const name of Object.keys(hooks)) {
    const value = given[name as keyof object];
    const absent = value === undefined && hooks[name] === 'optional';
    demand(absent || typeof value === 'function', `${field}.${name}`, 'must be a function');
  }
}

/** Gives the names that the piles take up in a state. */
function checkPiles({ schema: { piles = {}, cards }, rules }: AnyDefinition): string[] {
  for (const [name, pile] of Object.entries(piles)) {
    orRefuse('invalid-definition', validateSmall(pileSchema(), pile, ['schema', 'piles', name]));
  }
  const kinds = pileKinds(piles, rules.sees !== undefined);
  const unclaimed = countEach(cards);
  for (const [at, { name, zone, seenBy, perPlayer, row, sorted, turnable }] of kinds.entries()) {
    const field = `schema.piles.${name}`;
    const first = kinds.findIndex((other) => other.zone === zone) === at;
    demand(first && !LIBRARY_FIELDS.split(' ').includes(name), field, 'is a name already in use');
    demand(perPlayer || !/^o/.test(seenBy), field, "has no owner: give it per: 'player'");
    demand(seenBy !== 'rule' || rules.sees, field, 'needs rules.sees');
    demand(!sorted || !turnable, field, 'is sorted, so it has no positions to turn up');
    demand(at > 1 || row === undefined, field, 'cannot be a row');
    demand(name !== 'stock' || !(perPlayer || sorted), field, 'must be shared and ordered');
    const deck = piles[name]?.deck;
    if (!deck) continue;
    const single = name !== 'stock' && !perPlayer && !sorted && row === undefined;
    demand(single, field, 'is a deck, so it must be one shared, ordered pile besides the stock');
    const own = deck.every((card) => takeOne(unclaimed, card));
    demand(own, `${field}.deck`, 'has a card that schema.cards lacks, or that another deck has');
  }
  const names = kinds.map(({ name }) => name);
  const { mayHold } = rules;
  if (typeof mayHold !== 'function')
    checkFunctions('rules.mayHold', mayHold, all(names, 'optional'));
  return kinds.some(({ turnable }) => turnable) ? [...names, 'faceUp'] : names;
}

function checkEvents({ schema: { events = {}, reveals = {} } }: AnyDefinition): void {
  for (const [type, shape] of Object.entries({ ...events, ...reveals })) {
    const field = `schema.${type in reveals ? 'reveals' : 'events'}.${type}`;
    const free = !LIBRARY_EVENTS.split(' ').includes(type) && !(type in events && type in reveals);
    demand(free, field, 'is an event already');
    const carries = shape?.card ?? shape?.cards;
    const added = type in reveals ? ['at', 'audience'] : ['from', 'to'];
    checkShape(field, shape, ['type', 'seenBy', ...(carries ? added : [])]);
    demand(!(shape.card && shape.cards), field, 'has both card and cards');
    demand(carries || type in events, field, 'needs a card or cards');
  }
}

function checkActions({ schema, rules }: AnyDefinition): void {
  for (const type of Object.keys({ ...schema.actions, ...rules.actions })) {
    const field = `rules.actions.${type}`;
    const shape = schema.actions[type];
    demand(shape !== undefined, field, 'is not in the schema');
    checkShape(`schema.actions.${type}`, shape, ['type', 'player']);
    const { phase, optional, simultaneous, unordered, choices, otherwise, ...hooks } =
      rules.actions[type] ?? {};
    checkFunctions(field, hooks, { apply: 'required', when: 'optional', refuse: 'optional' });
    const known = phase === undefined || schema.phases.includes(phase);
    demand(known, `${field}.phase`, 'is not one of the phases');
    for (const list of [unordered || []].flat()) {
      const name = list === true ? 'cards' : String(list).replace(/\[]$/, '');
      demand(shape[name], `${field}.unordered`, `must name fields, and there is no '${name}'`);
    }
    checkFunctions(`${field}.choices`, choices, all(Object.keys(shape), 'required'));
    for (const [name, code] of Object.entries(otherwise ?? {})) {
      const fits = shape[name] && schema.errors?.[code];
      demand(fits, `${field}.otherwise.${name}`, 'must be a field, with one of schema.errors');
    }
  }
}

export function checkDefinition(definition: AnyDefinition): void {
  orRefuse('invalid-definition', validateSmall(requiredPartsSchema(), definition));
  const { schema, rules, invariants = {}, migrations = {} } = definition;
  const { players, fields = {}, secrets } = schema;
  checkKeys('', definition, PARTS.split(' '));
  checkKeys('schema.', schema, SCHEMA_KEYS.split(' '));
  demand(players.min <= players.max, 'schema.players', 'has min above max');
  demand(!schema.phases.includes('over'), 'schema.phases', "must leave out 'over'");

  const taken = [...LIBRARY_FIELDS.split(' '), ...checkPiles(definition)];
  if (secrets) taken.push('shownTo');
  checkShape('schema.secrets', secrets, taken);
  const secretNames = Object.keys(secrets ?? {});
  checkShape('schema.fields', fields, [...taken, ...secretNames]);
  for (const [name, field] of Object.entries(fields)) {
    const optional = field._zod.def.type === 'optional';
    demand(!optional, `schema.fields.${name}`, 'may be nullable, but not optional');
  }
  checkShape('schema.options', schema.options, ['players', 'seed', 'stack']);
  checkEvents(definition);
  checkActions(definition);

  const { actions, mayHold, imagine, ...hooks } = rules;
  const initial = Object.keys(fields).length > 0 ? 'required' : 'optional';
  checkFunctions('rules', hooks, { ...RULES, initial });
  checkFunctions('rules.imagine', imagine, all(secretNames, 'required'));
  checkFunctions('hints', definition.hints, HINTS);
  checkFunctions('invariants', invariants, all(Object.keys(invariants), 'required'));
  for (const [version, migration] of Object.entries(migrations)) {
    const field = `migrations.${version}`;
    const reached = Number(version) > 1 && Number(version) <= schema.version;
    demand(reached, field, `must be named by the version that it leads to, 2 to ${schema.version}`);
    checkFunctions(field, migration, all(['options', 'state', 'told', 'action'], 'optional'));
  }
}
