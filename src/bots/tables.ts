// What a bot works out once for a table's options, and keeps while it plays by them.
import { isEqual, isObject, thaw } from '../base/json';
import type { AnyOptions, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { Goal } from './goal';
import { Adviser, checkOptions, type LoadedPolicy, loadPolicy } from './policy/adviser';

export interface BotTable {
  readonly options: AnyOptions;
  readonly adviser: Adviser | undefined;
  /** Made only when a search needs it. */
  goal(): Goal;
}

/** The game's author answers for the options. A house rule that keeps the hints does without it. */
function policyInHints(engine: Engine, options: AnyOptions): LoadedPolicy | undefined {
  const policy = engine.hints?.trained?.(options);
  const isOtherGames =
    isObject(policy) && typeof policy.game === 'string' && policy.game !== engine.schema.id;
  return policy === undefined || isOtherGames
    ? undefined
    : loadPolicy(engine, policy, 'hints.trained');
}

function prepareTable(
  engine: Engine,
  options: AnyOptions,
  given: LoadedPolicy | undefined,
): BotTable {
  if (given) checkOptions(given, options);
  const policy = given ?? policyInHints(engine, options);
  let goal: Goal | undefined;
  return {
    options,
    adviser: policy && new Adviser(engine, options, policy),
    goal() {
      goal ??= new Goal(engine, options, policy?.stakes);
      return goal;
    },
  };
}

export function tables(
  engine: Engine,
  policy: LoadedPolicy | undefined,
): (view: AnyView) => BotTable {
  let latest: BotTable | undefined;
  return ({ options }) => {
    if (!latest || !isEqual(latest.options, options))
      latest = prepareTable(engine, thaw(options), policy);
    return latest;
  };
}
