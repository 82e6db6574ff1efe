import * as z from 'zod/mini';
import { engineOf } from '../core/engine';
import type { Game, GameTypes } from '../core/game';
import { readArguments } from '../core/input';
import { seedSchema } from '../core/random';
import { readView, requireActions } from '../core/view';
import { type Bot, type BotSettings, decisionStreams } from './bot';

/** A bot that chooses uniformly among the legal actions. */
export function randomBot<T extends GameTypes>(game: Game<T>, settings: BotSettings = {}): Bot<T> {
  const engine = engineOf(game);
  const { seed } = readArguments(z.strictObject({ seed: z.optional(seedSchema) }), settings);
  const streamFor = decisionStreams(seed);
  return {
    choose(given: T['view']): T['action'] {
      const view = readView(engine, given);
      return streamFor(view).pick(requireActions(view));
    },
  };
}
