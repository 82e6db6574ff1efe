// The slips of a newcomer each get an error that says what to do.
import { createMatch, defineGame, feed, loadMatch } from 'tapete';
import { knock } from 'tapete/knock';
import { checkGame } from 'tapete/testing';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json } from '../support/play';

const { schema, rules } = knock.definition;
const knocks = { type: 'knock', player: 0 };
const withKnock = (changes) =>
  defineGame({
    schema,
    rules: {
      ...rules,
      actions: { ...rules.actions, knock: { ...rules.actions.knock, ...changes } },
    },
  });
const afterKnock = (more) =>
  withKnock({
    apply(state, action, table) {
      rules.actions.knock.apply(state, action, table);
      more(state, table);
    },
  });

test.each([
  ['used after table.end', afterKnock((state, table) => table.end(state.result))],
  ['used after table.end', afterKnock((_, table) => table.emit({ type: 'passed', player: 0 }))],
  ['one of schema.errors', withKnock({ refuse: () => ({ code: 'nope' }) })],
  ['must refuse with { code }', withKnock({ refuse: () => 'no-match' })],
  ['before table.shuffle', defineGame({ schema, rules: { ...rules, start: (_, t) => t.deal(5) } })],
])('invalid-definition: %s', (words, game) => {
  const { code, message } = thrown(() => game.reduce(game.setup({ players: 2 }), knocks));
  expect([code, message]).toEqual(['invalid-definition', expect.stringContaining(words)]);
});

test('a z.object where a shape belongs is named', () => {
  const wrapped = { ...schema, fields: z.object(schema.fields) };
  expect(thrown(() => defineGame({ schema: wrapped, rules })).details.field).toBe('schema.fields');
});

test.each([
  ['rules.see', { rules: { ...rules, see: () => true } }],
  ['hints.policy', { hints: { policy: 3 } }],
  ['invariants.mine', { invariants: { mine: true } }],
  ['schema.fields.trump', { schema: { ...schema, fields: { trump: z.optional(z.int()) } } }],
])('a slip in %s is named', (field, changes) => {
  expect(thrown(() => defineGame({ schema, rules, ...changes })).details.field).toBe(field);
});

test('one document in the place of another is recognised', () => {
  const match = createMatch(knock, { players: 2 });
  expect(thrown(() => knock.view(match, 0)).message).toContain('is a match');
  expect(thrown(() => knock.defaultAction(match.state)).message).toContain('is a state');
  expect(thrown(() => loadMatch(knock, JSON.stringify(match))).message).toContain('whole match');
  expect(thrown(() => feed(knock, match, 0, 0)).message).toContain('{ since }');
});

test('a house rule on scoring gives one result, in states that can be stored', () => {
  const settleResult = (_, result) => ({ ...result, scores: result.scores.map((n) => n * 10) });
  const game = defineGame({ schema, rules: { ...rules, settleResult } });
  const { state, events } = game.step(game.setup({ players: 2 }), knocks);
  expect(events.at(-1)).toMatchObject({ type: 'ended', scores: [50, 50] });
  expect(game.result(game.parseState(json(state))).scores).toEqual([50, 50]);
});

test('checkGame catches a result changed behind the last event', () => {
  const game = afterKnock((state) => {
    state.result = { ...state.result, scores: state.result.scores.map(() => 99) };
  });
  expect(() => checkGame(game, { seed: 1 })).toThrow(/result is set by hand/);
});

test.each([() => 0, async () => false])('checkGame refuses the verdict of %s', (mine) => {
  expect(() => checkGame(knock, { seed: 1, invariants: { mine } })).toThrow(
    /true, false or nothing/,
  );
});
