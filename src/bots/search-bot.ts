import * as z from 'zod/mini';
import { readArguments } from '../base/input';
import { seedSchema } from '../base/keys';
import type { Stream } from '../base/random';
import { integerFrom } from '../base/ranges';
import type { AnyAction, AnyView } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { auditView, readView, requireActions } from '../validation/read-view';
import { type Bot, type BotSettings, decisionStreams, optionalActions } from './bot';
import { Candidate } from './candidate';
import { Contest } from './halving';
import { LEVELS, pickAt } from './levels';
import { Playouts } from './playouts';
import { screen } from './screening';

/** What `searchBot` takes. */
export interface SearchSettings extends BotSettings {
  /** Below 'hard', the default, the bot often overlooks its best actions, but never blunders. */
  readonly level?: 'easy' | 'medium' | 'hard' | undefined;
  /** Playouts for each decision: 1 to 10,000,000. Default: 1,000. */
  readonly iterations?: number | undefined;
  /** Stops a decision after this many milliseconds; it then depends on the clock. Default: none. */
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
      iterations: z._default(integerFrom(1, MAX_ITERATIONS), DEFAULT_ITERATIONS),
      ms: z.optional(z.number().check(z.gte(0))),
    }),
    settings,
  );
  const streamFor = decisionStreams(seed);

  /** Candidates, best first. Unless `all` are wanted, only those that it had cause to measure. */
  function search(
    view: AnyView,
    actions: readonly AnyAction[],
    random: Stream,
    { all = false, mayDecline = false },
  ): readonly Candidate[] {
    const deadline = ms === undefined ? undefined : performance.now() + ms;
    const playouts = new Playouts(engine, auditView(engine, view), random);
    // The first of equals wins: that is to decline, or else an action by lot.
    const candidates = random.shuffle(actions.map((action) => new Candidate(action)));
    if (mayDecline) candidates.unshift(new Candidate(undefined));
    const sound = screen(candidates, playouts);
    if (sound.length === 1 && !all) return sound;
    const contest = new Contest(playouts, iterations, deadline);
    // A beginner does not know which actions are worth a look.
    const favourites = all || level === 'hard' ? playouts.shortlist(sound) : sound;
    const ranked = contest.rank(candidates, favourites);
    return all ? contest.complete(ranked, candidates) : ranked;
  }

  function decide(
    view: AnyView,
    actions: readonly AnyAction[],
    mayDecline: boolean,
  ): T['action'] | undefined {
    if (actions.length + Number(mayDecline) === 1) return actions[0];
    const random = streamFor(view);
    return pickAt(level, search(view, actions, random, { mayDecline }), random).action;
  }

  return {
    choose(given: T['view']): T['action'] {
      const view = readView(engine, given);
      return decide(view, requireActions(view.legalActions), false) as T['action'];
    },
    consider(given: T['view']): T['action'] | undefined {
      const view = readView(engine, given);
      return decide(view, optionalActions(engine, view), true);
    },
    analyse(given: T['view']): Analysis<T>[] {
      const view = readView(engine, given);
      return search(view, requireActions(view.legalActions), streamFor(view), { all: true }).map(
        ({ action, value, visits }) => ({ action: action as T['action'], value, visits }),
      );
    },
  };
}
