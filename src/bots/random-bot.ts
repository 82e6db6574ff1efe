import * as z from 'zod/mini';
import { readArguments } from '../base/input';
import { seedSchema } from '../base/keys';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { readView, requireActions } from '../validation/read-view';
import { type Bot, type BotSettings, decisionStreams, optionalActions } from './bot';

/** A bot that chooses uniformly among the legal actions. */
export function randomBot<T extends GameTypes>(game: Game<T>, settings: BotSettings = {}): Bot<T> {
  const engine = engineOf(game);
  const { seed } = readArguments(z.strictObject({ seed: z.optional(seedSchema) }), settings);
  const streamFor = decisionStreams(seed);
  return {
    choose(given: T['view']): T['action'] {
      const view = readView(engine, given);
      return streamFor(view).pick(requireActions(view.legalActions));
    },
    consider(given: T['view']): T['action'] | undefined {
      const view = readView(engine, given);
      const random = streamFor(view);
      const takes = random.below(view.options.players) === 0;
      return takes ? random.pick(optionalActions(engine, view)) : undefined;
    },
  };
}
