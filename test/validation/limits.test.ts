import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { refusal, thrown } from '../support/errors';
import { json, range } from '../support/play';

const state = whist22.setup({ players: 3, seed: 1 });
const bid = { type: 'bid', player: 0, tricks: 0 };

test('oversized views and states get a short, coded error within 256 MB', () => {
  const script = fileURLToPath(new URL('oversized.ts', import.meta.url));
  const flags = ['--max-old-space-size=256', '--import', 'tsx'];
  const errors = JSON.parse(
    execFileSync(process.execPath, [...flags, script], { encoding: 'utf8' }),
  );
  expect(Object.keys(errors)).toHaveLength(17);
  for (const [name, { code, message }] of Object.entries(errors)) {
    expect([name, code]).toEqual([name, `invalid-${name.split(':')[0]}`]);
    expect(message).not.toContain('throw');
    expect(message.length).toBeLessThan(200);
  }
  expect(errors['view: empty actions'].details.field).toBe('legalActions[0]');
  expect(errors['view: one bad action, last'].details.field).toBe('legalActions[50000]');
  for (const name of ['view: a huge hand', 'view: a huge memory']) {
    expect(errors[name].message).toContain('more cards than the deck');
  }
  for (const name of ['view: too many actions', 'state: too many cards']) {
    expect(errors[name].details).toMatchObject({ problem: 'too-large', max: 1_000_000 });
  }
});

test('every member that takes a view has the limit', () => {
  const view = { ...whist22.view(state, 0), bids: Array(1_000_001) };
  const errors = [
    thrown(() => whist22.sample(view)),
    thrown(() => whist22.defaultAction(view)),
    thrown(() => whist22.nextChoices(view, {})),
    whist22.checkAction(view, bid).error,
  ];
  for (const error of errors) {
    expect(error).toMatchObject({ code: 'invalid-view', details: { problem: 'too-large' } });
  }
});

test('the largest stack fits in a state', () => {
  const stack = Array(10_000).fill(range(10, 1));
  const large = whist22.setup({ players: 2, stack, seed: 1 });
  expect(whist22.view(json(large), 0)).toEqual(whist22.view(large, 0));
});

test('a player sent as a string is told so', () => {
  expect(refusal(whist22, state, { ...bid, player: '0' }, 0).message).toBe(
    'Invalid action: player must be an integer from 0 to 2 at this table, and not a string.',
  );
});
