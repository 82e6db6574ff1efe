import type { AnyView } from '../core/engine';
import type { GameTypes } from '../core/game';
import { canonicalJson } from '../core/json';
import { deriveKey, quickRandom, type Random, randomSeed, type Seed } from '../core/random';

/** A player that is given a view and nothing else, so it cannot cheat. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** One of `view.legalActions`. Throws `no-legal-action` if there is none. */
  choose(view: T['view']): T['action'];
}

/** What every bot takes. */
export interface BotSettings {
  /** With the same seed, the same view gets the same answer in any process. Default: random. */
  readonly seed?: Seed | undefined;
}

/** Each decision draws on a stream of its own, so it does not depend on those made before. */
export function decisionStreams(seed: Seed = randomSeed()): (view: AnyView) => Random {
  const key = deriveKey('bot', seed);
  return (view) => quickRandom(key + canonicalJson(view));
}
