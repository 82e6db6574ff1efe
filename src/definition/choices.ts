import { refuseRules } from '../base/fail';

/** The integers `min`, `min + step` and so on, of which `max` is the last. */
export interface Range {
  readonly kind: 'range';
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** Every way to take from `min` to `max` of the items. */
export interface Subsets<Item> {
  readonly kind: 'subsets';
  readonly items: readonly Item[];
  readonly min: number;
  readonly max: number;
}

/** The values that one field of an action may take. */
export type Choices<Value> =
  | readonly Value[]
  | (number extends Value ? Range : never)
  | (Value extends readonly (infer Item)[] ? Subsets<Item> : never);

/**
 * The choice of any integer from `min` to `max`, however many that is, counting up from `min` in
 * steps of `step` (default: 1). There is none if `max` is lower than `min`.
 */
export function range(min: number, max: number, step = 1): Range {
  if (!(max - min < Number.POSITIVE_INFINITY)) refuseRules('range', 'needs two finite numbers');
  if (!Number.isInteger(step) || step < 1) {
    refuseRules('range', 'needs a step that is an integer of at least 1');
  }
  // Half a pot need not be whole. Adding 0 turns -0, which JSON lacks, into 0.
  const first = Math.ceil(min) + 0;
  const end = Math.floor(max) + 0;
  const last = step === 1 || end < first ? end : end - ((end - first) % step);
  return { kind: 'range', min: first, max: last, step };
}

/** The choice of `min` to `max` (default: `min`) of the items. The order sent does not count. */
export function subsets<Item>(
  items: readonly Item[],
  min: number,
  max: number = min,
): Subsets<Item> {
  return { kind: 'subsets', items, min, max: Math.min(max, items.length) };
}
