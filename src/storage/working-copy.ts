import { frozenCopy } from '../base/frozen-copy';
import type { AnyPosition } from '../definition/erased';
import type { Chance } from '../engine/chance';
import type { Engine } from '../engine/engine';
import type { Keeper } from '../engine/positions';
import { Runner } from '../engine/runner';
import { Knowledge, type Listeners } from '../views/knowledge';
import type { Picture } from '../views/view';
import { WorkingFields } from './working-fields';
import { WorkingPiles } from './working-piles';

/** The plain side of a frozen position. The states of a game share one, which saves copying every pile. */
export class WorkingCopy implements Keeper {
  declare private readonly runner: Runner;
  declare private readonly piles: WorkingPiles;
  declare private readonly fields: WorkingFields;
  declare private knowledge: Knowledge;
  /** The frozen position that it is at. */
  declare private position: AnyPosition;
  /** True during an action, and for ever after one that has left it unfit for use. */
  declare private busy: boolean;

  constructor(engine: Engine, from: Picture, chance: Chance) {
    this.runner = new Runner(engine, from.position.options, chance);
    this.piles = new WorkingPiles(this.runner);
    this.fields = new WorkingFields(this.runner);
    this.busy = false;
    this.moveTo(from);
  }

  /** The test kit runs a game's states through altered engines. */
  isFreeFor(engine: Engine): boolean {
    return this.runner.engine === engine && !this.busy;
  }

  plainFor(position: AnyPosition): AnyPosition | undefined {
    return this.position === position && !this.busy ? this.runner.state : undefined;
  }

  /** Runs the rules on any state of its game, and gives what they leave. */
  change(
    from: Picture,
    act: (runner: Runner) => void,
    chance: Chance,
    listeners: Listeners | undefined,
  ): Picture {
    this.busy = true;
    if (from.position !== this.position) this.moveTo(from);
    const { runner, knowledge, fields } = this;
    runner.takeTurn(this.position);
    fields.lend();
    runner.chance = chance;
    knowledge.listeners = listeners;
    act(runner);
    knowledge.listeners = undefined;

    const next = this.nextWithPiles();
    // The rules may have put a pile itself in a draft.
    this.busy = fields.finish(next) && runner.lists.some(Object.isFrozen);
    this.position = Object.freeze(next);
    return { position: next, memory: knowledge.remembered() };
  }

  /** The table in the middle of an action. */
  picture(): Picture {
    const { knowledge } = this;
    const next = this.nextWithPiles();
    this.fields.commit(next);
    this.position = Object.freeze(next);
    return { position: next, memory: knowledge.remembered(), sight: knowledge.sight };
  }

  private moveTo({ position, memory }: Picture): void {
    const { runner } = this;
    runner.takeTurn(position);
    this.piles.load(position);
    this.fields.load(position);
    this.position = position;
    this.knowledge = new Knowledge(runner, memory);
    runner.watcher = this.knowledge;
  }

  private nextWithPiles(): AnyPosition {
    const { moves, phase, turn, result } = this.runner.state;
    this.runner.checkKeys();
    // A spread copy would be slow to freeze and to read.
    const next = Object.assign({}, this.position);
    next.moves = moves;
    next.phase = phase;
    next.turn = turn;
    if (result) next.result = frozenCopy(result);
    this.piles.commit(next, this.knowledge.touched);
    return next;
  }
}
