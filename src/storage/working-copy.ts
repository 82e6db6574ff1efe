// One write to an immer draft takes longer than most whole actions, and code that has met drafts
// stays slow in playouts. So the rules change plain copies of the piles and of small fields, and
// only large fields are lent as drafts.
import { current, freeze, isDraft } from 'immer';
import { refuseRules } from '../base/fail';
import { copyList, isEqual, isObject, type JsonObject, thaw } from '../base/json';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import type { Chance } from '../engine/chance';
import type { Engine } from '../engine/engine';
import type { Keeper } from '../engine/positions';
import { Runner } from '../engine/runner';
import { refill } from '../engine/selection';
import { Knowledge, type Listeners } from '../views/knowledge';
import type { Picture } from '../views/view';

const FEW_ITEMS = 8;

function isFlat(value: object): boolean {
  if (Array.isArray(value)) return !isObject(value[0]);
  for (const key in value) if (isObject((value as JsonObject)[key])) return false;
  return true;
}

/** A guess, by its first item, at whether a field is quicker to draft than to copy. */
function isLarge(value: unknown): value is JsonObject {
  if (!isObject(value) || isFlat(value)) return false;
  return !Array.isArray(value) || value.length > FEW_ITEMS || !isFlat(value[0]);
}

/** A frozen equal of a value that may hold drafts. It shares the items of the list that it was `before`. */
function settle(value: unknown, before?: unknown): unknown {
  // JSON has no -0.
  if (!isObject(value)) return value === 0 ? 0 : value;
  if (isDraft(value)) return freeze(current(value), true);
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const old = isObject(item) && Array.isArray(before) ? before[index] : undefined;
      items[index] = old && isEqual(item, old) ? old : settle(item);
    }
    return Object.freeze(items);
  }
  const copy: JsonObject = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = settle(value[key]);
  return Object.freeze(copy);
}

function isSamePile(a: readonly Card[], b: readonly Card[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Rules in JavaScript can push to a pile, sort it or replace it, and nobody would be told. */
function refuseByHand(): never {
  refuseRules('rules', 'have changed a pile by hand: only the table moves cards');
}

/** The plain side of a frozen position. The states of a game share one, which saves copying every pile. */
export class WorkingCopy implements Keeper {
  /** True during an action, and for ever after one that failed. */
  declare private busy: boolean;
  declare private readonly runner: Runner;
  declare private knowledge: Knowledge;
  /** The frozen position that it is at; its piles, and copies that are quicker to read; its fields. */
  declare private position: AnyPosition;
  declare private piles: Card[][];
  declare private readonly plainPiles: Card[][];
  declare private readonly values: unknown[];
  /** By field: the draft that the rules were lent, if any. */
  declare private readonly drafts: unknown[];

  constructor(engine: Engine, from: Picture, chance: Chance) {
    this.busy = false;
    this.runner = new Runner(engine, from.position.options, chance);
    this.piles = [];
    this.plainPiles = [];
    this.values = [];
    this.drafts = [];
    this.moveTo(from);
  }

  /** The test kit runs a game's states through altered engines. */
  isFreeFor(engine: Engine): boolean {
    return this.runner.engine === engine && !this.busy;
  }

  plainFor(position: AnyPosition): AnyPosition | undefined {
    return this.position === position && !this.busy ? this.runner.state : undefined;
  }

  private moveTo({ position, memory }: Picture): void {
    const { runner, plainPiles, values } = this;
    const { fields } = runner.engine;
    const piles = runner.layout.listsIn<Card>(position);
    for (let id = 0; id < piles.length; id++) {
      if (piles[id] === this.piles[id]) continue;
      plainPiles[id] = copyList(piles[id]);
      refill(runner.lists[id], plainPiles[id]);
    }
    runner.takeTurn(position);
    for (let index = 0; index < fields.length; index++) {
      runner.state[fields[index]] = values[index] = position[fields[index]];
    }
    this.position = position;
    this.piles = piles;
    this.knowledge = new Knowledge(runner, memory);
    runner.watcher = this.knowledge;
  }

  /** Runs the rules on any state of its game, and gives what they leave. */
  change(
    from: Picture,
    act: (runner: Runner) => void,
    chance: Chance,
    listeners?: Listeners,
  ): Picture {
    this.busy = true;
    if (from.position !== this.position) this.moveTo(from);
    const { runner, knowledge } = this;
    const onlyDraft = this.lend();
    runner.chance = chance;
    knowledge.listeners = listeners;
    act(runner);
    knowledge.listeners = undefined;
    const position = this.commit(onlyDraft);
    this.takeBack();
    // A pile that the rules put in that draft has been frozen with it.
    this.busy = onlyDraft !== undefined && runner.lists.some(Object.isFrozen);
    return { position, memory: knowledge.remembered() };
  }

  /** The table in the middle of an action. */
  picture(): Picture {
    const { knowledge } = this;
    return { position: this.commit(), memory: knowledge.remembered(), sight: knowledge.sight };
  }

  /** Gives the runner a position to change. Returns its draft, if it has just one. */
  private lend(): unknown {
    const { runner, values, drafts } = this;
    const { fields, immer } = runner.engine;
    const { state } = runner;
    runner.takeTurn(this.position);
    let count = 0;
    let last: unknown;
    for (let index = 0; index < fields.length; index++) {
      const value = values[index];
      const draft = isLarge(value) ? immer.createDraft(value) : undefined;
      if (draft) [count, last] = [count + 1, draft];
      drafts[index] = draft;
      state[fields[index]] = draft ?? thaw(value);
    }
    return count === 1 ? last : undefined;
  }

  /** Between actions the rules read the frozen fields. */
  private takeBack(): void {
    const { values } = this;
    const { state, engine } = this.runner;
    for (let index = 0; index < values.length; index++) {
      if (isObject(values[index])) state[engine.fields[index]] = values[index];
    }
    state.result = this.position.result;
  }

  /** To finish a draft is quicker than to copy it, but would leave parts of any other inside it. */
  private commit(onlyDraft?: unknown): AnyPosition {
    const { values, drafts } = this;
    const { state, engine } = this.runner;
    const { fields, immer } = engine;
    const next = Object.assign({}, this.position);
    next.moves = state.moves;
    next.phase = state.phase;
    next.turn = state.turn;
    if (state.result) next.result = settle(state.result) as Result;
    this.commitPiles(next);
    let last = -1;
    for (let index = 0; index < fields.length; index++) {
      const value = state[fields[index]];
      if (onlyDraft && value === onlyDraft && drafts[index]) last = index;
      else if (drafts[index] || !isEqual(value, values[index])) {
        next[fields[index]] = values[index] = settle(
          value,
          drafts[index] ? undefined : values[index],
        );
      }
    }
    if (last >= 0) {
      next[fields[last]] = values[last] = freeze(immer.finishDraft(onlyDraft as object), true);
    }
    this.position = Object.freeze(next);
    return next;
  }

  private commitPiles(next: AnyPosition): void {
    const { plainPiles, piles } = this;
    const { engine, layout, lists, state } = this.runner;
    const { touched } = this.knowledge;
    const found = layout.listsIn(state);
    let gained = 0;
    for (const group of layout.groups) {
      let changed = false;
      for (let id = group.first; id < group.end; id++) {
        const list = lists[id];
        const same = isSamePile(list, plainPiles[id]);
        if (found[id] !== list || !(same || touched[id])) refuseByHand();
        touched[id] = false;
        if (same) continue;
        if (layout.piles[id].sorted && !engine.deck.isSorted(list)) refuseByHand();
        gained += list.length - plainPiles[id].length;
        plainPiles[id] = list.slice();
        piles[id] = Object.freeze(list.slice()) as Card[];
        changed = true;
      }
      if (changed) next[group.kind.name] = layout.nestFrozen(group, piles);
    }
    if (gained !== 0) refuseByHand();
  }
}
