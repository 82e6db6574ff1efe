import * as z from 'zod/mini';
import type { WordedFault } from './faults';

/** The schema of an integer from 0. */
export const countSchema: z.ZodMiniNumber<number> = z.int().check(z.gte(0));

/** The schema of an integer between two bounds. */
export function integerFrom(min: number, max: number): z.ZodMiniNumber<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

/** The fault of a value that is not an integer within bounds that depend on other values. */
export function outsideRange(
  field: string,
  value: unknown,
  [min, max]: readonly [number, number],
  because: string,
): WordedFault | undefined {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return undefined;
  const rule = `must be an integer from ${min} to ${max} ${because}`;
  return { field, problem: 'invalid', min, max, rule };
}
