// Run by limits.test.ts with little memory. Prints the error that each oversized input gets.
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { json, range } from '../support/play';

const state = whist22.setup({ players: 3, seed: 1 });
const view = whist22.view(state, 0);
const bid = { type: 'bid', player: 0, tricks: 0 };
const many = (count, make) => range(count).map(make);
const keys = (count) => Object.fromEntries(many(count, (key) => [`k${key}`, 1]));
const nested = (depth) => range(depth).reduce((inner) => [inner], []);
/** No list here is long, but there are faults in all of them. */
const records = (count) =>
  many(count, () => ({ places: many(64, () => ({ positions: many(60, () => 'x') })) }));

const VIEWS = {
  'empty actions': () => ({ legalActions: many(400_000, () => ({})) }),
  'too many actions': () => ({ legalActions: many(400_000, () => bid) }),
  'one bad action, last': () => ({ legalActions: [...many(50_000, () => bid), {}] }),
  'junk cards': () => ({ hands: [many(900_000, () => 'x')] }),
  'short lists of junk': () => ({ remembered: records(64) }),
  'unknown keys': () => keys(100_000),
  'deep nesting': () => ({ trick: nested(100_000) }),
  'a sparse list': () => ({ bids: Array(2 ** 32 - 1) }),
};
const position = (change) => ({ position: { ...state.position, ...change } });
const STATES = {
  'empty score lines': () => position({ scoreSheet: many(400_000, () => ({})) }),
  'too many cards': () => position({ stock: many(2_000_000, () => 1) }),
  'one card many times': () => position({ stock: many(100_000, () => 1) }),
  'short lists of junk': () => ({ memory: many(3, () => records(64)) }),
  'a stack of junk': () => ({ stack: many(400_000, () => ({})) }),
  'unknown keys': () => position(keys(100_000)),
  'deep nesting': () => position({ trick: nested(100_000) }),
};

function errorOf(work) {
  try {
    return work().error;
  } catch (error) {
    return json(error);
  }
}

const errors = {};
for (const [name, change] of Object.entries(VIEWS)) {
  errors[`view: ${name}`] = errorOf(() => whist22.defaultAction({ ...view, ...change() }));
}
for (const [name, change] of Object.entries(STATES)) {
  errors[`state: ${name}`] = errorOf(() => whist22.step({ ...state, ...change() }, bid));
}
// These have the right shape, so it is the search for a deal that must not be started.
const knockView = knock.view(knock.setup({ players: 2, seed: 1 }), 0);
const record = { card: 'AS', places: [{ zone: 'hand', player: 1 }, { zone: 'stock' }] };
const SENSELESS = {
  'a huge hand': () => ({ hands: [many(800_000, (at) => (at % 2 ? '2C' : 'AS')), []] }),
  'a huge memory': () => ({ remembered: many(20_000, () => record) }),
};
for (const [name, change] of Object.entries(SENSELESS)) {
  errors[`view: ${name}`] = errorOf(() => knock.sample({ ...knockView, ...change() }, 1));
}
console.log(JSON.stringify(errors));
