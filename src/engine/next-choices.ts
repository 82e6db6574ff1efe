// Building an action click by click.
import { isEqual, type JsonObject, thaw } from '../base/json';
import { type Range, subsets } from '../definition/choices';
import type { NextChoice } from '../definition/common';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { accept, distinct, isList, less, NO_VALUE, spreadOfRange } from './choices';
import type { ActionType, Engine } from './engine';
import { openTypes } from './legality';
import { findLegal, type Limits, likelyValues, PROBES } from './search';

function exactly(value: unknown): Limits[string] {
  return (choices) => [accept(choices, value)].filter((it) => it !== NO_VALUE);
}

/** The rest of a listed choice that begins with `start`, or has its items if order does not count. */
function restOf(
  choice: unknown,
  start: readonly unknown[],
  unordered: boolean,
): unknown[] | undefined {
  if (!Array.isArray(choice)) return undefined;
  const rest = unordered ? less(choice, start) : choice.slice(start.length);
  const fits = unordered || isEqual(choice.slice(0, start.length), start);
  return fits && rest.length + start.length === choice.length ? rest : undefined;
}

function beginningWith(start: readonly unknown[], unordered: boolean): Limits[string] {
  return function* (choices) {
    if (isList(choices)) yield* choices.filter((choice) => restOf(choice, start, unordered));
    else if (choices.kind === 'subsets') {
      const { items, min, max } = choices;
      const left = less(items, start);
      if (left.length + start.length > items.length || start.length > max) return;
      const rests = subsets(left, Math.max(0, min - start.length), max - start.length);
      for (const rest of likelyValues(rests)) yield accept(choices, [...start, ...(rest as [])]);
    }
  };
}

/** What could come next in a list, or `undefined` if the choices are not lists. */
function itemsAfter(
  choices: AnyChoices,
  start: unknown[],
  unordered: boolean,
): unknown[] | undefined {
  if (!isList(choices)) return choices.kind === 'subsets' ? less(choices.items, start) : undefined;
  if (!choices.some(Array.isArray)) return undefined;
  return choices.flatMap(
    (choice) => restOf(choice, start, unordered)?.slice(0, unordered ? undefined : 1) ?? [],
  );
}

/** The stretches of a range in which `holds` is true. */
function runsOf(range: Range, holds: (value: number) => boolean): { min: number; max: number }[] {
  const runs: { min: number; max: number }[] = [];
  let last: number | undefined;
  let held = false;
  for (const probe of spreadOfRange(range, PROBES)) {
    const now = holds(probe);
    let [below, above] = [last ?? probe, probe];
    while (now !== held && above - below > 1) {
      const middle = below + Math.floor((above - below) / 2);
      if (holds(middle) === now) above = middle;
      else below = middle;
    }
    if (now && !held) runs.push({ min: above, max: probe });
    else if (held) runs[runs.length - 1].max = now ? probe : below;
    [last, held] = [probe, now];
  }
  return runs;
}

function nextFields(
  type: ActionType,
  state: AnyPosition,
  player: number,
  given: JsonObject,
): NextChoice[] {
  const next: NextChoice[] = [];
  const limits: Limits = {};
  for (const field in given) limits[field] = exactly(given[field]);
  const chosen: AnyAction = { type: type.type, player };
  for (const [index, field] of type.fields.entries()) {
    const choices = type.choices[index](state, player, chosen);
    const value = given[field];
    const works = (limit: Limits[string]): boolean =>
      findLegal(type, state, player, { ...limits, [field]: limit }) !== undefined;
    const unordered = field === 'cards' && type.unordered === true;
    const start = value === undefined ? [] : value;
    const items = Array.isArray(start) && itemsAfter(choices, start, unordered);
    let values: unknown[] = [];
    if (items) {
      values = distinct(items).filter((item) => works(beginningWith([...start, item], unordered)));
    } else if (value === undefined && isList(choices)) {
      values = distinct(choices).filter((it) => it !== undefined && works(exactly(it)));
    } else if (value === undefined) {
      const runs = runsOf(choices as Range, (number) => works(exactly(number)));
      next.push(...runs.map((run) => ({ field, ...run })));
    }
    if (values.length > 0) next.push({ field, values: thaw(values) });

    const sorted =
      unordered &&
      Array.isArray(value) &&
      isList(choices) &&
      choices.find((choice) => restOf(choice, value, true)?.length === 0);
    const settled = sorted || accept(choices, value);
    if (settled === NO_VALUE) break;
    chosen[field] = settled;
    limits[field] = exactly(settled);
  }
  return next;
}

/** The ways to go on from a partial action, each of which leads to a legal one. */
export function waysOn(
  engine: Engine,
  state: AnyPosition,
  player: number,
  partial: JsonObject,
): NextChoice[] {
  const { type: name, ...given } = partial;
  const open = openTypes(engine, state, player);
  const fields = Object.keys(given);
  if (name === undefined && fields.length === 0) {
    const values = open.filter((type) => findLegal(type, state, player)).map(({ type }) => type);
    return values.length > 0 ? [{ field: 'type', values }] : [];
  }
  const type = open.find((other) => other.type === name);
  if (!type || !fields.every((field) => type.fields.includes(field))) return [];
  return nextFields(type, state, player, given);
}
