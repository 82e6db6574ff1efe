import { canonicalJson } from '../base/json';
import { deriveKey, randomSeed, type Seed } from '../base/keys';
import { quickRandom, type Stream } from '../base/random';
import type { AnyAction, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { GameTypes } from '../game/game';

/** A player that is given a view and nothing else, so it cannot cheat. */
export interface Bot<T extends GameTypes = GameTypes> {
  /** One of `view.legalActions`. Throws `no-legal-action` if there is none. */
  choose(view: T['view']): T['action'];
  /** Asked when the viewer is not awaited: an optional action to take, or none. Default: none. */
  consider?(view: T['view']): T['action'] | undefined;
}

/** What every bot takes. */
export interface BotSettings {
  /** With the same seed, the same view gets the same answer in any process. Default: random. */
  readonly seed?: Seed | undefined;
}

/** Each decision draws on a stream of its own, so it does not depend on those made before. */
export function decisionStreams(seed: Seed | undefined): (view: AnyView) => Stream {
  let key: string | undefined;
  return (view) => {
    // Not sooner: some hosts allow no randomness while a module loads.
    key ??= deriveKey('bot', seed ?? randomSeed());
    return quickRandom(key + canonicalJson(view));
  };
}

export function optionalActions({ optionalTypes }: Engine, view: AnyView): AnyAction[] {
  return (view.legalActions as AnyAction[]).filter((action) =>
    optionalTypes.some(({ type }) => type === action.type),
  );
}
