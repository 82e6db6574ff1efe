import { isObject, mapList, thaw } from '../base/json';
import type { Card } from '../cards/cards';
import type { Layout } from '../cards/layout';
import type { AnyAction, AnyOptions, AnyPosition, AnyTable } from '../definition/erased';
import type { Chance } from './chance';
import { actionTypeOf, type Engine } from './engine';
import { Outline } from './outline';
import { openingPosition } from './positions';
import { refill } from './selection';
import { createTable } from './table';
import type { Watcher } from './watcher';
import { emptyList, type Workspace } from './workspace';

const LONG_HISTORY = 100;

/** Runs a game's rules on one working position. It is used again and again, and so are its piles. */
export class Runner implements Workspace {
  readonly engine: Engine;
  readonly layout: Layout;
  readonly lists: Card[][];
  readonly state: AnyPosition;
  readonly outline: Outline;
  chance: Chance;
  watcher: Watcher | undefined;
  unshuffled: boolean;
  private readonly table: AnyTable;
  private opening: AnyPosition | undefined;

  /** It has no position until `prepare` or `resume`. */
  constructor(engine: Engine, options: AnyOptions, chance: Chance) {
    this.engine = engine;
    this.layout = engine.layoutFor(options);
    this.lists = mapList(this.layout.piles, emptyList);
    // Parsing gives an object that has room for all its keys.
    this.state = JSON.parse(engine.blankJson);
    this.state.options = options;
    this.layout.arrange(this.lists, this.state);
    this.outline = new Outline(this.state, this.layout);
    this.chance = chance;
    this.watcher = undefined;
    this.unshuffled = false;
    this.table = createTable(this);
    this.opening = undefined;
  }

  /** Lays out a new game, for `start`. */
  prepare(): void {
    this.opening ??= openingPosition(this.engine, this.state.options);
    this.resume(this.opening);
  }

  start(): void {
    this.unshuffled = true;
    this.engine.rules.start(this.state, this.table);
    this.unshuffled = false;
    this.finishAction();
  }

  /** Takes up a position, which is left as it is. */
  resume(position: AnyPosition): void {
    this.outline.check(this.state);
    const piles = this.layout.listsIn<Card>(position);
    for (let id = 0; id < piles.length; id++) refill(this.lists[id], piles[id]);
    this.takeProgress(position);
    const { state } = this;
    const { fields, immer } = this.engine;
    for (const field of fields) {
      const value = position[field];
      // A long history costs less to draft than to copy for each playout, which seldom touches it.
      const long = Array.isArray(value) && value.length > LONG_HISTORY && isObject(value[0]);
      state[field] = long ? immer.createDraft(value) : thaw(value);
    }
  }

  /** Takes how far a position's game has got, and leaves its piles and fields. */
  takeProgress({ moves, phase, turn, result }: AnyPosition): void {
    const { state } = this;
    state.moves = moves;
    state.phase = phase;
    state.turn = turn;
    state.result = result;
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
