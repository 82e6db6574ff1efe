import { thaw } from '../base/json';
import { withLazyLists } from '../base/lazy-list';
import type { Stream } from '../base/random';
import type { AnyAction, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { auditView, readView, requireActions } from '../validation/read-view';
import { type Bot, decisionStreams, optionalActions } from './bot';
import { Budget } from './budget';
import { Candidate } from './candidate';
import { pickAt } from './levels';
import { Opinion } from './opinion';
import { Playouts } from './playouts';
import { drawBy, oddsOf } from './policy/odds';
import { type SearchScope, search } from './search';
import { limitsFor, readSettings, type SearchSettings } from './search-settings';
import { tables } from './tables';

/** What the search made of one legal action. */
export interface Analysis<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  /** Its mean reward: the share of the win, unless the game's hints give another measure. */
  readonly value: number;
  /** The playouts that `value` was measured in: at least one. */
  readonly visits: number;
}

/** A bot that can also give hints. */
export interface SearchBot<T extends GameTypes = GameTypes> extends Bot<T> {
  /** Every legal action, best first at any level. Throws `no-legal-action` if there is none. */
  analyse(view: T['view']): Analysis<T>[];
  /** An optional action that does better in the search than letting play go on, if there is one. */
  consider(view: T['view']): T['action'] | undefined;
}

/** `undefined` stands for declining to act. */
type Actions = readonly (AnyAction | undefined)[];

/** A longer list, such as a score sheet, is copied for a playout only as far as the rules read it. */
const MAX_COPIED_VALUES = 3_200;

/** A view that is known to add up, as a copy: rules read frozen lists several times slower. */
function plainView(engine: Engine, view: AnyView): AnyView {
  return thaw(auditView(engine, view));
}

/** A bot that plays each action out in deals sampled from its view, guided by hints or a policy. */
export function searchBot<T extends GameTypes>(
  game: Game<T>,
  settings: SearchSettings = {},
): SearchBot<T> {
  const engine = engineOf(game);
  const { seed, level, play, policy, ...thinking } = readSettings(engine, settings);
  const streamFor = decisionStreams(seed);
  const tableFor = tables(engine, policy);

  /** Searches, and hands the ranking to `finish`. */
  function searchAmong<Answer>(
    given: AnyView,
    actions: Actions,
    scope: SearchScope,
    finish: (ranked: readonly Candidate[], random: Stream) => Answer,
  ): Answer {
    return withLazyLists(MAX_COPIED_VALUES, (copy) => {
      const view = plainView(engine, given);
      const { adviser, goal } = tableFor(view);
      const budget = new Budget(limitsFor(thinking, adviser !== undefined));
      const random = streamFor(given);
      const playouts = new Playouts(engine, view, { goal: goal(), adviser, random, copy });
      // The first of equals wins: that is to decline, or else an action by lot.
      const order = random.shuffle(actions.filter(Boolean));
      if (order.length < actions.length) order.unshift(undefined);
      const ratings = adviser?.rate(view, order);
      // An optional action, such as a challenge, often answers a bluff.
      const isAmongBluffs = engine.secrets.length > 0 || optionalActions(engine, view).length > 0;
      const opinion = adviser && new Opinion(isAmongBluffs);
      const candidates = order.map((action, at) => new Candidate(action, ratings?.[at], opinion));
      return finish(search(candidates, playouts, budget, { ...scope, opinion }), random);
    });
  }

  function decide(view: AnyView, actions: Actions): T['action'] | undefined {
    const { adviser } = tableFor(view);
    if (actions.length === 1) return actions[0];
    if (adviser && play !== 'search') {
      const ratings = adviser.rate(plainView(engine, view), actions);
      return actions[
        play === 'best' ? ratings.indexOf(0) : drawBy(oddsOf(ratings), streamFor(view))
      ];
    }
    // A beginner does not know which actions are worth a look.
    const scope = { measuresAll: false, shortlists: level === 'hard' };
    return searchAmong(
      view,
      actions,
      scope,
      (ranked, random) => pickAt(level, ranked, random).action,
    );
  }

  return {
    choose(given: T['view']): T['action'] {
      const view = readView(engine, given);
      return decide(view, requireActions(view.legalActions)) as T['action'];
    },
    consider(given: T['view']): T['action'] | undefined {
      const view = readView(engine, given);
      return decide(view, [undefined, ...optionalActions(engine, view)]);
    },
    analyse(given: T['view']): Analysis<T>[] {
      const view = readView(engine, given);
      const scope = { measuresAll: true, shortlists: true };
      return searchAmong(view, requireActions(view.legalActions), scope, (ranked) =>
        ranked.map(({ action, value, visits }) => ({
          action: action as T['action'],
          value,
          visits,
        })),
      );
    },
  };
}
