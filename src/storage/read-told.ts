// Reading what a stored state says that its viewers were told.
import * as z from 'zod/mini';
import { inconsistent } from '../base/faults';
import { countSchema } from '../base/ranges';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { areFactsTrue, reviveTold, wasToldTruly } from '../validation/told-facts';
import type { Told } from '../views/told';
import { parse, refuse } from './read-position';

const positive = countSchema.check(z.gte(1));
const packedFacts = z.strictObject({
  place: z.looseObject({ zone: z.string() }),
  viewers: positive,
  sets: z.array(countSchema),
  counts: z.array(positive),
  positions: z.array(z.array(countSchema)),
});
const toldSchema = z.object({ told: z._default(z.array(packedFacts), []) });

/** What viewers were told. After a migration, the facts of a pile are dropped if any is false. */
export function readTold(
  engine: Engine,
  position: AnyPosition,
  stored: unknown,
  migrated: boolean,
): Told | undefined {
  const given = reviveTold(
    engine.layoutFor(position.options),
    parse(toldSchema, { told: stored }).told,
  );
  const told = migrated ? given.filter((facts) => areFactsTrue(engine, position, facts)) : given;
  if (!wasToldTruly(engine, position, told))
    refuse(inconsistent('told', 'does not agree with the cards'));
  return told.length > 0 ? told : undefined;
}
