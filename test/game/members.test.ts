// What the members of any game promise, over one seeded game of each kind.
import { describe, expect, test } from 'vitest';
import * as classic from 'zod';
import * as z from 'zod/mini';
import { json, partsOf, playout, viewersOf } from '../support/play';
import { TABLES } from '../support/tables';

const isDeeplyFrozen = (value) => partsOf(value).every(Object.isFrozen);

describe.each(TABLES)('$name', ({ game, options }) => {
  const steps = playout(game, options);
  const some = steps.filter((_, index) => index % 7 === 0 || index === steps.length - 1);
  const viewers = [0, 1, 'spectator'];

  test('states and views are deeply frozen, plain JSON', () => {
    for (const { next } of some) {
      const view = game.view(next, 0);
      for (const value of [next, view, game.parseState(json(next)), game.sample(view, 1)]) {
        expect(isDeeplyFrozen(value)).toBe(true);
        expect(json(value)).toStrictEqual(value);
      }
    }
  });

  test('a state shares with the one before it each field and hand that is unchanged', () => {
    const copied = (before, after) =>
      Object.keys(after).filter(
        (key) =>
          after[key] !== before[key] && JSON.stringify(after[key]) === JSON.stringify(before[key]),
      );
    const needless = steps.flatMap(({ state, next }) => [
      ...copied(state, next),
      ...copied(state.position, next.position),
      ...copied(state.position.hands, next.position.hands),
    ]);
    expect(needless).toEqual([]);
  });

  test("the caller's objects are never frozen, changed or kept", () => {
    const { state, action } = steps[1];
    const view = game.view(state, action.player);
    const stack = [game.definition.schema.cards.slice(0, 3)];
    const given = json({ options: { ...options, stack }, state, action, view });
    const before = json(given);
    const made = [
      game.setup(given.options),
      game.parseState(given.state),
      game.reduce(given.state, given.action),
      game.step(given.state, given.action),
      game.view(given.state, 0),
      game.frames(given.state, given.action, 0),
      game.checkAction(given.view, given.action),
      game.defaultAction(given.view),
      game.sample(given.view, 1),
    ];
    const own = new Set(partsOf(given));
    expect(given).toStrictEqual(before);
    expect([...own].some(Object.isFrozen)).toBe(false);
    expect(partsOf(made).some((part) => own.has(part))).toBe(false);
  });

  test('changing a list that a member returned changes nothing', () => {
    const { state, action, legal } = steps[0];
    const before = json(legal);
    const lists = [game.legalActions(state, action.player), game.activePlayers(state)];
    for (const part of partsOf(lists).filter(Array.isArray)) Reflect.set(part, 'length', 0);
    expect(game.legalActions(state, action.player)).toEqual(before);
    expect(game.activePlayers(state)).toEqual([action.player]);
  });

  test('members work detached', () => {
    const { setup, reduce, step, activePlayers, legalActions, view, viewEvents, frames } = game;
    const { setupFrames, checkAction, defaultAction, sample, result, parseState } = game;
    const state = parseState(json(setup(options)));
    const [player] = activePlayers(state);
    const action = defaultAction(view(state, player));
    expect(legalActions(state, player)).toContainEqual(action);
    expect(checkAction(view(state, player), action)).toEqual({ ok: true });
    expect(step(state, action).state).toEqual(reduce(state, action));
    expect(viewEvents(step(state, action).events, 0)).toHaveLength(frames(state, action, 0).length);
    expect(setupFrames(options, 0).at(-1).view).toEqual(view(state, 0));
    expect(result(sample(view(state, 0), 1))).toBeNull();
  });

  test("frames carry the viewer's events, and only the last lets anyone act", () => {
    for (const { state, action, next } of some) {
      for (const viewer of viewers) {
        const frames = game.frames(state, action, viewer);
        const events = game.viewEvents(game.step(state, action).events, viewer);
        expect(frames.map(({ event }) => event)).toStrictEqual(events);
        expect(frames.at(-1).view).toStrictEqual(game.view(next, viewer));
        for (const { view } of frames.slice(0, -1)) {
          expect([view.activePlayers, view.legalActions, view.result]).toEqual([[], [], null]);
        }
      }
    }
  });

  test('events survive JSON, and a seat not at the table gets what a spectator gets', () => {
    for (const { state, action } of some) {
      const { events } = game.step(state, action);
      expect(game.viewEvents(json(events), 0)).toStrictEqual(game.viewEvents(events, 0));
      expect(game.viewEvents(events, options.players)).toEqual(
        game.viewEvents(events, 'spectator'),
      );
    }
  });

  test('a view counts the moves, sets up a game like it, and holds no seed', () => {
    for (const viewer of viewersOf(options.players)) {
      const view = game.view(steps.at(-1).next, viewer);
      expect(view).toMatchObject({ viewer, game: game.id, moves: steps.length, phase: 'over' });
      expect(game.view(game.setup({ ...view.options, seed: 1 }), 0).options).toEqual(view.options);
      expect(JSON.stringify(view)).not.toContain(options.seed);
    }
  });

  test('sample gives a state with the same view', () => {
    for (const { next } of some) {
      for (const viewer of viewers) {
        const view = game.view(next, viewer);
        expect(game.view(game.sample(json(view), 1), viewer)).toEqual(view);
      }
    }
  });

  test('the schemas accept what the game takes and gives, frames included', () => {
    const { schemas } = game;
    const frames = [
      ...game.setupFrames(options, 0),
      ...some.flatMap(({ state, action }) => game.frames(state, action, 0)),
    ];
    const refused = [
      [schemas.options, options],
      ...steps.map(({ action }) => [schemas.action, action]),
      ...frames.flatMap(({ event, view }) => [
        [schemas.event, event],
        [schemas.view, view],
      ]),
    ].filter(([schema, value]) => !schema.safeParse(value).success);
    expect(refused.map(([, value]) => value)).toEqual([]);
  });

  test("the schemas refuse a state as a view, and the host's events as a viewer's", () => {
    const { state, action } = steps[0];
    expect(game.schemas.view.safeParse(state).success).toBe(false);
    expect(game.schemas.event.safeParse(game.step(state, action).events[0]).success).toBe(false);
  });
});

describe.each(TABLES.slice(0, 3))('z.toJSONSchema on $game.id', ({ game }) => {
  test.each(['options', 'action', 'view', 'event'])('describes its %s', (name) => {
    const schema = z.toJSONSchema(game.schemas[name]);
    const objects = schema.anyOf ?? schema.oneOf ?? [schema];
    for (const object of objects) {
      expect(object).toMatchObject({ type: 'object', additionalProperties: false });
    }
    expect(classic.toJSONSchema(game.schemas[name])).toEqual(schema);
    expect(z.toJSONSchema(game.schemas[name], { io: 'input' })).toHaveProperty('$schema');
  });
});
