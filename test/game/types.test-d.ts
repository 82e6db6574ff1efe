import { defineGame, type Game, type GameTypes, RuleError, type TypesOf, toReducer } from 'tapete';
import { knock } from 'tapete/knock';
import {
  type Whist22Card,
  type Whist22Error,
  type Whist22Event,
  type Whist22State,
  type Whist22View,
  whist22,
} from 'tapete/whist22';
import { expectTypeOf, test } from 'vitest';
import * as classic from 'zod';
import * as z from 'zod/mini';

const state = whist22.setup({ players: 3 });
const view = whist22.view(state, 0);

test('states and views do not stand in for each other', () => {
  expectTypeOf<Whist22State>().not.toExtend<Whist22View>();
  // @ts-expect-error: a state is not a view
  whist22.defaultAction(state);
  // @ts-expect-error: a state is not a view
  whist22.checkAction(state, {});
  // @ts-expect-error: a state is not a view
  whist22.sample(state, 1);
  // @ts-expect-error: a view is not a state
  whist22.activePlayers(view);
  // @ts-expect-error: another game's state
  knock.view(state, 0);
  // @ts-expect-error: another game's view
  knock.defaultAction(view);
  // @ts-expect-error: stored data goes through parseState
  whist22.result({ game: 'whist22', version: 1 });
});

test("a state's fields are private, and a view is read-only and holds no secrets", () => {
  expectTypeOf(state).not.toHaveProperty('position');
  expectTypeOf(view.stock).toEqualTypeOf<readonly (Whist22Card | null)[]>();
  expectTypeOf(view.options).not.toHaveProperty('seed');
  // @ts-expect-error: read-only
  view.points[0] = 1;
  // @ts-expect-error: read-only
  view.scoreSheet[0].lost.push(1);
  // @ts-expect-error: not a viewer
  whist22.view(state, '0');
});

test("step's events are not a viewer's", () => {
  const outcome = whist22.step(state, 'anything');
  if (!outcome.ok) {
    expectTypeOf(outcome.error).toEqualTypeOf<Whist22Error>();
    expectTypeOf(outcome).not.toHaveProperty('state');
    return;
  }
  const send = (events: readonly Whist22Event[]) => events;
  const events = whist22.viewEvents(outcome.events, 0);
  send(events);
  // @ts-expect-error: not redacted
  send(outcome.events);
  // @ts-expect-error: already redacted
  whist22.viewEvents(events, 1);
});

test('code can be written once for any game', () => {
  function opening<T extends GameTypes>(game: Game<T>, options: T['options']) {
    return game.view(game.setup(options), 0);
  }
  expectTypeOf(opening(whist22, { players: 3 })).toEqualTypeOf<Whist22View>();
});

test("toReducer, the schemas and RuleError keep a game's types", () => {
  const store = toReducer(whist22, state)(undefined, { type: 'init' });
  expectTypeOf(store.state).toEqualTypeOf<Whist22State>();
  expectTypeOf(store.error).toEqualTypeOf<Whist22Error | null>();
  expectTypeOf(whist22.schemas.view.parse({})).toEqualTypeOf<Whist22View>();
  const caught: unknown = undefined;
  if (caught instanceof RuleError) {
    expectTypeOf(caught.code).toBeString();
    expectTypeOf(caught.details).not.toBeAny();
  }
});

test('defineGame infers everything from the schema, in either flavour of zod', () => {
  const game = defineGame({
    schema: {
      id: 'guess',
      version: 1,
      cards: ['red', 'black'],
      players: { min: 1, max: 2 },
      options: { tries: classic.int().default(1) },
      phases: ['guessing'],
      endings: ['guessed'],
      piles: { box: {} },
      fields: { misses: z.int() },
      actions: { guess: { colour: classic.enum(['red', 'black']) } },
      events: { missed: { card: z.literal(['red', 'black']) } },
      errors: { 'no-tries': ({ tries }: { tries: number }) => `Only ${tries}.` },
    },
    rules: {
      initial: () => ({ misses: 0 }),
      start: (_, table) => table.shuffle(),
      actions: {
        guess: {
          choices: { colour: () => ['red', 'black'] as const },
          refuse: ({ misses, options: { tries } }) =>
            misses < tries ? undefined : { code: 'no-tries', tries },
          apply(position, action, table) {
            expectTypeOf(action.colour).toEqualTypeOf<'red' | 'black'>();
            expectTypeOf(position.box).toEqualTypeOf<readonly ('red' | 'black')[]>();
            // @ts-expect-error: not an event of this game
            table.emit({ type: 'hit' });
            // @ts-expect-error: not an ending of this game
            table.end({ winners: [0], scores: [0], reason: 'bored' });
          },
        },
      },
    },
  });
  type Types = TypesOf<typeof game>;
  expectTypeOf(game).toExtend<Game>();
  expectTypeOf<Types['options']['tries']>().toEqualTypeOf<number | undefined>();
  expectTypeOf<Types['view']['options']['tries']>().toEqualTypeOf<number>();
  expectTypeOf<Types['view']['box']>().toEqualTypeOf<readonly ('red' | 'black' | null)[]>();
  expectTypeOf<'no-tries'>().toExtend<Types['error']['code']>();
});
