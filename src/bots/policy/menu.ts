// A policy rates its actions one by one, so where there are very many it is given a selection.
import type { Random } from '../../base/random';
import type { Card } from '../../cards/cards';
import type { Deck } from '../../cards/deck';
import type { Range, Subsets } from '../../definition/choices';
import type { AnyAction, AnyChoices, AnyPosition } from '../../definition/erased';
import { accept, countOf, distinct, isList, pickFrom, valuesOf } from '../../engine/choices';
import type { ActionType, Engine } from '../../engine/engine';
import { listActions, openTypes } from '../../engine/legality';
import { type Search, someCandidate } from '../../engine/search';
import type { CardTraits } from './card-traits';
import { bandOf } from './keys';

/** Of one type: the first few actions are always kept, and the rest drawn by lot. */
const KEPT = { first: 16, all: 48 };
const SUBSETS = { whole: 36, drawn: 16, refusable: 2_000 };
/** The listing of one type stops after so many candidates. */
const MAX_TRIED = 4_000;

/** The first value of each band above the least, and the most. */
function steppedValues(values: Iterable<number>, least: number, most: number): number[] {
  const stepped: number[] = [];
  let band = -1;
  for (const value of values) {
    if (bandOf(value - least) > band || value === most) stepped.push(value);
    band = bandOf(value - least);
  }
  return stepped;
}

function* risingSteps({ min, max, step }: Range): Generator<number> {
  for (let steps = 0; min + steps * step < max; steps += 1 + Math.floor(steps / 8)) {
    yield min + steps * step;
  }
  if (min <= max) yield max;
}

/** Leaves out amounts that are close to a lower one, which a policy is not trained to tell apart. */
export function withoutCloseAmounts<Action extends AnyAction | undefined>(
  actions: readonly Action[],
): readonly Action[] {
  const amounts = new Map<string, Set<number>>();
  const numbersIn = (action: Action): [string, number][] =>
    Object.entries(action ?? {}).flatMap(([field, value]): [string, number][] =>
      typeof value === 'number' && !/cards?$/i.test(field)
        ? [[`${action?.type} ${field}`, value]]
        : [],
    );
  if (actions.length <= KEPT.first) return actions;
  for (const [field, value] of actions.flatMap(numbersIn)) {
    amounts.set(field, (amounts.get(field) ?? new Set<number>()).add(value));
  }
  for (const [field, values] of amounts) {
    const sorted = [...values].sort((a, b) => a - b);
    if (sorted.length <= KEPT.first) continue;
    amounts.set(field, new Set(steppedValues(sorted, sorted[0], sorted[sorted.length - 1])));
  }
  const kept = actions.filter((action) =>
    numbersIn(action).every(([field, value]) => amounts.get(field)?.has(value)),
  );
  return kept.length > 0 ? kept : actions;
}

export class Menu implements Search {
  /** How many candidates have been looked at, in all. */
  tried = 0;
  private readonly engine: Engine;
  private readonly deck: Deck;
  private readonly traits: CardTraits;
  private type: ActionType;
  private state: AnyPosition | undefined;
  private random: Random | undefined;
  private legal: AnyAction[] = [];
  private triedBefore = 0;

  constructor(engine: Engine, traits: CardTraits) {
    this.engine = engine;
    this.deck = engine.deck;
    this.traits = traits;
    this.type = engine.actionTypes[0];
  }

  /** Some of the player's legal actions. An awaited player is given one at least, if they have any. */
  list(state: AnyPosition, player: number, isAwaited: boolean, random: Random): AnyAction[] {
    this.state = state;
    this.random = random;
    let actions: AnyAction[] = [];
    for (const type of openTypes(this.engine, state, player)) {
      this.type = type.narrowed ?? type;
      this.legal = [];
      this.triedBefore = this.tried;
      someCandidate(this.type, state, player, this);
      actions = actions.length > 0 ? actions.concat(this.some(this.legal)) : this.some(this.legal);
    }
    if (actions.length > 0 || !isAwaited) return actions;
    return this.some(listActions(this.engine, state, player).actions);
  }

  narrow(choices: AnyChoices): Iterable<unknown> {
    if (isList(choices)) return this.traits.hasCopies ? distinct(choices) : choices;
    if (choices.kind === 'range') {
      if (countOf(choices) <= KEPT.first) return valuesOf(choices);
      return steppedValues(risingSteps(choices), choices.min, choices.max);
    }
    const limit = this.type.refuse ? SUBSETS.refusable : SUBSETS.whole;
    return countOf(choices) <= limit ? valuesOf(choices) : this.likelySubsets(choices);
  }

  found(action?: AnyAction): boolean {
    if (action && !this.type.refuse?.(this.state as AnyPosition, action)) this.legal.push(action);
    return ++this.tried - this.triedBefore > MAX_TRIED;
  }

  private some(actions: AnyAction[]): AnyAction[] {
    if (actions.length <= KEPT.all) return actions;
    const rest = (this.random as Random).shuffle(actions.slice(KEPT.first));
    return actions.slice(0, KEPT.first).concat(rest.slice(0, KEPT.all - KEPT.first));
  }

  /** Single cards, sets and runs, which chance would seldom hit on, and some others by lot. */
  private likelySubsets(choices: Subsets<unknown>): unknown[] {
    const { items, min, max } = choices;
    const subsets: unknown[] = min <= 0 ? [[]] : [];
    if (min <= 1)
      for (const item of this.traits.hasCopies ? distinct(items) : items) subsets.push([item]);
    if (min !== max || this.type.refuse) {
      for (const group of this.groupsAmong(items)) {
        if (group.length >= min && group.length <= max) subsets.push(accept(choices, group));
      }
    }
    const drawn = min === max ? SUBSETS.drawn : SUBSETS.drawn / 4;
    for (let count = 0; count < drawn; count++)
      subsets.push(pickFrom(choices, this.random as Random));
    return subsets;
  }

  /** Every set of one rank, and every run of three or more in a suit. */
  private groupsAmong(items: readonly unknown[]): Card[][] {
    const { deck, traits } = this;
    const cards = items.filter((item) => deck.has(item as Card)) as Card[];
    const places = new Set(cards.map((card) => deck.placeOf(card)));
    const byRank = new Map<number, Card[]>();
    const groups: Card[][] = [];
    for (const card of cards) {
      const rank = traits.rank[deck.placeOf(card)];
      const set = [...(byRank.get(rank) ?? []), card];
      byRank.set(rank, set);
      if (set.length > 1) groups.push(set);
    }
    for (const first of places) {
      const run = [deck.kinds[first]];
      let next = traits.neighbour(first, 1);
      for (; places.has(next) && next !== first; next = traits.neighbour(next, 1)) {
        if (run.push(deck.kinds[next]) >= 3) groups.push([...run]);
      }
    }
    return groups;
  }
}
