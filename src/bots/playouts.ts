import type { AnyAction, AnyPosition, AnyView, Engine } from '../core/engine';
import { inconsistent } from '../core/faults';
import { refuseInput } from '../core/input';
import { isEqual, thaw } from '../core/json';
import { legalActions, moveOf } from '../core/legality';
import type { Random } from '../core/random';
import { winShare } from '../core/result';
import { Shuffler } from '../core/shuffler';
import { Croupier } from '../core/table';
import { perform } from '../core/transition';
import { isOwnView } from '../core/view';
import { Worlds } from '../core/worlds';
import { nextPlayer, RandomPlay } from './random-play';

/** A playout that has not ended by then is judged as it stands. */
const MAX_PLAYOUT_MOVES = 2_000;
const MAX_DEALS_PER_WORLD = 8;

/** Tries a viewer's actions in deals that fit their view. */
export class Playouts {
  declare private readonly engine: Engine;
  declare private readonly viewer: number;
  declare private readonly random: Random;
  declare private readonly worlds: Worlds;
  declare private readonly shuffler: Shuffler;
  declare private readonly randomPlay: RandomPlay;

  constructor(engine: Engine, view: AnyView, random: Random) {
    this.engine = engine;
    this.viewer = view.viewer as number;
    this.random = random;
    const trusted = isOwnView(engine, view);
    // Rules read frozen lists several times slower than others.
    this.worlds = new Worlds(engine, thaw(view), trusted);
    if (
      !trusted &&
      !isEqual(legalActions(engine, this.worlds.example, this.viewer), view.legalActions)
    ) {
      refuseInput('invalid-view', inconsistent('legalActions', 'are not those of this view'));
    }
    this.shuffler = new Shuffler([], 0, () => random);
    this.randomPlay = new RandomPlay(engine, random);
  }

  /** Those of the viewer's actions that the hints think worth trying, or else all of them. */
  shortlist(actions: readonly AnyAction[]): readonly AnyAction[] {
    const { example } = this.worlds;
    const kept = actions.filter((action) => this.engine.hints?.promising?.(example, action));
    return kept.length > 0 ? kept : actions;
  }

  /** A deal, favouring those that explain the others' play. */
  sampleWorld(): AnyPosition {
    const { worlds, random, viewer } = this;
    const likelihood = this.engine.hints?.likelihood;
    let chosen = worlds.deal(random);
    if (!likelihood) return chosen;
    // Keeps each deal with a chance in proportion to its weight, until the weights add up to one.
    let total = likelihood(chosen, viewer);
    for (let deals = 1; deals < MAX_DEALS_PER_WORLD && total < 1; deals++) {
      const world = worlds.deal(random);
      const weight = likelihood(world, viewer);
      total += weight;
      if (random.below(2 ** 30) * total < weight * 2 ** 30) chosen = world;
    }
    return chosen;
  }

  /** The viewer's reward for taking `first` in this world, which is left as it is. */
  play(world: AnyPosition, first: AnyAction): number {
    const { engine, random, viewer } = this;
    const { horizon, policy, reward } = engine.hints ?? {};
    const state = engine.layout.playoutCopy(world);
    const table = new Croupier(engine, state, this.shuffler);
    const last = world.moves + MAX_PLAYOUT_MOVES;
    let action = first;
    for (;;) {
      perform(table, moveOf(engine, action.type), action);
      if (state.result || state.moves >= last || horizon?.(state, world)) break;
      const player = nextPlayer(engine, state);
      action = policy?.(state, player, random) ?? this.randomPlay.choose(state, player);
    }
    if (reward) return reward(state, viewer, world);
    return state.result ? winShare(state.result, viewer) : 1 / state.options.players;
  }
}
