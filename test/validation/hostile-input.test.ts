import {
  combinations,
  createMatch,
  defineGame,
  loadMatch,
  RANKS,
  RuleError,
  saveMatch,
} from 'tapete';
import { searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { dealing, json, range } from '../support/play';

const state = whist22.setup({ players: 3, seed: 1 });
const bid = { type: 'bid', player: 0, tricks: 0 };
const junk = Array(200_000).fill('x');

test('a very long list of junk gets a coded error', () => {
  const stored = json(state);
  stored.position.stock = junk;
  expect(whist22.step(stored, bid).error.code).toBe('invalid-state');
  const view = { ...whist22.view(state, 0), hands: [junk] };
  expect(whist22.checkAction(view, bid).error.code).toBe('invalid-view');
  const save = { ...JSON.parse(saveMatch(createMatch(knock, { players: 2 }))), late: junk };
  expect(thrown(() => loadMatch(knock, JSON.stringify(save))).details.field).toBe('late');
});

test('a buffer is not an action', () => {
  expect(whist22.step(state, new Uint8Array(3e6)).error.message).toContain('plain JSON');
});

test('a state whose memory is false is refused', () => {
  const stored = json(state);
  stored.memory[0] = [{ card: stored.position.hands[2][0], places: [{ zone: 'hand', player: 1 }] }];
  expect(thrown(() => whist22.parseState(stored)).code).toBe('invalid-state');
});

test('an event that has lost its audience shows its card to nobody', () => {
  const [event] = knock.viewEvents([{ type: 'drew', card: '2C', seenBy: [] }], 0);
  expect(event.card).toBeNull();
});

test('a search refuses a view whose legal actions are not its own', () => {
  const view = { ...whist22.view(state, 0), legalActions: [bid, { ...bid, tricks: 99 }] };
  expect(thrown(() => searchBot(whist22).choose(view)).code).toBe('invalid-view');
});

test('a view from a network is accepted when an invariant speaks of hidden cards', () => {
  const invariants = {
    'a draw on a spade leaves at most one spade': ({ log, hands }) =>
      log.length === 0 || hands[0].filter((card) => card.endsWith('S')).length <= 1,
  };
  const game = defineGame({ ...knock.definition, invariants });
  const hands = [
    ['3D', '4D', '5D', '6D', '7D'],
    ['AC', 'AD', 'AH', 'KC', 'KD'],
  ];
  const start = game.setup({ players: 2, stack: [[...dealing(hands), 'KS', '9C']] });
  const view = json(game.view(game.reduce(start, { type: 'draw', player: 0 }), 1));
  expect(game.checkAction(view, view.legalActions[0])).toEqual({ ok: true });
  expect(view.legalActions).toContainEqual(searchBot(game, { iterations: 9 }).choose(view));
});

test('the shared constants cannot be changed', () => {
  expect(() => RANKS.reverse()).toThrow(TypeError);
});

test('combinations does not wander when nearly every card is chosen', () => {
  expect(combinations(range(52), 51)).toHaveLength(52);
});

test('a subclass of RuleError matches only its own instances', () => {
  class Mine extends RuleError {}
  const plain = { code: 'x', message: '', details: {} };
  expect(new RuleError(plain)).not.toBeInstanceOf(Mine);
  expect(new Mine(plain)).toBeInstanceOf(RuleError);
});
