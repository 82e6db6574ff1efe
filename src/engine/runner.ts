import { copyList, thaw } from '../base/json';
import { bySeat } from '../base/seats';
import type { Card } from '../cards/cards';
import type { Layout } from '../cards/layout';
import type { AnyAction, AnyOptions, AnyPosition, AnyTable } from '../definition/erased';
import type { Chance } from './chance';
import { gather } from './dealing';
import { actionTypeOf, type Engine } from './engine';
import { createTable } from './table';
import type { Watcher } from './watcher';
import type { Workspace } from './workspace';

const LONG_HISTORY = 100;

/** A position with no card on the table and no secret set, but without the game's own fields. */
export function blankPosition(engine: Engine, options: AnyOptions): AnyPosition {
  const { players } = options;
  const layout = engine.layoutFor(options);
  const position = { ...engine.blank };
  position.options = options;
  position.moves = 0;
  position.phase = engine.schema.phases[0];
  position.turn = 0;
  layout.arrange(
    layout.piles.map(() => []),
    position,
  );
  if (engine.turnable) position.faceUp = layout.noFaces();
  for (const name of engine.secrets) {
    position[name] = bySeat(players, () => null);
    position.shownTo = { ...(position.shownTo as object), [name]: bySeat(players, () => []) };
  }
  return position as AnyPosition;
}

/** A long history costs less to draft than to copy for each playout, which seldom touches it. */
function lendToPlayout(value: unknown, _: number, { immer }: Engine): unknown {
  const long = Array.isArray(value) && value.length > LONG_HISTORY && typeof value[0] === 'object';
  return long ? immer.createDraft(value) : thaw(value);
}

/** Runs a game's rules on one working position. Playouts use the same runner again and again. */
export class Runner implements Workspace {
  declare readonly engine: Engine;
  declare readonly layout: Layout;
  declare state: AnyPosition;
  declare lists: Card[][];
  declare chance: Chance;
  declare watcher: Watcher | undefined;
  declare unshuffled: boolean;
  declare private readonly table: AnyTable;

  /** It has no position until `prepare` or `resume`. */
  constructor(engine: Engine, options: AnyOptions, chance: Chance) {
    this.engine = engine;
    this.layout = engine.layoutFor(options);
    this.state = { options } as AnyPosition;
    this.lists = [];
    this.chance = chance;
    this.watcher = undefined;
    this.unshuffled = false;
    this.table = createTable(this);
  }

  /** Lays out a new game, up to its first shuffle. */
  prepare(): void {
    const { engine, layout } = this;
    const { options } = this.state;
    const state = blankPosition(engine, options);
    const initial = engine.rules.initial?.(options) ?? {};
    for (const field in engine.schema.fields) state[field] = thaw(initial[field]);
    this.state = state;
    this.lists = layout.listsIn(state);
    gather(this);
    this.unshuffled = true;
  }

  start(): void {
    this.engine.rules.start(this.state, this.table);
    this.unshuffled = false;
    this.finishAction();
  }

  /** Takes up a position, which is left as it is: `lend` gives what stands for each field's value. Gives its piles. */
  resume(
    position: AnyPosition,
    lend: (value: unknown, index: number, engine: Engine) => unknown = lendToPlayout,
  ): Card[][] {
    const { engine, layout } = this;
    const state = { ...engine.blank } as AnyPosition;
    state.options = position.options;
    state.moves = position.moves;
    state.phase = position.phase;
    state.turn = position.turn;
    state.result = position.result;
    const { fields } = engine;
    for (let index = 0; index < fields.length; index++) {
      state[fields[index]] = lend(position[fields[index]], index, engine);
    }
    const originals = layout.listsIn<Card>(position);
    this.lists = originals.map(copyList);
    layout.arrange(this.lists, state);
    this.state = state;
    return originals;
  }

  /** Carries out an action that has been judged legal. */
  perform(action: AnyAction): void {
    actionTypeOf(this.engine, action.type).apply(this.state, action, this.table);
    this.state.moves++;
    this.finishAction();
  }

  private finishAction(): void {
    this.chance.endAction();
    this.watcher?.look();
  }
}
