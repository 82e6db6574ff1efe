// A trained policy, checked against a game and ready to rate its actions.
import { refuseInput } from '../../base/fail';
import { inconsistent, invalid } from '../../base/faults';
import { orRefuse, validateSmall } from '../../base/input';
import { isEqual } from '../../base/json';
import type { Random } from '../../base/random';
import type { AnyAction, AnyOptions, AnyPosition, AnyView } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { knownFrom } from '../../validation/read-view';
import { NO_STAKES, type Stakes } from '../stakes';
import type { Description } from './description';
import { Features } from './features';
import { POLICY_FORMAT, type Policy, policySchema, readWeights } from './format';
import { InputStore } from './inputs';
import { withoutCloseAmounts } from './menu';
import type { Network } from './network';
import { recollectionOf } from './observation';
import { drawBy, highest, oddsOf } from './odds';
import { PolicyPlay } from './policy-play';

/** Playouts follow the policy's favourites more closely than training did. */
const PLAYOUT_SHARPNESS = 2;
/** How far behind the best an action is put that the policy was not asked about. */
const UNRATED = 20;

export interface LoadedPolicy extends Pick<Policy, 'options'> {
  readonly network: Network;
  readonly stakes: Stakes;
  readonly byHeart: boolean;
}

/** Where a policy came from: a bot's settings, or the game's hints. */
const SOURCES = {
  policy: 'invalid-argument',
  'hints.trained': 'invalid-definition',
} as const;

export function loadPolicy(
  engine: Engine,
  given: unknown,
  field: keyof typeof SOURCES,
): LoadedPolicy {
  const code = SOURCES[field];
  const refuse = (part: string, rule: string): never =>
    refuseInput(code, inconsistent(`${field}.${part}`, rule));
  const policy = orRefuse(code, validateSmall(policySchema(), given, field.split('.')));
  const { id, version } = engine.schema;
  if (policy.format < 1 || policy.format > POLICY_FORMAT) {
    refuse('format', 'is not one that this release reads: upgrade, or train again');
  }
  if (policy.game !== id) refuse('game', `must be '${id}', but the policy is for another game`);
  if (policy.version !== version) refuse('version', `must be ${version}: train again`);
  if (policy.deck !== engine.deckId) refuse('deck', 'is of other cards: train again');
  const network =
    readWeights(policy) ?? refuseInput(code, invalid(`${field}.weights`, 'is damaged'));
  const { options, stakes = NO_STAKES, byHeart = true } = policy;
  return { network, options, stakes, byHeart };
}

export function checkOptions(policy: LoadedPolicy, options: AnyOptions): void {
  const names = Object.keys({ ...options, ...policy.options });
  const other = names.find((name) => !isEqual(options[name], policy.options[name]));
  if (other === undefined) return;
  const rule = "differs from this game's: train a policy for these options";
  refuseInput('invalid-argument', inconsistent(`policy.options.${other}`, rule));
}

/** A policy at a table with certain options. */
export class Adviser {
  readonly features: Features;
  private readonly engine: Engine;
  private readonly network: Network;
  private readonly inputs = new InputStore();

  constructor(engine: Engine, options: AnyOptions, { network, byHeart }: LoadedPolicy) {
    this.features = new Features(engine, options);
    this.features.scene.byHeart = byHeart;
    this.engine = engine;
    this.network = network;
  }

  /** By action: 0 for the best, and less for the others. It is given a view, so it cannot cheat. */
  rate(view: AnyView, actions: readonly (AnyAction | undefined)[]): number[] {
    const viewer = view.viewer as number;
    const recollection = recollectionOf(
      this.features.scene.seen.layout,
      knownFrom(this.engine, view),
      viewer,
    );
    const rated = withoutCloseAmounts(actions);
    const description = this.features.describe(
      view as unknown as AnyPosition,
      viewer,
      recollection,
      rated,
    );
    const ratings = this.rateDescribed(description);
    const best = highest(ratings);
    const byAction = new Map(rated.map((action, at) => [action, ratings[at] - best]));
    return actions.map((action) => byAction.get(action) ?? -UNRATED);
  }

  /** Plays every seat of a playout. */
  playWith(random: Random): PolicyPlay {
    return new PolicyPlay(this.engine, this.features, random, (description) => {
      const ratings = this.rateDescribed(description);
      return drawBy(oddsOf(ratings, PLAYOUT_SHARPNESS), random);
    });
  }

  private rateDescribed(description: Description): number[] {
    const { network, inputs } = this;
    inputs.clear();
    return network.rate(inputs.add(description, network.index));
  }
}
