import { current, freeze, isDraft } from 'immer';
import { refuseRules } from '../base/fail';
import { frozenCopy } from '../base/frozen-copy';
import { copyList, isEqual, isObject, type JsonObject, thaw } from '../base/json';
import type { Card } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import type { Runner } from '../engine/runner';

const FEW_ITEMS = 8;

function isFlat(value: object): boolean {
  if (Array.isArray(value)) return !isObject(value[0]);
  for (const key in value) if (isObject((value as JsonObject)[key])) return false;
  return true;
}

/** A guess, by its first item, at whether a field is quicker to copy than to draft. */
function isSmall(value: object): boolean {
  return isFlat(value) || (Array.isArray(value) && value.length <= FEW_ITEMS && isFlat(value[0]));
}

/** A frozen equal of a value that the rules may go on changing, and that may hold drafts. */
function settle(value: unknown): unknown {
  // JSON has no -0.
  if (!isObject(value)) return value === 0 ? 0 : value;
  if (isDraft(value)) return freeze(current(value), true);
  if (Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(settle));
  const copy: JsonObject = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = settle(value[key]);
  return Object.freeze(copy);
}

export function refuseByHand(): never {
  refuseRules('rules', 'have changed a pile by hand: only the table moves cards');
}

/** By pile: whether the table has changed it. */
type Touched = readonly boolean[];

/** Gives `next` the piles that have changed, and leaves it sharing the others. */
function settlePiles(
  { layout, lists }: Runner,
  before: Card[][],
  touched: Touched,
  next: AnyPosition,
): void {
  const piles = [...before];
  for (const group of layout.groups) {
    let changed = false;
    for (let id = group.first; id < group.end; id++) {
      if (!touched[id] && lists[id].length !== before[id].length) refuseByHand();
      if (!touched[id] || isEqual(lists[id], before[id])) continue;
      piles[id] = Object.freeze(copyList(lists[id])) as Card[];
      changed = true;
    }
    if (changed) next[group.kind.name] = layout.nestFrozen(group, piles);
  }
}

/**
 * The position that the rules leave. One write to an immer draft takes longer than most whole
 * actions, and code that has met drafts stays slow in playouts. So the rules are lent plain copies
 * of the piles and of small fields, and drafts of the others, which immer copies as far as they
 * change, and shares and freezes.
 *
 * `act` runs the rules. It may call `picture` for a frozen position in the middle of the action.
 */
export function produceNext(
  runner: Runner,
  before: AnyPosition,
  act: (picture: (touched: Touched) => AnyPosition) => Touched,
): AnyPosition {
  const { fields, immer } = runner.engine;
  const values: unknown[] = [];
  const drafts: unknown[] = [];
  const piles = runner.resume(before, (value, index) => {
    values[index] = value;
    if (!isObject(value) || isSmall(value)) return thaw(value);
    drafts.push(immer.createDraft(value));
    return drafts.at(-1);
  });

  function assemble(touched: Touched, finished?: unknown): AnyPosition {
    const { state } = runner;
    const next = Object.assign({}, before);
    next.moves = state.moves;
    next.phase = state.phase;
    next.turn = state.turn;
    if (state.result) next.result = frozenCopy(state.result);
    let last: string | undefined;
    for (let index = 0; index < fields.length; index++) {
      const value = state[fields[index]];
      if (value === values[index]) continue;
      if (finished && value === finished && !last) last = fields[index];
      else if (drafts.includes(value) || !isEqual(value, values[index]))
        next[fields[index]] = settle(value);
    }
    if (last) next[last] = freeze(immer.finishDraft(finished as object), true);
    settlePiles(runner, piles, touched, next);
    return Object.freeze(next);
  }
  const touched = act(assemble);
  // To finish a draft is quicker than to copy it, but would leave parts of other drafts inside it.
  return assemble(touched, drafts.length === 1 ? drafts[0] : undefined);
}
