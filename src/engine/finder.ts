// Finding out whether the first fields of an action lead on to a legal one.
import type { JsonObject } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { countOf, isList, NO_VALUE, someValuesOf, valuesOf } from './choices';
import type { ActionType, Engine } from './engine';
import { SAMPLE_SIZE, SEARCH_LIMIT, type Search, SHORT_SEARCH, someCandidate } from './search';
import { acceptUnordered } from './unordered';

function* sampleThenAll(choices: AnyChoices): Generator<unknown> {
  yield* someValuesOf(choices, SAMPLE_SIZE);
  yield* valuesOf(choices);
}

/** Answers many such questions about one type of action, within one search limit. */
export class Finder implements Search {
  /** True once the limit has been reached, so that a "no" may be wrong. */
  gaveUp = false;
  private tried = 0;
  private limit = SEARCH_LIMIT;
  private triedBefore = 0;
  private legal = false;
  private readonly engine: Engine;
  private readonly type: ActionType;
  private readonly state: AnyPosition;
  private readonly player: number;
  private readonly given: JsonObject;

  /** Fields that are `given` keep their values. */
  constructor(
    engine: Engine,
    type: ActionType,
    state: AnyPosition,
    player: number,
    given: JsonObject,
  ) {
    this.engine = engine;
    this.type = type;
    this.state = state;
    this.player = player;
    this.given = given;
  }

  /** Whether some legal action has these values for its first fields. */
  leadsOn(values: unknown[]): boolean {
    this.legal = false;
    this.triedBefore = this.tried;
    someCandidate(this.type, this.state, this.player, this, values, values.length);
    return this.legal;
  }

  /** Every value. If a search could not reach them all, a sample of the whole comes first. */
  valuesToTry(choices: AnyChoices): Iterable<unknown> {
    if (isList(choices) || countOf(choices) <= SEARCH_LIMIT) return valuesOf(choices);
    this.limit = SAMPLE_SIZE + SHORT_SEARCH;
    return sampleThenAll(choices);
  }

  /** Counts a candidate that needed no test. */
  skip(): void {
    this.tried++;
  }

  /** Whether the limit allows one more candidate. */
  mayGoOn(): boolean {
    this.gaveUp ||= this.tried >= this.limit;
    return !this.gaveUp;
  }

  narrow(choices: AnyChoices, field: string): Iterable<unknown> {
    const { engine, type, given } = this;
    if (given[field] === undefined) return this.valuesToTry(choices);
    const unordered = type.unordered[type.fields.indexOf(field)];
    const value = acceptUnordered(engine.deck, choices, given[field], unordered);
    return value === NO_VALUE ? [] : [value];
  }

  found(action?: AnyAction): boolean {
    // Past the limit, each question may still try a sample.
    if (this.tried++ >= Math.max(this.limit, this.triedBefore + SAMPLE_SIZE)) {
      this.gaveUp = true;
      return true;
    }
    this.legal = action !== undefined && !this.type.refuse?.(this.state, action);
    return this.legal;
  }
}
