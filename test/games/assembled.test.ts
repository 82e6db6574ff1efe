// The built-in games are made without the checks and the extras of `defineGame`.
import { defineGame } from 'tapete';
import { knock } from 'tapete/knock';
import { createTrumps, trumps } from 'tapete/trumps';
import { describe, expect, test, vi } from 'vitest';
import { thrown } from '../support/errors';
import { json, range } from '../support/play';
import { TABLES } from '../support/tables';

const deckOf = (size, ids) => ({
  id: '',
  categories: ids.map((id) => ({ id, label: id })),
  cards: range(size, 1).map((number) => ({
    number,
    name: '',
    values: Object.fromEntries(ids.map((id) => [id, number % 3 || null])),
  })),
});

test.each([
  ['the smallest deck', deckOf(4, ['type'])],
  ['the largest deck', deckOf(1000, range(50).map(String))],
  ['the built-in deck', trumps.deck],
])('Trumps with %s has a definition that defineGame accepts', (_, deck) => {
  expect(defineGame(createTrumps(deck).definition).id).toBe('trumps');
});

test.each(TABLES)('$name plays as it would if made by defineGame', ({ game, options }) => {
  const defined = defineGame(game.definition);
  let state = game.setup(options);
  let twin = defined.setup(options);
  while (!game.result(state)) {
    const [player] = game.activePlayers(state);
    const view = game.view(state, player);
    expect(view).toEqual(defined.view(twin, player));
    const action = game.defaultAction(view);
    state = game.reduce(state, action);
    twin = defined.reduce(twin, action);
  }
  expect(state).toEqual(twin);
});

test.each(TABLES)('$name declares nothing that needs the extras', ({ game }) => {
  const { schema, migrations } = game.definition;
  expect(schema.secrets).toBeUndefined();
  expect(Object.values(schema.piles ?? {}).filter((pile) => pile.deck)).toEqual([]);
  expect(Object.values(migrations).filter((step) => step.told)).toEqual([]);
});

describe('a house rule that tells and exchanges', () => {
  const { rules } = knock.definition;
  const isHeart = (card) => card.endsWith('H');
  const game = defineGame({
    ...knock.definition,
    rules: {
      ...rules,
      start(state, table) {
        rules.start(state, table);
        table.exchange(state.hands);
        for (const hand of state.hands) {
          table.tell(hand, hand.some(isHeart) ? { some: isHeart } : { none: isHeart });
        }
      },
    },
  });
  const state = game.setup({ players: 3, seed: 1 });
  const view = game.view(state, state.position.turn);

  test('has everything', () => {
    expect(view.toldFacts).not.toHaveLength(0);
    expect(game.parseState(json(state))).toEqual(state);
    expect(game.view(game.sample(json(view), 1), view.viewer)).toEqual(view);
  });

  test('makes states and views that the built-in game refuses', () => {
    const message = expect.stringContaining('has told facts, but this game tells none');
    for (const given of [state, json(state)]) {
      expect(thrown(() => knock.view(given, 0))).toMatchObject({ code: 'invalid-state', message });
    }
    for (const given of [view, json(view)]) {
      for (const member of [knock.sample, knock.defaultAction]) {
        expect(thrown(() => member(given))).toMatchObject({ code: 'invalid-view', message });
      }
    }
  });

  test('is played alike by the bots of another copy of the library', async () => {
    const play = ({ simulate, randomBot }) =>
      simulate(game, { players: 3 }, { games: 2, seed: 1, bots: [randomBot(game, { seed: 1 })] });
    const own = play(await import('tapete/bots'));
    vi.resetModules();
    expect(play(await import('tapete/bots'))).toEqual(own);
  });
});
