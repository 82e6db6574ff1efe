import {
  defineGame,
  type Place,
  type Position,
  type Rules,
  range,
  type Schema,
  subsets,
  type Table,
  type TypesOf,
} from 'tapete';
import type { knock } from 'tapete/knock';
import { expectTypeOf, test } from 'vitest';
import * as z from 'zod/mini';

type Card = 'a' | 'b' | 'c';
const card = z.literal(['a', 'b', 'c']);
const player = z.int();
const schema = {
  id: 'all-in-one',
  version: 1,
  cards: ['a', 'b', 'c'],
  players: { min: 2, max: 2 },
  phases: ['playing'],
  endings: ['done'],
  piles: {
    open: { seenBy: 'all', zone: 'table' },
    grid: { per: 'player', turnable: true },
    columns: { row: 3, turnable: true },
  },
  fields: { pot: z.array(z.int()) },
  secrets: { dice: z.array(z.int()) },
  actions: { bet: { chips: z.int() }, lay: { cards: z.array(card) }, pass: {} },
  events: { laid: { player, cards: z.array(card) }, passed: { player } },
  reveals: { peeked: { player, card } },
  errors: { 'too-much': ({ max }: { max: number }) => `At most ${max}.` },
} as const satisfies Schema;

type S = typeof schema;
type Actions = Rules<S>['actions'];
declare const state: Position<S>;
declare const table: Table<S>;
declare const rules: Rules<S>;
const game = defineGame({ schema, rules });
type Types = TypesOf<typeof game>;
type Event<Type> = Extract<Types['event'], { type: Type }>;
const apply = () => {};

test('rules change their fields, and only read the piles', () => {
  state.pot.push(1);
  expectTypeOf(state.open).toEqualTypeOf<readonly Card[]>();
  expectTypeOf(state.columns).toEqualTypeOf<readonly (readonly Card[])[]>();
  // @ts-expect-error: only the table moves cards
  state.hands[0].push('a');
  // @ts-expect-error: likewise
  state.stock.pop();
  // @ts-expect-error: likewise
  state.grid[0][0] = 'a';
  // @ts-expect-error: likewise
  state.open = [];
  // @ts-expect-error: not a card
  table.move('d', state.stock, state.open);
  // @ts-expect-error: not a pile, but one for each player
  table.move('a', state.hands, state.open);
});

test('in a view, only a pile that all see is sure to have no hidden card', () => {
  expectTypeOf<Types['view']['open']>().toEqualTypeOf<readonly Card[]>();
  expectTypeOf<Types['view']['grid']>().toEqualTypeOf<readonly (readonly (Card | null)[])[]>();
  expectTypeOf<Types['view']['pot']>().toEqualTypeOf<readonly number[]>();
});

test('`faceUp` has the turnable piles, and is absent from a game with none', () => {
  type Faces = readonly (readonly boolean[])[];
  expectTypeOf(state.faceUp).toEqualTypeOf<{ readonly grid: Faces; readonly columns: Faces }>();
  expectTypeOf<Types['view']['faceUp']>().toEqualTypeOf(state.faceUp);
  expectTypeOf<keyof TypesOf<typeof knock>['view'] & ('faceUp' | 'shownTo')>().toBeNever();
  // @ts-expect-error: only the table turns cards
  state.faceUp.grid[0][0] = true;
});

test('a secret is set by the table, may be unseen, and must be imagined', () => {
  expectTypeOf(state.dice).toEqualTypeOf<readonly (readonly number[] | null)[]>();
  expectTypeOf<Types['view']['dice']>().toEqualTypeOf(state.dice);
  expectTypeOf<Event<'secretSet' | 'secretRevealed'>['value']>().toEqualTypeOf(state.dice[0]);
  table.setSecret('dice', 0, [6]);
  // @ts-expect-error: not its type
  table.setSecret('dice', 0, 6);
  // @ts-expect-error: a field, not a secret
  table.revealSecret('pot', 0);
  // @ts-expect-error: only the table sets it
  state.dice[0] = [6];
  const { imagine, ...unimaginative } = rules;
  // @ts-expect-error: `sample` could not make one up
  defineGame({ schema, rules: unimaginative });
});

test("the rules give an event's own fields, and the table adds the cards and places", () => {
  table.emit({ type: 'passed', player: 0 });
  table.move('a', state.stock, state.open, { type: 'laid', player: 0 });
  table.reveal({ top: 1 }, state.stock, [0], { type: 'peeked', player: 0 });
  // @ts-expect-error: it would show cards without moving them
  table.emit({ type: 'laid', player: 0, cards: ['a'] });
  // @ts-expect-error: the table fills in the cards
  table.move('a', state.stock, state.open, { type: 'laid', player: 0, cards: ['a'] });
  // @ts-expect-error: a reveal is not a move
  table.move('a', state.stock, state.open, { type: 'peeked', player: 0 });
  // @ts-expect-error: only the library ends a game so
  table.end({ winners: [], scores: [0, 0], reason: 'conceded' });

  type Zone = 'hand' | 'stock' | 'table' | 'grid' | 'columns';
  expectTypeOf<Event<'laid'>['cards']>().toEqualTypeOf<readonly (Card | null)[]>();
  expectTypeOf<Event<'laid'>['to']>().toEqualTypeOf<Place<Zone>>();
  expectTypeOf<Event<'peeked'>['card']>().toEqualTypeOf<Card | null>();
  expectTypeOf<Event<'peeked'>['at']>().toEqualTypeOf<Place<Zone>>();
  expectTypeOf<'moved' | 'swapped' | 'revealed' | 'turnedUp'>().toExtend<Types['event']['type']>();
});

test("choices fit their field, and a refusal has its code's details", () => {
  ({
    choices: { chips: () => range(1, 9) },
    otherwise: { chips: 'too-much' },
    apply,
  }) satisfies Actions['bet'];
  ({ choices: { cards: ({ open }) => subsets(open, 2) }, apply }) satisfies Actions['lay'];
  ({ refuse: () => ({ code: 'too-much', max: 9 }), apply }) satisfies Actions['pass'];
  // @ts-expect-error: a field needs its choices
  ({ apply }) satisfies Actions['bet'];
  // @ts-expect-error: a range has no lists
  ({ choices: { cards: () => range(1, 2) }, apply }) satisfies Actions['lay'];
  // @ts-expect-error: subsets are not numbers
  ({ choices: { chips: () => subsets([1, 2], 1) }, apply }) satisfies Actions['bet'];
  // @ts-expect-error: not one of the game's codes
  ({ choices: { chips: () => [1] }, otherwise: { chips: 'no' }, apply }) satisfies Actions['bet'];
  // @ts-expect-error: the details are missing
  ({ refuse: () => ({ code: 'too-much' }), apply }) satisfies Actions['pass'];
});

test("a turn timer's action is picked from the view's", () => {
  ({
    defaultAction: ({ legalActions }) => {
      const bets = legalActions.filter((action) => action.type === 'bet');
      return bets.find(({ chips }) => chips === 1) ?? legalActions[0];
    },
  }) satisfies Partial<Rules<S>>;
});
