import type { AnyAction, AnyOptions, AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { ActionFeatures } from './action-features';
import type { Description } from './description';
import { NO_RECOLLECTION, type Recollection } from './observation';
import { Scene } from './scene';
import { describeSituation } from './situation-features';

/** Describes a player's decisions by what that player knows. Nothing in it names a game. */
export class Features {
  readonly scene: Scene;
  private readonly actions: ActionFeatures;

  constructor(engine: Engine, options: AnyOptions) {
    this.scene = new Scene(engine, options);
    this.actions = new ActionFeatures(engine, this.scene);
  }

  /**
   * To keep each player's memory takes longer than to play a trick, and the cards that have been
   * played say nearly as much. So a policy for tricks does without, and leaves voids to the search.
   */
  get usesMemory(): boolean {
    return !this.scene.isTrickGame;
  }

  /** The description is overwritten by the next. `undefined` stands for declining to act. */
  describe(
    state: AnyPosition,
    player: number,
    recollection: Recollection,
    actions: readonly (AnyAction | undefined)[],
  ): Description {
    const { scene } = this;
    scene.out.clear();
    scene.seen.look(state, player, this.usesMemory ? recollection : NO_RECOLLECTION);
    describeSituation(scene, state);
    scene.out.endPart();
    this.actions.describe(actions);
    return scene.out;
  }
}
