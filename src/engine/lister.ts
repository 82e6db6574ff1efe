// Listing legal actions: all of a type if they are few, however many choices they hide among.
import { range } from '../definition/choices';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { countOf, distinct, evenlySpaced, isList, someValuesOf, valuesOf } from './choices';
import type { ActionType, Engine } from './engine';
import { SAMPLE_SIZE, SEARCH_LIMIT, type Search, SHORT_SEARCH, someCandidate } from './search';

/** The most actions of one type that ranges and subsets may put in a list. */
const MAX_LISTED = 1_000;
/** A sample of a type's actions tries at most this many. */
const MAX_SAMPLED = 20_000;
/** Several ranges multiply, so a sample takes ever fewer values of each until it is small enough. */
const SAMPLE_SIZES = [SAMPLE_SIZE, 24, 6, 2];
/** A sample with fewer legal actions than this is topped up from a search. */
const FEW = 16;

/** Which values of a range or subsets a pass tries: a sample of that size, or all. */
type Breadth = number | 'all' | 'all-if-feasible';

export class Lister implements Search {
  readonly actions: AnyAction[];
  /** True if the actions are only some of the legal ones. */
  more: boolean;
  /** True if a search for a few legal actions reached its limit, and so may have missed some. */
  gaveUp: boolean;
  private readonly state: AnyPosition;
  private readonly player: number;
  private readonly hasCopies: boolean;
  // The pass that is under way.
  private type: ActionType;
  private breadth: Breadth;
  private start: number;
  private triesLeft: number;
  /** Whether it has met a range or subsets. Until then there is no limit. */
  private limited: boolean;

  constructor({ deck, actionTypes }: Engine, state: AnyPosition, player: number) {
    this.actions = [];
    this.more = false;
    this.gaveUp = false;
    this.state = state;
    this.player = player;
    this.hasCopies = deck.kinds.length < deck.cards.length;
    this.type = actionTypes[0];
    this.breadth = 'all';
    this.start = 0;
    this.triesLeft = 0;
    this.limited = false;
  }

  /** Adds the legal actions of a type that is open. */
  list(type: ActionType): void {
    const { actions } = this;
    this.type = type.narrowed ?? type;
    this.start = actions.length;
    if (this.pass('all-if-feasible')) return;
    let searched = actions.splice(this.start);
    const sample = this.sample();
    if (sample.length >= FEW) {
      this.more = true;
      actions.push(...sample);
      return;
    }
    if (searched.length <= MAX_LISTED) {
      if (this.pass('all')) return;
      searched = actions.splice(this.start);
      this.gaveUp ||= searched.length <= MAX_LISTED;
    }
    if (searched.length > MAX_LISTED) {
      searched = evenlySpaced(range(0, MAX_LISTED), SAMPLE_SIZE).map((at) => searched[at]);
    }
    this.more = true;
    actions.push(...(distinct([...searched, ...sample]) as AnyAction[]));
  }

  narrow(choices: AnyChoices): Iterable<unknown> {
    if (isList(choices)) return this.hasCopies ? distinct(choices) : choices;
    const { breadth, type } = this;
    this.limited = true;
    if (typeof breadth === 'number') return someValuesOf(choices, breadth);
    const allAreLegal = type.refuse === undefined && type.fields.length === 1;
    const feasible = countOf(choices) <= (allAreLegal ? MAX_LISTED : SEARCH_LIMIT);
    if (!feasible) this.triesLeft = breadth === 'all' ? Math.min(this.triesLeft, SHORT_SEARCH) : 0;
    return valuesOf(choices);
  }

  /** True to break off the pass. */
  found(action?: AnyAction): boolean {
    const { actions, limited } = this;
    if (limited && --this.triesLeft < 0) return true;
    if (action && !this.type.refuse?.(this.state, action)) actions.push(action);
    return limited && actions.length - this.start > MAX_LISTED;
  }

  /** Adds the legal actions that it meets. False if it was broken off. */
  private pass(breadth: Breadth): boolean {
    this.breadth = breadth;
    this.triesLeft = typeof breadth === 'number' ? MAX_SAMPLED : SEARCH_LIMIT;
    this.limited = false;
    return !someCandidate(this.type, this.state, this.player, this);
  }

  private sample(): AnyAction[] {
    let sample: AnyAction[] = [];
    for (const size of SAMPLE_SIZES) {
      const finished = this.pass(size);
      sample = this.actions.splice(this.start);
      if (finished) break;
    }
    return sample;
  }
}
