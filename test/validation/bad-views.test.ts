import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { json, legalNow } from '../support/play';

const options = { players: 3, stack: [[1, 2, 3, 4]], seed: 1 };
const state = whist22.setup(options);
const view = whist22.view(state, 0);
const [action] = legalNow(whist22, state);
const { events } = whist22.step(state, action);

test.each([[undefined], [null], [-1], ['0'], [1.5], [Number.NaN], ['Spectator'], [[0]], [true]])(
  'viewer %j is invalid-viewer',
  (viewer) => {
    const calls = [
      () => whist22.view(state, viewer),
      () => whist22.legalActions(state, viewer),
      () => whist22.viewEvents(events, viewer),
      () => whist22.frames(state, action, viewer),
      () => whist22.setupFrames(options, viewer),
    ];
    for (const call of calls) expect(thrown(call).code).toBe('invalid-viewer');
  },
);

test('a seat that is not at the table has no view', () => {
  expect(thrown(() => whist22.view(state, 3)).code).toBe('invalid-viewer');
  expect(thrown(() => whist22.frames(state, action, 3)).code).toBe('invalid-viewer');
});

test('viewer -0 is seat 0', () => {
  expect(whist22.view(state, -0)).toStrictEqual(view);
});

test.each([[undefined], [{}], [[null]], [whist22.viewEvents(events, 0)]])(
  'viewEvents refuses %j, which step did not give',
  (value) => {
    expect(thrown(() => whist22.viewEvents(value, 0)).code).toBe('invalid-argument');
  },
);

const MALFORMED = [
  ['undefined', undefined],
  ['JSON text', JSON.stringify(view)],
  ['an empty object', {}],
  ['a state', state],
  ["another game's view", knock.view(knock.setup({ players: 3, seed: 1 }), 0)],
  ['a view with a field missing', { ...view, trick: undefined }],
  ['a view with a field too many', { ...view, key: 'k' }],
  ['a frozen fragment of a view', Object.freeze({ game: 'whist22', viewer: 0, hands: [] })],
];
const [hand, ...others] = view.hands;
const SENSELESS = [
  ['a view with a card twice', { ...view, hands: [[1, 1, ...hand.slice(2)], ...others] }],
  ['a view with a wrong stock count', { ...view, stockCount: 2 }],
  ['a view with a hand missing', { ...view, hands: view.hands.slice(1) }],
  ['a view of a seat not at the table', { ...view, viewer: 5 }],
  ['a view with unearned points', { ...view, points: [99, 14, 14] }],
  ["a view that hides the viewer's own hand", { ...view, hands: view.hands.with(0, others[0]) }],
];

test.each([...MALFORMED, ...SENSELESS])('sample refuses %s', (_, value) => {
  expect(thrown(() => whist22.sample(value, 1)).code).toBe('invalid-view');
});

test.each([...MALFORMED, ...SENSELESS.slice(0, 3)])('checkAction refuses %s', (_, value) => {
  expect(whist22.checkAction(value, action).error.code).toBe('invalid-view');
});

test.each(MALFORMED)('defaultAction refuses %s', (_, value) => {
  expect(thrown(() => whist22.defaultAction(value)).code).toBe('invalid-view');
});

test('defaultAction is no-legal-action for a viewer who cannot act', () => {
  for (const viewer of [1, 'spectator']) {
    const idle = json(whist22.view(state, viewer));
    expect(thrown(() => whist22.defaultAction(idle)).code).toBe('no-legal-action');
  }
});

test.each([null, 1.5, {}])('sample refuses the seed %j', (seed) => {
  expect(thrown(() => whist22.sample(view, seed))).toMatchObject({
    code: 'invalid-argument',
    details: { field: 'seed' },
  });
});
