import { refuseRules } from '../base/fail';

/** Every integer from `min` to `max`. */
export interface Range {
  readonly kind: 'range';
  readonly min: number;
  readonly max: number;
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

/** The choice of any integer from `min` to `max`, however many that is. None if `max` is lower. */
export function range(min: number, max: number): Range {
  if (!(max - min < Number.POSITIVE_INFINITY)) refuseRules('range', 'needs two finite numbers');
  // Half a pot need not be whole. Adding 0 turns -0, which JSON lacks, into 0.
  return { kind: 'range', min: Math.ceil(min) + 0, max: Math.floor(max) + 0 };
}

/** The choice of `min` to `max` (default: `min`) of the items. The order sent does not count. */
export function subsets<Item>(
  items: readonly Item[],
  min: number,
  max: number = min,
): Subsets<Item> {
  return { kind: 'subsets', items, min, max: Math.min(max, items.length) };
}
