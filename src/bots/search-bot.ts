import * as z from 'zod/mini';
import { readArguments } from '../base/input';
import { seedSchema } from '../base/keys';
import { integerFrom } from '../base/ranges';
import type { AnyView } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { auditView, readView, requireActions } from '../validation/read-view';
import { type Bot, type BotSettings, decisionStreams } from './bot';
import { compareOptions } from './halving';
import { Playouts } from './playouts';

/** What `searchBot` takes. */
export interface SearchSettings extends BotSettings {
  /** Playouts for each decision: 1 to 10,000,000. Default: 1,000. */
  readonly iterations?: number | undefined;
  /** Stops a decision after this many milliseconds; it then depends on the clock. Default: none. */
  readonly ms?: number | undefined;
}

/** What the search made of one legal action. */
export interface Analysis<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  /** The expected reward: the share of the win, unless the game's hints give another measure. */
  readonly value: number;
  /** Playouts spent on it. With none, its value is only a stand-in: the lowest found. */
  readonly visits: number;
}

/** A bot that can also give hints. */
export interface SearchBot<T extends GameTypes = GameTypes> extends Bot<T> {
  /** Every legal action, best first. Throws `no-legal-action` if there is none. */
  analyse(view: T['view']): Analysis<T>[];
}

const DEFAULT_ITERATIONS = 1_000;
const MAX_ITERATIONS = 10_000_000;

/** A bot that plays each action out in deals sampled from its view, guided by the game's hints. */
export function searchBot<T extends GameTypes>(
  game: Game<T>,
  settings: SearchSettings = {},
): SearchBot<T> {
  const engine = engineOf(game);
  const { seed, iterations, ms } = readArguments(
    z.strictObject({
      seed: z.optional(seedSchema),
      iterations: z._default(integerFrom(1, MAX_ITERATIONS), DEFAULT_ITERATIONS),
      ms: z.optional(z.number().check(z.gte(0))),
    }),
    settings,
  );
  const streamFor = decisionStreams(seed);

  function search(view: AnyView): Analysis<T>[] {
    const deadline = ms === undefined ? undefined : performance.now() + ms;
    const random = streamFor(view);
    const legal = requireActions(view.legalActions);
    const playouts = new Playouts(engine, auditView(engine, view), random);
    // Shuffled, so that a search cut short has not tried only the first actions listed.
    const actions = random.shuffle([...playouts.shortlist(legal)]);
    const tried = compareOptions({
      options: actions.length,
      trials: iterations,
      sampleWorld: () => playouts.sampleWorld(),
      measure: (world, option) => playouts.play(world, actions[option]),
      outOfTime: () => deadline !== undefined && performance.now() >= deadline,
    }).map(({ index, value, visits }) => ({ action: actions[index], value, visits }));

    const { value } = tried[tried.length - 1];
    const shortlisted = new Set(actions);
    const rest = legal.filter((action) => !shortlisted.has(action));
    return [...tried, ...rest.map((action) => ({ action, value, visits: 0 }))];
  }

  return {
    choose(given: T['view']): T['action'] {
      const view = readView(engine, given);
      return view.legalActions.length === 1 ? view.legalActions[0] : search(view)[0].action;
    },
    analyse: (view: T['view']): Analysis<T>[] => search(readView(engine, view)),
  };
}
