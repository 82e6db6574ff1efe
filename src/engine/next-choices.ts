// Building an action click by click. A value is offered only if it is known to lead to a legal action.
import { type JsonObject, thaw } from '../base/json';
import { type Range, type Subsets, subsets } from '../definition/choices';
import type { NextChoice } from '../definition/common';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { accept, boundsOf, distinct, isList, keyOf, less, NO_VALUE } from './choices';
import type { ActionType, Engine } from './engine';
import { Finder } from './finder';
import { openTypes } from './legality';
import { acceptUnordered, sortLists } from './unordered';

export interface WaysOn {
  readonly next: NextChoice[];
  /** True if a search reached its limit, so that some ways may be missing. */
  readonly gaveUp: boolean;
}

/** The field that is being chosen. */
interface Field {
  readonly finder: Finder;
  /** Whether its list, if it is one, may be built in any order. */
  readonly anyOrder: boolean;
  /** A key for an item of its list. Two items that count as the same have equal keys. */
  itemKey(item: unknown): unknown;
  leadsOn(value: unknown): boolean;
}

/** The items that may be added to `start`, where each choice is a whole list. */
function nextInLists(field: Field, lists: readonly unknown[], start: unknown[]): unknown[] {
  const { anyOrder, itemKey } = field;
  const offered = new Map<unknown, unknown>();
  for (const list of lists) {
    if (!Array.isArray(list)) continue;
    const rest = anyOrder ? less(list, start, itemKey) : list.slice(start.length);
    const fits = anyOrder || start.every((item, at) => itemKey(item) === itemKey(list[at]));
    if (!fits || rest.length + start.length !== list.length) continue;
    const items = (anyOrder ? rest : rest.slice(0, 1)).filter((it) => !offered.has(itemKey(it)));
    if (items.length === 0 || !field.leadsOn(list)) continue;
    for (const item of items) offered.set(itemKey(item), item);
  }
  return [...offered.values()];
}

/** The items that may be added to `start`, found in one pass over the subsets that hold it. */
function nextInSubsets(field: Field, choices: Subsets<unknown>, start: unknown[]): unknown[] {
  const { items, min, max } = choices;
  const left = less(items, start, field.itemKey);
  const taken = less(items, left);
  if (taken.length < start.length || start.length >= max) return [];
  const unproven = new Set(left.map(keyOf));
  const rests = subsets(left, Math.max(1, min - start.length), max - start.length);
  for (const rest of field.finder.valuesToTry(rests) as Iterable<unknown[]>) {
    if (unproven.size === 0 || !field.finder.mayGoOn()) break;
    if (!rest.some((item) => unproven.has(keyOf(item)))) field.finder.skip();
    else if (field.leadsOn(taken.length > 0 ? accept(choices, [...taken, ...rest]) : rest)) {
      for (const item of rest) unproven.delete(keyOf(item));
    }
  }
  return distinct(left).filter((item) => !unproven.has(keyOf(item)));
}

/** The values of a range that lead on, gathered into unbroken runs. */
function nextInRange(field: Field, choices: Range): Range[] {
  const legal: number[] = [];
  for (const value of field.finder.valuesToTry(choices)) {
    if (!field.finder.mayGoOn()) break;
    if (field.leadsOn(value)) legal.push(value as number);
  }
  const runs: { -readonly [Key in keyof Range]: Range[Key] }[] = [];
  for (const value of Float64Array.from(legal).sort()) {
    const run = runs.at(-1);
    if (run && value <= run.max + run.step) run.max = value;
    else runs.push({ ...choices, min: value, max: value });
  }
  return runs;
}

/** The values that a field may be set to, or that may be added to its list. */
function nextValues(field: Field, choices: AnyChoices, value: unknown): unknown[] {
  const start = value === undefined ? [] : value;
  if (!Array.isArray(start)) return [];
  if (!isList(choices)) return choices.kind === 'range' ? [] : nextInSubsets(field, choices, start);
  if (choices.some(Array.isArray)) return nextInLists(field, choices, start);
  if (value !== undefined) return [];
  return distinct(choices).filter((choice) => choice !== undefined && field.leadsOn(choice));
}

function nextFields(
  engine: Engine,
  type: ActionType,
  state: AnyPosition,
  player: number,
  given: JsonObject,
): WaysOn {
  const { deck } = engine;
  const next: NextChoice[] = [];
  let gaveUp = false;
  const chosen: AnyAction = { type: type.type, player };
  const before: unknown[] = [];
  for (const [index, name] of type.fields.entries()) {
    const choices = type.choices[index](state, player, chosen);
    const unordered = type.unordered[index];
    const finder = new Finder(engine, type, state, player, given);
    const field: Field = {
      finder,
      anyOrder: unordered === 'everywhere',
      itemKey: (item) => keyOf(sortLists(deck, item, unordered && 'everywhere')),
      leadsOn: (value) => finder.leadsOn([...before, value]),
    };
    if (given[name] === undefined && !isList(choices) && choices.kind === 'range') {
      const allAreLegal = !type.refuse && index === type.fields.length - 1;
      const runs = allAreLegal ? [choices] : nextInRange(field, choices);
      for (const run of runs) if (run.min <= run.max) next.push({ field: name, ...boundsOf(run) });
    } else {
      const values = nextValues(field, choices, given[name]);
      if (values.length > 0) next.push({ field: name, values: thaw(values) });
    }
    gaveUp ||= finder.gaveUp;

    const settled = acceptUnordered(deck, choices, given[name], unordered);
    if (settled === NO_VALUE) break;
    chosen[name] = settled;
    before.push(settled);
  }
  return { next, gaveUp };
}

/** The ways to go on from a partial action, each of which leads to a legal one. */
export function waysOn(
  engine: Engine,
  state: AnyPosition,
  player: number,
  partial: JsonObject,
): WaysOn {
  const { type: name, ...given } = partial;
  const open = openTypes(engine, state, player);
  const fields = Object.keys(given);
  if (name === undefined && fields.length === 0) {
    const finders = open.map((type) => new Finder(engine, type, state, player, given));
    const values = open.filter((_, at) => finders[at].leadsOn([])).map(({ type }) => type);
    const next = values.length > 0 ? [{ field: 'type', values }] : [];
    return { next, gaveUp: finders.some(({ gaveUp }) => gaveUp) };
  }
  const type = open.find((other) => other.type === name);
  const known = type && fields.every((field) => type.fields.includes(field));
  return known ? nextFields(engine, type, state, player, given) : { next: [], gaveUp: false };
}
