// Each zod construct either works, with a message that states its rule, or is refused at once.
import { defineGame } from 'tapete';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import * as mini from 'zod/mini';
import { refusal, thrown } from '../support/errors';
import { json } from '../support/play';
import { sandbox } from '../support/sandbox';

/** A game with this schema for an option, a field, a secret, and a field of an action and an event. */
const gameWith = (v, good) =>
  sandbox({
    schema: {
      options: { v },
      fields: { last: mini.nullable(v) },
      secrets: { kept: v },
      actions: { act: { v } },
      events: { acted: { v } },
    },
    rules: {
      initial: () => ({ last: null }),
      imagine: { kept: () => good },
      actions: {
        act: {
          choices: { v: () => [good] },
          apply(state, { v }, table) {
            state.last = v;
            table.setSecret('kept', 0, v);
            table.emit({ type: 'acted', v });
          },
        },
      },
    },
  }).game;

const even = (number) => number % 2 === 0;

/** A schema, a value that it allows, one that it does not, and the message for that. */
// biome-ignore format: a table
const working = (z) => {
  const int = (...checks) => z.int().check(...checks);
  const string = (...checks) => z.string().check(...checks);
  const forms = [z.object({ k: z.literal('a'), n: int(z.gte(1)) }), z.object({ k: z.literal('b') })];
  const tree = z.object({ get kids() { return z.array(tree); } });
  const atMost3 = z.superRefine((input, context) => {
    if (input > 3) context.addIssue({ code: 'too_big', origin: 'number', maximum: 3, input });
  });
  return [
    [z.number().check(z.positive()), 0.5, 0, 'v must be a finite number, above 0'],
    [z.number().check(z.nonnegative(), z.lt(1)), 0, 1, 'v must be a finite number of at least 0, below 1'],
    [int(z.positive()), 1, 0, 'v must be an integer of at least 1'],
    [int(z.negative()), -1, 0, 'v must be an integer of at most -1'],
    [int(z.gt(0.5), z.lte(3.5)), 1, 0, 'v must be an integer from 1 to 3'],
    [int(z.gte(5), z.gte(1)), 5, 2, 'v must be an integer of at least 5'],
    [int(z.multipleOf(5)), 5, 7, 'v must be an integer, a multiple of 5'],
    [z.int(), 1, '1', 'v must be an integer, and not a string'],
    [z.int(), 1, 2 ** 60, 'v must be an integer of at most 9007199254740991'],
    [z.uint32(), 1, -1, 'v must be an integer of at least 0'],
    [z.int32(), 1, 2 ** 31, 'v must be an integer of at most 2147483647'],
    [z.boolean(), true, 'true', 'v must be one of true, false'],
    [string(z.regex(/^a+$/)), 'a', 'b', 'v must be a string, matching /^a+$/'],
    [string(z.length(2)), 'ab', 'a', 'v must be a string of exactly 2 characters'],
    [string(z.startsWith('a')), 'ab', 'b', 'v must be a string, matching /^a.*/'],
    [z.email(), 'a@example.com', 'a', "v must be a string, in the format 'email'"],
    [z.iso.date(), '2020-01-01', 'a', "v must be a string, in the format 'date'"],
    [z.templateLiteral(['a', z.enum(['b'])]), 'ab', 'b', 'v must be a string that matches /^a(b)$/'],
    [z.enum(['a', 'b']), 'a', 'c', 'v must be one of "a", "b"'],
    [z.enum({ low: 1, high: 2 }), 1, 3, 'v must be one of 1, 2'],
    [z.optional(z.literal([1, 2])), 1, 3, 'v must be one of 1, 2'],
    [z.array(z.int()).check(z.minLength(1)), [1], [], 'v must be a list of at least 1 item'],
    [z.readonly(z.array(z.int())), [1], [0.5], 'v[0] must be an integer'],
    [z.tuple([z.int(), z.string()]), [1, 'a'], [1, 2], 'v[1] must be a string'],
    [z.tuple([z.int(), z.optional(z.int())]), [1], [1, 2, 3], 'v must be a list of 1 to 2 items'],
    [z.tuple([z.int()], z.string()), [1, 'a'], 1, 'v must be a list of at least 1 item'],
    [z.strictObject({ a: z.int() }), { a: 1 }, { a: 1, b: 1 }, 'v.b is not a known key (known: a)'],
    [z.looseObject({ a: z.int() }), { a: 1, b: 1 }, {}, 'v.a is missing, and must be an integer'],
    [z.catchall?.(z.object({}), z.string()) ?? z.object({}).catchall(z.string()), { b: 'x' }, { b: 2 }, 'v.b must be a string'],
    [z.record(z.string(), z.int()), { a: 1 }, { a: null }, 'v.a must be an integer'],
    [z.partialRecord(z.enum(['a', 'b']), z.int()), { a: 1 }, { c: 1 }, 'v.c is not a known key'],
    [z.discriminatedUnion('k', forms), { k: 'b' }, { k: 'c' }, 'v.k must be one of "a", "b"'],
    [z.discriminatedUnion('k', forms), { k: 'b' }, { k: 'a', n: 0 }, 'v.n must be an integer of at least 1'],
    [z.union(forms), { k: 'b' }, { k: 'a', n: 0 }, 'v.n must be an integer of at least 1'],
    [z.union(forms), { k: 'b' }, { k: 'a' }, 'v.n is missing, and must be an integer of at least 1'],
    [z.union([z.array(z.int()), z.string()]), 'a', [null], 'v[0] must be an integer'],
    [z.union([z.string(), int(z.gte(3))]), 3, 1, 'v must be a string or an integer of at least 3'],
    [z.xor([z.int(), z.number()]), 0.5, 1, 'v must be in just one of the forms that it may take: an integer or a finite number'],
    [z.intersection(z.union(forms), z.object({})), { k: 'b' }, { k: 'c' }, 'v must be a value that its schema allows'],
    [z.lazy(() => int(z.gte(1))), 1, 0, 'v must be an integer of at least 1'],
    [tree, { kids: [{ kids: [] }] }, { kids: [{ kids: 1 }] }, 'v.kids[0].kids must be a list'],
    [z._default(int(z.gte(1)), 3), 1, 0, 'v must be an integer of at least 1'],
    [z.prefault(int(z.gte(1)), 3), 1, 0, 'v must be an integer of at least 1'],
    [int(z.refine(even)), 2, 3, 'v is not allowed'],
    [int(z.refine(even, 'must be even')), 2, 3, 'v is not allowed (must be even)'],
    [z.object({ a: z.int() }).check(z.refine(({ a }) => even(a), { path: ['a'] })), { a: 2 }, { a: 1 }, 'v.a is not allowed'],
    [int(atMost3), 1, 4, 'v must be an integer of at most 3'],
    [z.custom(even), 2, 3, 'v is not allowed'],
    [z.any().check(z.refine((value) => value.a.b)), { a: { b: 1 } }, 3, 'it makes a check in its schema throw'],
  ];
};

const refused = (z) => ({
  transform: z.pipe(
    z.int(),
    z.transform((number) => number + 1),
  ),
  'a nested transform': z.object({ a: z.array(z.nullable(z.transform(String))) }),
  'a lazy transform': z.lazy(() => z.transform(String)),
  pipe: z.pipe(z.number(), z.int()),
  codec: z.codec(z.string(), z.int(), { decode: Number, encode: String }),
  stringbool: z.stringbool(),
  coerce: z.coerce.number(),
  catch: z.catch(z.int(), 0),
  trim: z.string().check(z.trim()),
  overwrite: z.int().check(z.overwrite((number) => number + 1)),
  'an async check': z.int().check(z.refine(async () => true)),
  'an async check of the payload': z.int().check(z.core._check(async () => {})),
  url: z.url(),
  httpUrl: z.httpUrl(),
  'a string that is checked to be a url': z.array(z.string().check(z.url())),
  'a property that is checked to be a url': z.any().check(z.property('link', z.url())),
  'z.lazy of a factory': (function tree() {
    return z.object({ kids: z.array(z.lazy(tree)) });
  })(),
  'a getter that calls a factory': (function tree() {
    return z.object({
      get kids() {
        return z.array(tree());
      },
    });
  })(),
  'a z.lazy of itself': (() => {
    const loop = z.lazy(() => z.union([loop, z.int()]));
    return loop;
  })(),
  'a z.lazy that throws': z.lazy(() => JSON.parse('')),
  'a default that meets an async check': z._default(z.int().check(z.refine(async () => true)), 1),
  'a prefault out of range': z.prefault(z.int().check(z.gte(5)), 3),
  'a default out of range': z._default(z.int().check(z.gte(5)), 3),
  'a default that lacks a default': z._default(z.object({ a: z._default(z.int(), 1) }), {}),
  date: z.date(),
  instanceof: z.instanceof(Date),
  bigint: z.int64(),
  'a bigint literal': z.literal(1n),
  map: z.map(z.string(), z.int()),
  set: z.set(z.int()),
  'a record of dates': z.record(z.string(), z.date()),
  'a tuple with a symbol': z.tuple([z.symbol()]),
  'a union with undefined': z.union([z.int(), z.undefined()]),
  nan: z.nan(),
  promise: z.promise(z.int()),
});

describe.each([
  ['zod', z],
  ['zod/mini', mini],
])('%s', (_, z) => {
  test.each(working(z).map((row) => [row[3], ...row]))('%s', (rule, schema, good, bad) => {
    const game = gameWith(schema, good);
    const start = game.setup({ players: 2, v: good });
    const state = game.reduce(start, { type: 'act', player: 0, v: good });
    expect(game.parseState(json(state))).toEqual(state);
    const view = game.view(state, 0);
    expect(view).toMatchObject({ options: { v: good }, last: good, kept: [good, null] });
    expect(game.view(game.sample(json(view), 1), 0)).toEqual(view);

    const error = refusal(game, state, { type: 'act', player: 0, v: bad });
    expect([error.code, error.message]).toEqual(['invalid-action', `Invalid action: ${rule}.`]);
    expect(thrown(() => game.setup({ players: 2, v: bad })).message).toContain(rule);
  });

  test.each(Object.entries(refused(z)))('%s is refused wherever it stands', (_, v) => {
    const { schema, rules } = sandbox().game.definition;
    const places = {
      'options.v': { options: { v } },
      'fields.v': { fields: { v } },
      'secrets.v': { secrets: { v } },
      'actions.act.v': { actions: { act: { v } } },
      'events.told.v': { events: { told: { v } } },
      'reveals.shown.card': { reveals: { shown: { card: v } } },
    };
    for (const [field, change] of Object.entries(places)) {
      expect(thrown(() => defineGame({ schema: { ...schema, ...change }, rules }))).toMatchObject({
        code: 'invalid-definition',
        details: { field: `schema.${field}` },
      });
    }
  });

  test.each([
    ['superRefine', z.superRefine(async () => {})],
    ['a refinement that returns a promise', z.refine(() => Promise.resolve(true))],
  ])('%s is blamed on the definition as soon as it runs', (_, check) => {
    const v = z.object({ size: z.int().check(check) });
    const blame = { code: 'invalid-definition', details: { field: 'v.size' } };
    const optioned = sandbox({ schema: { options: { v } } }).game;
    expect(thrown(() => optioned.setup({ players: 1, v: { size: 1 } }))).toMatchObject(blame);

    const act = { choices: { v: () => [{ size: 1 }] }, apply() {} };
    const { game } = sandbox({ schema: { actions: { act: { v } } }, rules: { actions: { act } } });
    const action = { type: 'act', player: 0, v: { size: 1 } };
    expect(game.step(game.setup({ players: 1 }), action).error).toMatchObject(blame);
  });

  test('unordered cards may be z.readonly', () => {
    const act = { unordered: true, choices: { cards: () => [[1, 2]] }, apply() {} };
    const { game } = sandbox({
      schema: { actions: { act: { cards: z.readonly(z.array(z.int())) } } },
      rules: { actions: { act } },
    });
    const action = { type: 'act', player: 0, cards: [2, 1] };
    expect(game.step(game.setup({ players: 1 }), action).ok).toBe(true);
  });
});
