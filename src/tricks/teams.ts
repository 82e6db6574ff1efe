import { bySeat } from '../base/seats';
import type { AnyOptions, AnyPosition } from '../definition/erased';
import type { PreparedRules } from './prepared-rules';

const DEPENDS_ON_PLAY: unique symbol = Symbol();

/**
 * Each seat's team, if the options alone decide it. Sides that depend on play may last for just one
 * deal, as in Skat, and say nothing of who shares the result of the game.
 */
export function lastingTeams(rules: PreparedRules, options: AnyOptions): number[] | undefined {
  const onlyOptions = new Proxy({} as AnyPosition, {
    get(_, key) {
      if (key !== 'options') throw DEPENDS_ON_PLAY;
      return options;
    },
  });
  try {
    return bySeat(options.players, (seat) => rules.teamOf(onlyOptions, seat));
  } catch {
    return undefined;
  }
}
