import { isObject, thaw } from '../base/json';
import type { Card } from '../cards/cards';
import type { Layout } from '../cards/layout';
import type { AnyAction, AnyOptions, AnyPosition, AnyTable } from '../definition/erased';
import type { Chance } from './chance';
import { actionTypeOf, type Engine } from './engine';
import { openingPosition } from './positions';
import { refill } from './selection';
import { createTable } from './table';
import type { Watcher } from './watcher';
import type { Workspace } from './workspace';

const LONG_HISTORY = 100;

/** Born to hold any value, as frozen lists are. Code that meets one kind of list is far quicker. */
function emptyPile(): Card[] {
  const list: Card[] = [''];
  list.pop();
  return list;
}

/** Runs a game's rules on one working position. It is used again and again, and so are its piles. */
export class Runner implements Workspace {
  declare readonly engine: Engine;
  declare readonly layout: Layout;
  declare readonly lists: Card[][];
  declare state: AnyPosition;
  declare chance: Chance;
  declare watcher: Watcher | undefined;
  declare unshuffled: boolean;
  declare private readonly table: AnyTable;
  /** What every working position has: the options, and the piles where rules find them. */
  declare private readonly frame: AnyPosition;
  declare private opening: AnyPosition | undefined;

  /** It has no position until `prepare` or `resume`. */
  constructor(engine: Engine, options: AnyOptions, chance: Chance) {
    this.engine = engine;
    this.layout = engine.layoutFor(options);
    this.lists = this.layout.piles.map(emptyPile);
    this.frame = { ...engine.blank } as AnyPosition;
    this.frame.options = options;
    this.layout.arrange(this.lists, this.frame);
    this.state = this.frame;
    this.chance = chance;
    this.watcher = undefined;
    this.unshuffled = false;
    this.table = createTable(this);
    this.opening = undefined;
  }

  /** Lays out a new game, for `start`. */
  prepare(): void {
    this.opening ??= openingPosition(this.engine, this.frame.options);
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
    this.takePiles(this.layout.listsIn(position));
    const state = this.takeTurn(position);
    const { fields, immer } = this.engine;
    for (const field of fields) {
      const value = position[field];
      // A long history costs less to draft than to copy for each playout, which seldom touches it.
      const long = Array.isArray(value) && value.length > LONG_HISTORY && isObject(value[0]);
      state[field] = long ? immer.createDraft(value) : thaw(value);
    }
  }

  takePiles(piles: readonly (readonly Card[])[]): void {
    for (let id = 0; id < piles.length; id++) refill(this.lists[id], piles[id]);
  }

  /** Starts a working position from the library's own parts of this one. The fields are left to fill. */
  takeTurn({ moves, phase, turn, result }: AnyPosition): AnyPosition {
    const state = { ...this.frame };
    state.moves = moves;
    state.phase = phase;
    state.turn = turn;
    state.result = result;
    this.state = state;
    return state;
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
