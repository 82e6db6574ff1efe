// What a rule may do with a field never depends on the field's length.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { checksum, Sums } from '../../src/base/checksum';
import { withLazyLists } from '../../src/base/lazy-list';
import { thrown } from '../support/errors';
import { json, partsOf, range } from '../support/play';
import { sandbox } from '../support/sandbox';

let validated = 0;
const counted = z.int().check(z.refine(() => ++validated));
const entry = z.object({ n: counted, tags: z.array(z.int()), note: z.optional(z.string()) });
const bounded = z.array(entry).check(z.maxLength(1000));
const { game, begin, perform, doing } = sandbox({
  schema: {
    fields: { log: z.array(entry), nested: z.object({ logs: z.array(bounded) }) },
    events: { noted: {} },
  },
  rules: { initial: () => ({ log: [], nested: { logs: [[]] } }) },
});
const entries = (length) => range(length).map((n) => ({ n, tags: [n] }));
const withLog = (length) =>
  begin(2, (state) => {
    state.log = entries(length);
    state.nested.logs[0] = entries(length);
  });

const CHANGES = [
  (log) => log.push({ n: 7, tags: [] }),
  (log) => log.pop(),
  (log) => log.shift(),
  (log) => log.unshift({ n: 8, tags: [] }),
  (log) => log.splice(1, 2, { n: 9, tags: [] }),
  (log) => log.reverse(),
  (log) => log.sort((a, b) => (a.n % 3) - (b.n % 3)),
  (log) => log.splice(log.length >> 1),
  (log) => log.at(-1)?.tags.push(1),
  (log) => log.concat()[0]?.tags.push(2),
  (log) => [log].flat()[1]?.tags.push(3),
  (log) => log.find(({ n }) => n === 2)?.tags.push(log.indexOf(log[2])),
  (log) => Object.values(log)[3]?.tags.push(Object.keys(log).length),
  (log) => log.push({ n: JSON.stringify(log).length, tags: [] }),
  (log) => log.push({ n: structuredClone(log).length, tags: [] }),
  (log) => log.push({ n: Number(log[-1] === undefined && !(log.length in log)), tags: [] }),
];

test('any changes to a long list give what they would on a plain one', () => {
  const changes = fc.array(fc.constantFrom(...CHANGES), { maxLength: 6, size: 'max' });
  const starts = [1, 8, 9, 40].map(withLog);
  fc.assert(
    fc.property(fc.constantFrom(...starts), changes, (start, changes) => {
      const change = ({ log, nested }) => {
        for (const list of [log, nested.logs[0]]) for (const each of changes) each(list);
      };
      const expected = json(start.position);
      change(expected);
      const next = perform(start, change);
      expect(next.position).toEqual({ ...expected, moves: 2 });
      expect(partsOf(next).every(Object.isFrozen)).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

describe.each([8, 9, 300])('in a list of %i objects', (length) => {
  const start = withLog(length);

  test('-0 and undefined are cleaned', () => {
    const next = perform(start, ({ log }) => {
      log[1].n = -0;
      log.push({ n: -0, tags: [-0], note: undefined });
    });
    expect(next).toStrictEqual(json(next));
    expect(next.position.log.at(-1)).toStrictEqual({ n: 0, tags: [0] });
  });

  test('a bad item is refused by its place', () => {
    const { details } = thrown(() => perform(start, ({ log }) => log[5].tags.push(0.5)));
    expect(details).toMatchObject({ field: 'log[5].tags[1]', action: 'act' });
  });

  test('structuredClone works, and each event is told once', () => {
    const action = doing(({ log }, table) => {
      table.emit({ type: 'noted' });
      log.push(structuredClone(log)[0]);
      table.draw(0);
    });
    expect(game.step(start, action).events.map(({ type }) => type)).toEqual(['noted', 'drew']);
    const lengths = game.frames(start, action, 0).map(({ view }) => view.log.length);
    expect(lengths).toEqual([length, length + 1]);
  });
});

test('an action validates only the items that it has changed, and shares the rest', () => {
  const start = withLog(1000);
  validated = 0;
  const next = perform(start, ({ log, nested }) => {
    log.push({ n: log[0].n, tags: [] });
    nested.logs[0][500].n = 1;
  });
  expect(validated).toBe(2);
  expect(next.position.log[0]).toBe(start.position.log[0]);
  expect(perform(next, ({ log }) => log.at(-1)).position.log).toBe(next.position.log);
});

test('a bound on the length of a long list holds', () => {
  const add = ({ nested }) => nested.logs[0].push({ n: 1, tags: [] });
  const full = perform(withLog(999), add);
  expect(thrown(() => perform(full, add)).details).toMatchObject({
    field: 'nested.logs[0]',
    max: 1000,
  });
});

test('the checksum of a long list is the same with what is known of earlier ones', () => {
  const known = new Sums();
  let state = withLog(40);
  for (const change of [...CHANGES.slice(8), ...CHANGES]) {
    state = perform(state, ({ log }) => change(log));
    expect(checksum(state, known)).toBe(checksum(json(state)));
  }
});

test('a lazy copy reads only the items that it is asked for', () => {
  const read = [];
  const items = range(100).map((index) => ({
    get n() {
      return read.push(index);
    },
  }));
  withLazyLists(0, (copy) => copy(items).push(copy(items).at(-1)));
  expect(read).toEqual([99]);
});

// The plugin cannot be switched off again, so it gets a process of its own.
test("a host's enableArrayMethods changes nothing", () => {
  const script = `
    import { enableArrayMethods } from 'immer';
    import * as z from 'zod/mini';
    import { sandbox } from './test/support/sandbox.ts';
    enableArrayMethods();
    const { begin, perform } = sandbox({
      schema: { fields: { log: z.array(z.object({ n: z.int() })) } },
      rules: { initial: () => ({ log: Array.from({ length: 200 }, () => ({ n: 0 })) }) },
    });
    const { position } = perform(begin(1), ({ log }) => {
      log.concat()[0].n = 1;
      log.flat()[1].n = log.indexOf(log[2]);
    });
    console.log(JSON.stringify(position.log.slice(0, 3)));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(JSON.parse(execFileSync(process.execPath, flags))).toEqual([{ n: 1 }, { n: 2 }, { n: 0 }]);
});
