import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { mapList, thaw } from '../base/json';
import type { Copier } from '../base/lazy-list';
import type { Card } from '../cards/cards';
import type { Layout } from '../cards/layout';
import type { AnyAction, AnyOptions, AnyPosition, AnyTable } from '../definition/erased';
import type { Chance } from './chance';
import { actionTypeOf, type Engine } from './engine';
import { openingPosition } from './positions';
import { type RoundWorkspace, type StartRound, startPendingRound } from './rounds';
import { refill } from './selection';
import { ShapeGuard } from './shape-guard';
import { createTable } from './table';
import type { Watcher } from './watcher';
import { emptyList } from './workspace';

/** Runs a game's rules on one working position. Playouts use one again and again, with its piles. */
export class Runner implements RoundWorkspace {
  readonly engine: Engine;
  readonly layout: Layout;
  readonly lists: Card[][];
  readonly state: AnyPosition;
  readonly shapeGuard: ShapeGuard;
  chance: Chance;
  watcher: Watcher | undefined;
  unshuffled: boolean;
  tableUses: number;
  pendingRound: StartRound | undefined;
  /** For a search: leaves the next round pending, with the position as the last one ended. */
  stopsAtRoundEnd: boolean;
  table: AnyTable;
  private opening: AnyPosition | undefined;

  /** It has no position until `prepare` or `resume`. */
  constructor(engine: Engine, options: AnyOptions, chance: Chance) {
    this.engine = engine;
    this.layout = engine.layoutFor(options);
    this.lists = mapList(this.layout.piles, emptyList);
    // An object from JSON.parse is allocated with space for all its keys, which makes it quicker to
    // use.
    this.state = JSON.parse(engine.blankJson);
    this.state.options = options;
    this.layout.arrange(this.lists, this.state);
    this.shapeGuard = new ShapeGuard(this.state, this.layout);
    this.chance = chance;
    this.watcher = undefined;
    this.unshuffled = false;
    this.tableUses = 0;
    this.pendingRound = undefined;
    this.stopsAtRoundEnd = false;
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
    startPendingRound(this, this.table);
    this.unshuffled = false;
    this.state.moves = 0;
    this.finishAction();
    // Only the opening deal must give the cards that `stack` asks for. Refusing a later deal would
    // stop the game.
    const { undealt } = this.chance;
    if (undealt !== undefined) {
      refuseInput('invalid-options', inconsistent(undealt, 'has cards that this deal cannot give'));
    }
  }

  /** Loads a copy of a position to play on from. `copy` copies the game's own fields. */
  resume(position: AnyPosition, copy: Copier = thaw): void {
    const { state, engine } = this;
    this.shapeGuard.check(state);
    this.pendingRound = undefined;
    this.tableUses++;
    const piles = this.layout.listsIn<Card>(position);
    for (let id = 0; id < piles.length; id++) refill(this.lists[id], piles[id]);
    state.moves = position.moves;
    state.phase = position.phase;
    state.turn = position.turn;
    state.result = position.result;
    for (const field of engine.ownFields) state[field] = copy(position[field]);
    for (const field of engine.tableFields) state[field] = thaw(position[field]);
  }

  /** Carries out an action that has been judged legal. */
  perform(action: AnyAction): void {
    const { state } = this;
    const { moves } = state;
    const type = actionTypeOf(this.engine, action.type);
    if (this.watcher !== undefined) type.tricks?.tellVoids(state, action, this.table);
    type.apply(state, action, this.table);
    this.endAction(moves);
  }

  /** Runs after an action's `apply`. `moves` is the number of actions before that one. */
  endAction(moves: number): void {
    if (this.pendingRound !== undefined && !this.stopsAtRoundEnd) {
      startPendingRound(this, this.table);
    }
    this.state.moves = moves + 1;
    this.finishAction();
  }

  /** Whether `stopsAtRoundEnd` has stopped play. Nothing may be performed until `resume`. */
  get roundEnded(): boolean {
    return this.pendingRound !== undefined;
  }

  private finishAction(): void {
    this.chance.endAction();
    this.watcher?.look();
  }
}
