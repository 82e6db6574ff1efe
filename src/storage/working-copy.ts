import { refuseRules } from '../base/fail';
import { frozenCopy } from '../base/frozen-copy';
import type { AnyPosition } from '../definition/erased';
import type { Chance } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { Runner } from '../engine/runner';
import { Knowledge, type Listeners } from '../views/knowledge';
import type { Picture } from '../views/view';
import { WorkingFields } from './working-fields';
import { WorkingPiles } from './working-piles';

/** The plain side of a frozen position. The states of a game share one, which saves copying every pile. */
export class WorkingCopy {
  private readonly runner: Runner;
  private readonly piles: WorkingPiles;
  private readonly fields: WorkingFields;
  private knowledge!: Knowledge;
  /** The frozen position that it is at. */
  private position!: AnyPosition;
  /** False while the rules run, and for ever once they have failed or left it unfit for use. */
  private free: boolean;

  constructor(engine: Engine, from: Picture, chance: Chance) {
    this.runner = new Runner(engine, from.position.options, chance);
    this.piles = new WorkingPiles(this.runner);
    this.fields = new WorkingFields(this.runner);
    this.free = true;
    this.moveTo(from);
  }

  /** The test kit runs a game's states through altered engines. */
  isFreeFor(engine: Engine): boolean {
    return this.runner.engine === engine && this.free;
  }

  /** Runs rules that only read, and holds them to that. */
  read<Value>(from: Picture, read: (position: AnyPosition) => Value): Value {
    this.takeUp(from);
    const { runner, position } = this;
    const { state } = runner;
    const value = read(state);
    runner.outline.check(state);
    this.piles.check();
    const { moves, phase, turn, result } = position;
    const moved = state.moves !== moves || state.phase !== phase || state.turn !== turn;
    if (moved || state.result !== result || this.fields.haveChanged()) {
      refuseRules('rules', 'have changed the state outside start and apply');
    }
    this.free = true;
    return value;
  }

  /** Runs the rules on any state of its game, and gives what they leave. */
  change(
    from: Picture,
    act: (runner: Runner) => void,
    chance: Chance,
    listeners: Listeners | undefined,
  ): Picture {
    this.takeUp(from);
    const { runner, knowledge, fields } = this;
    fields.lend();
    runner.chance = chance;
    knowledge.listeners = listeners;
    act(runner);
    knowledge.listeners = undefined;

    const next = this.nextWithPiles();
    knowledge.clearTouched();
    const froze = fields.finish(next);
    this.position = Object.freeze(next);
    runner.takeProgress(next);
    // The rules may have put a pile itself in a draft.
    this.free = !(froze && runner.lists.some(Object.isFrozen));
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

  private takeUp(from: Picture): void {
    this.free = false;
    if (from.position !== this.position) this.moveTo(from);
  }

  private moveTo({ position, memory }: Picture): void {
    const { runner } = this;
    runner.takeProgress(position);
    this.piles.load(position);
    this.fields.load(position);
    this.position = position;
    this.knowledge = new Knowledge(runner, memory);
    runner.watcher = this.knowledge;
  }

  private nextWithPiles(): AnyPosition {
    const { moves, phase, turn, result } = this.runner.state;
    this.runner.outline.check(this.runner.state);
    // A spread copy would be slow to freeze and to read.
    const next = Object.assign({}, this.position);
    next.moves = moves;
    next.phase = phase;
    // Adding 0 turns -0, which JSON lacks, into 0.
    next.turn = turn + 0;
    if (result) next.result = frozenCopy(result);
    this.piles.commit(next, this.knowledge.touched);
    return next;
  }
}
