// What `submit` accepts can be stored, saved and read back.
import * as t from 'tapete';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { accept, send } from '../support/matches';
import { json, range } from '../support/play';

/** Its one action carries `value`, which the rules may keep. */
function carrying(schema, value, keeps = false) {
  const game = t.defineGame({
    schema: {
      id: 'carrying',
      version: 1,
      cards: [],
      players: { min: 1, max: 1 },
      phases: ['playing'],
      endings: ['never'],
      fields: { kept: z.array(schema) },
      actions: { carry: { value: schema }, wait: {} },
      events: { waited: {} },
    },
    rules: {
      initial: () => ({ kept: [] }),
      start() {},
      actions: {
        carry: {
          choices: { value: () => [value] },
          apply(state, _, table) {
            if (keeps) state.kept.push(value);
            table.emit({ type: 'waited' });
          },
        },
        wait: { apply: (_, __, table) => table.emit({ type: 'waited' }) },
      },
    },
  });
  return { game, action: { type: 'carry', player: 0, value } };
}

test('one large action does not make a long match unreadable', () => {
  const { game, action } = carrying(z.array(z.int()), range(1990));
  let match = accept(game, t.createMatch(game, { players: 1 }), action);
  for (const _ of range(5100)) match = accept(game, match, { type: 'wait', player: 0 });
  expect(t.readMatch(game, json(match)).moves).toBe(5101);
}, 30_000);

test.each([
  ['its actions', false, 15],
  ['its actions and its state', true, 7],
])(
  'submit stops before %s outgrow a save',
  (_, keeps, moves) => {
    const { game, action } = carrying(z.string(), 'x'.repeat(2_000_000), keeps);
    let match = t.createMatch(game, { players: 1 });
    for (const _ of range(moves)) match = accept(game, match, action);
    const loaded = t.loadMatch(game, t.saveMatch(t.concede(game, match, 0)));
    expect(loaded.moves).toBe(moves);
    for (const full of [match, t.rewind(game, loaded, moves).match]) {
      expect(send(game, full, action).error).toMatchObject({
        code: 'invalid-state',
        details: { problem: 'too-large', max: 32_000_000 },
      });
    }
  },
  60_000,
);
