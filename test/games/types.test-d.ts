import type { Game, StandardCard, TypesOf } from 'tapete';
import {
  type KnockAction,
  type KnockError,
  type KnockEvent,
  type KnockView,
  knock,
} from 'tapete/knock';
import {
  createTrumps,
  type TrumpsAction,
  type TrumpsError,
  type TrumpsEvent,
  type TrumpsView,
  trumps,
} from 'tapete/trumps';
import {
  type Whist22Action,
  type Whist22Card,
  type Whist22Error,
  type Whist22Event,
  type Whist22View,
  whist22,
} from 'tapete/whist22';
import { expectTypeOf, test } from 'vitest';

type Of<Union, Type> = Extract<Union, { type: Type }>;
type CoreEvent = 'shuffled' | 'dealt' | 'drew' | 'conceded' | 'ended';
type CoreCode =
  | 'invalid-action'
  | 'game-over'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'card-not-in-hand'
  | 'illegal-action'
  | 'wrong-player'
  | 'stale'
  | 'invalid-state'
  | 'invalid-options'
  | 'invalid-view'
  | 'invalid-argument'
  | 'invalid-definition'
  | 'unsupported-version'
  | 'wrong-game';

/** `true` if `any` or `unknown` occurs anywhere in the type. */
type Loose<Value> = unknown extends Value
  ? true
  : Value extends readonly (infer Item)[]
    ? Loose<Item>
    : Value extends object
      ? { [Key in keyof Value]-?: Loose<Value[Key]> }[keyof Value]
      : never;

test('each game is a Game, and none of its types is loose', () => {
  expectTypeOf(whist22).toExtend<Game>();
  expectTypeOf(knock).toExtend<Game>();
  expectTypeOf(trumps).toExtend<Game>();
  expectTypeOf(createTrumps(trumps.deck)).toEqualTypeOf(trumps);
  expectTypeOf<Loose<TypesOf<typeof whist22>>>().toBeNever();
  expectTypeOf<Loose<TypesOf<typeof knock>>>().toBeNever();
  expectTypeOf<Loose<TypesOf<typeof trumps>>>().toBeNever();
  expectTypeOf<Loose<{ list: { item: ReturnType<typeof JSON.parse> }[] }>>().toEqualTypeOf<true>();
});

test('Whist 22', () => {
  const state = whist22.setup({ players: 3, cycle: 'bounce', stack: [[21, 'joker']], seed: 1 });
  // @ts-expect-error: players is required
  whist22.setup({});
  // @ts-expect-error: a misspelt option
  whist22.setup({ players: 3, hooks: true });
  // @ts-expect-error: not a cycle
  whist22.setup({ players: 3, cycle: 'up' });
  // @ts-expect-error: not a card
  whist22.setup({ players: 3, stack: [[22]] });

  whist22.reduce(state, { type: 'declareJoker', player: 0, value: 22 });
  // @ts-expect-error: the joker is 0 or 22
  whist22.reduce(state, { type: 'declareJoker', player: 0, value: 21 });
  // @ts-expect-error: a bid needs its tricks
  whist22.reduce(state, { type: 'bid', player: 0 });
  // @ts-expect-error: a blind play names no card
  whist22.reduce(state, { type: 'playBlind', player: 0, card: 1 });
  // @ts-expect-error: another game's action
  whist22.reduce(state, { type: 'knock', player: 0 });

  expectTypeOf(whist22.id).toEqualTypeOf<'whist22'>();
  expectTypeOf(whist22.view(state, 0)).toEqualTypeOf<Whist22View>();
  expectTypeOf(whist22.legalActions(state, 0)).toEqualTypeOf<Whist22Action[]>();
  expectTypeOf<Whist22Action['type']>().toEqualTypeOf<
    'bid' | 'play' | 'playBlind' | 'declareJoker'
  >();
  expectTypeOf<Whist22View['phase']>().toEqualTypeOf<'bidding' | 'playing' | 'joker' | 'over'>();
  expectTypeOf<Whist22View['hands'][0][0]>().toEqualTypeOf<Whist22Card | null>();
  expectTypeOf<Whist22View['bids']>().toEqualTypeOf<readonly (number | null)[]>();
  expectTypeOf<Whist22View['options']['cycle']>().toEqualTypeOf<'restart' | 'bounce'>();
  expectTypeOf(whist22.result(state)?.reason).toEqualTypeOf<
    'out-of-points' | 'conceded' | undefined
  >();
  expectTypeOf<Whist22Event['type']>().toEqualTypeOf<
    | CoreEvent
    | 'roundStarted'
    | 'bid'
    | 'played'
    | 'jokerDeclared'
    | 'trickWon'
    | 'scored'
    | 'eliminated'
  >();
  expectTypeOf<Of<Whist22Event, 'dealt'>['card']>().toEqualTypeOf<Whist22Card | null>();
  expectTypeOf<Whist22Error['code']>().toEqualTypeOf<
    CoreCode | 'bid-out-of-range' | 'bid-forbidden'
  >();
  expectTypeOf<Extract<Whist22Error, { code: 'bid-out-of-range' }>['details']>().toEqualTypeOf<{
    min: number;
    max: number;
  }>();
});

test('Knock', () => {
  const state = knock.setup({ players: 2, knockLimit: null, sets: 'open', stack: [['TH']] });
  // @ts-expect-error: another game's option
  knock.setup({ players: 2, hook: true });
  // @ts-expect-error: not a tie-break
  knock.setup({ players: 2, tieBreak: 'low-card' });

  knock.reduce(state, { type: 'play', player: 0, cards: ['QC', 'QS'] });
  // @ts-expect-error: the ten is T
  knock.reduce(state, { type: 'play', player: 0, cards: ['10H'] });
  // @ts-expect-error: cards, not card
  knock.reduce(state, { type: 'play', player: 0, card: 'QC' });
  // @ts-expect-error: every action has a player
  knock.reduce(state, { type: 'draw' });

  expectTypeOf<KnockAction['type']>().toEqualTypeOf<'play' | 'draw' | 'pass' | 'knock'>();
  expectTypeOf<KnockView['phase']>().toEqualTypeOf<'playing' | 'over'>();
  expectTypeOf<KnockView['discards']>().toEqualTypeOf<readonly StandardCard[]>();
  expectTypeOf<KnockView['knocker']>().toEqualTypeOf<number | null>();
  expectTypeOf(knock.result(state)?.reason).toEqualTypeOf<
    'went-out' | 'knock' | 'blocked' | 'conceded' | undefined
  >();
  expectTypeOf<KnockEvent['type']>().toEqualTypeOf<
    CoreEvent | 'turnedUp' | 'played' | 'passed' | 'knocked' | 'revealed'
  >();
  expectTypeOf<Of<KnockEvent, 'drew'>['card']>().toEqualTypeOf<StandardCard | null>();
  expectTypeOf<Exclude<KnockError['code'], CoreCode>>().toEqualTypeOf<
    'not-a-set' | 'no-match' | 'must-play' | 'stock-empty' | 'must-draw' | 'knock-not-allowed'
  >();
});

test('Trumps', () => {
  const state = trumps.setup({ players: 2, variant: 3, rounds: 2, nextLeader: 'winner' });
  // @ts-expect-error: not a variant
  trumps.setup({ players: 2, variant: 4 });

  trumps.reduce(state, { type: 'lead', player: 0, card: 1, category: 'beds', direction: 'less' });
  // @ts-expect-error: not a direction
  trumps.reduce(state, { type: 'lead', player: 0, card: 1, category: 'beds', direction: 'most' });
  // @ts-expect-error: a card is its number
  trumps.reduce(state, { type: 'play', player: 0, card: 'Tirol' });

  expectTypeOf<TrumpsAction['type']>().toEqualTypeOf<'lead' | 'play'>();
  expectTypeOf<TrumpsView['phase']>().toEqualTypeOf<'leading' | 'following' | 'over'>();
  expectTypeOf<TrumpsView['options']['variant']>().toEqualTypeOf<1 | 2 | 3>();
  expectTypeOf<TrumpsView['call']>().toEqualTypeOf<{
    readonly category: string;
    readonly direction: 'more' | 'less';
  } | null>();
  expectTypeOf(trumps.result(state)?.reason).toEqualTypeOf<
    'target' | 'most-tricks' | 'tie-break' | 'conceded' | undefined
  >();
  expectTypeOf<TrumpsEvent['type']>().toEqualTypeOf<
    | CoreEvent
    | 'roundStarted'
    | 'called'
    | 'played'
    | 'revealed'
    | 'trickWon'
    | 'scored'
    | 'tieBreakDrawn'
  >();
  expectTypeOf<Exclude<TrumpsError['code'], CoreCode>>().toEqualTypeOf<'direction-not-allowed'>();
});

test("a deck's own keys keep their types", () => {
  const game = createTrumps({
    id: 'dogs',
    author: 'Ann',
    categories: [{ id: 'age', label: 'Age', better: 'less', icon: 'clock' }],
    cards: [{ number: 1, name: 'Rex', picture: 'rex.png', values: { age: null } }],
  });
  expectTypeOf(game.deck.author).toBeString();
  expectTypeOf(game.deck.categories[0].icon).toBeString();
  expectTypeOf(game.deck.cards[0].picture).toBeString();
  // @ts-expect-error: not a direction
  createTrumps({ id: '', categories: [{ id: 'age', label: '', better: 'old' }], cards: [] });
});

test("a view is an ordinary record, as a host's JSON types ask", () => {
  expectTypeOf<KnockView>().toExtend<Record<string, unknown>>();
  expectTypeOf<KnockEvent>().toExtend<Record<string, unknown>>();
});

test('events name only the zones that they can, so a table of places needs no others', () => {
  type Dealt = Of<Whist22Event | KnockEvent | TrumpsEvent, 'dealt' | 'drew'>;
  expectTypeOf<Dealt['from']['zone']>().toEqualTypeOf<'stock'>();
  expectTypeOf<Dealt['to']['zone']>().toEqualTypeOf<'hand'>();
  expectTypeOf<Of<TrumpsEvent, 'played'>['to']['zone']>().toEqualTypeOf<
    'stock' | 'hand' | 'trick' | 'won' | 'tieBreak'
  >();
});
