import * as z from 'zod/mini';
import { mistyped, type WordedFault } from './faults';
import { SEAT } from './zod-tree';

/** The schema of an integer from 0. */
export const countSchema: z.ZodMiniNumber<number> = z.int().check(z.gte(0));

/** The zod schema of a seat number. */
export const seatSchema: z.ZodMiniNumber<number> = Object.assign(z.int().check(z.gte(0)), {
  [SEAT]: true,
});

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
  const rule = `must be an integer from ${min} to ${max} ${because}${mistyped(value)}`;
  return { field, problem: 'invalid', min, max, rule };
}

/** For `settleOptions`: the fault of a `firstPlayer` who is not at the table. */
export function checkFirstPlayer(options: {
  readonly players: number;
  readonly firstPlayer: number;
}): WordedFault | undefined {
  const { players, firstPlayer } = options;
  return outsideRange('firstPlayer', firstPlayer, [0, players - 1], `with ${players} players`);
}
