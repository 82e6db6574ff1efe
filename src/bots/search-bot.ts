import * as z from 'zod/mini';
import { readArguments } from '../base/input';
import { isEqual, thaw } from '../base/json';
import { seedSchema } from '../base/keys';
import { withLazyLists } from '../base/lazy-list';
import type { Stream } from '../base/random';
import { integerFrom } from '../base/ranges';
import type { AnyAction, AnyOptions, AnyView } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { auditView, readView, requireActions } from '../validation/read-view';
import { type Bot, type BotSettings, decisionStreams, optionalActions } from './bot';
import { Budget } from './budget';
import { Candidate } from './candidate';
import { Goal } from './goal';
import { LEVELS, pickAt } from './levels';
import { Playouts } from './playouts';
import { type SearchScope, search } from './search';

/** What `searchBot` takes. */
export interface SearchSettings extends BotSettings {
  /** Below 'hard', the default, the bot often overlooks its best actions, but never blunders. */
  readonly level?: 'easy' | 'medium' | 'hard' | undefined;
  /** Playouts for each decision: 1 to 10,000,000. Default: 1,000, or with `ms` as many as fit. */
  readonly iterations?: number | undefined;
  /** Thinks for this many milliseconds, so that a decision depends on the clock. Default: none. */
  readonly ms?: number | undefined;
}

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

const DEFAULT_ITERATIONS = 1_000;
const MAX_ITERATIONS = 10_000_000;
/** A longer list, such as a score sheet, is copied for a playout only as far as the rules read it. */
const MAX_COPIED_VALUES = 3_200;

/** A bot that plays each action out in deals sampled from its view, guided by the game's hints. */
export function searchBot<T extends GameTypes>(
  game: Game<T>,
  settings: SearchSettings = {},
): SearchBot<T> {
  const engine = engineOf(game);
  const { seed, level, iterations, ms } = readArguments(
    z.strictObject({
      seed: z.optional(seedSchema),
      level: z._default(z.literal(LEVELS), 'hard'),
      iterations: z.optional(integerFrom(1, MAX_ITERATIONS)),
      ms: z.optional(z.number().check(z.gte(0))),
    }),
    settings,
  );
  const streamFor = decisionStreams(seed);

  const limits = {
    playouts: iterations ?? (ms === undefined ? DEFAULT_ITERATIONS : Number.POSITIVE_INFINITY),
    ms: ms ?? Number.POSITIVE_INFINITY,
    work: Number.POSITIVE_INFINITY,
  };
  let latest: { readonly options: AnyOptions; readonly goal: Goal } | undefined;

  function goalFor({ options }: AnyView): Goal {
    if (!latest || !isEqual(latest.options, options)) {
      latest = { options: thaw(options), goal: new Goal(engine, options) };
    }
    return latest.goal;
  }

  /** Searches, and hands the ranking to `finish`. `undefined` stands for declining to act. */
  function searchAmong<Answer>(
    view: AnyView,
    actions: readonly (AnyAction | undefined)[],
    scope: SearchScope,
    finish: (ranked: readonly Candidate[], random: Stream) => Answer,
  ): Answer {
    return withLazyLists(MAX_COPIED_VALUES, (copy) => {
      const budget = new Budget(limits);
      const random = streamFor(view);
      const audited = auditView(engine, view);
      const playouts = new Playouts(engine, audited, { goal: goalFor(audited), random, copy });
      // The first of equals wins: that is to decline, or else an action by lot.
      const order = random.shuffle(actions.filter(Boolean));
      if (order.length < actions.length) order.unshift(undefined);
      const candidates = order.map((action) => new Candidate(action));
      return finish(search(candidates, playouts, budget, scope), random);
    });
  }

  function decide(
    view: AnyView,
    actions: readonly (AnyAction | undefined)[],
  ): T['action'] | undefined {
    if (actions.length === 1) return actions[0];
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
