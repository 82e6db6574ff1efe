// From the plain position that the rules have changed to the frozen one of a state.
import { freeze } from 'immer';
import { RuleError } from '../base/errors';
import { invalid } from '../base/faults';
import { frozenCopy } from '../base/frozen-copy';
import { isEqual, type JsonObject, thaw } from '../base/json';
import { outsideRange } from '../base/ranges';
import { oneOf } from '../base/wording';
import type { Card } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Runner } from '../engine/runner';
import { type Cause, refuseOutcome } from './cause';
import { FieldReader, isSame } from './field-reader';
import { hasStrayKey } from './stray-keys';
import { TableGuard } from './table-guard';

function withoutFields({ fields }: Engine, position: AnyPosition): AnyPosition {
  const blank = Object.assign({}, position);
  for (const field of fields) blank[field] = undefined;
  return blank;
}

/** One run of the rules, from a frozen position. It refuses what could not be read back. */
export class Commit {
  private readonly runner: Runner;
  private readonly before: AnyPosition;
  private readonly cause: Cause;
  private readonly guard: TableGuard;
  /** The latest position that has been made. */
  private latest: AnyPosition;

  /** The runner has just taken up `before`. */
  constructor(runner: Runner, before: AnyPosition, cause: Cause) {
    this.runner = runner;
    this.before = before;
    this.cause = cause;
    this.guard = new TableGuard(runner, cause);
    this.latest = before;
    runner.table = this.guard.wrap(runner.table);
  }

  /** The position at an event. A field may be on its way to a valid value, and is shown as it is. */
  midway(): AnyPosition {
    this.guard.record();
    this.latest = this.produce(this.latest, (field, value) => {
      try {
        return this.readField(new FieldReader(this.cause), field, value);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        return frozenCopy(value);
      }
    });
    return this.latest;
  }

  /** The position at the end, and an upper bound on the values that it has gained. */
  finish(): { readonly position: AnyPosition; readonly added: number } {
    const { engine, shapeGuard, state } = this.runner;
    const fault = shapeGuard.faultIn(state);
    if (fault) refuseOutcome(this.cause, fault);
    this.guard.check();
    this.checkProgress();
    const reader = new FieldReader(this.cause);
    // What `rules.initial` gave has never been validated, so all of it counts as changed.
    const base = this.cause === 'start' ? withoutFields(engine, this.before) : this.before;
    const position = this.produce(base, (field, value) => this.readField(reader, field, value));
    this.checkLists();
    return { position, added: reader.added };
  }

  private checkProgress(): void {
    const { engine, layout, state } = this.runner;
    const { phases } = engine.schema;
    const { phase, turn, result } = state;
    const stray = outsideRange('turn', turn, [0, layout.players - 1], 'at this table');
    if (stray) refuseOutcome(this.cause, stray);
    if (result ? phase === 'over' : phases.includes(phase)) return;
    const { rule, ...values } = oneOf(result ? ['over'] : phases);
    const when = result ? ' after table.end' : phase === 'over' ? ' until table.end' : '';
    refuseOutcome(this.cause, { ...invalid('phase', `must be ${rule}${when}`), ...values });
  }

  /** The error leaves out the key, which may tell of a hidden card. */
  private checkLists(): void {
    const { engine, state } = this.runner;
    for (const field of engine.ownFields) {
      if (!hasStrayKey(state[field])) continue;
      refuseOutcome(
        this.cause,
        invalid(field, 'has a list with a key that is no index, such as -1'),
      );
    }
  }

  private readField(reader: FieldReader, field: string, value: unknown): unknown {
    const { validators, secrets } = this.runner.engine;
    const before = this.cause === 'start' ? undefined : this.before[field];
    return reader.read(field, validators.position[field], value, before, secrets.includes(field));
  }

  /** `base` with all that differs in the runner's position. `store` gives a field its stored form. */
  private produce(
    base: AnyPosition,
    store: (field: string, value: unknown) => unknown,
  ): AnyPosition {
    const { engine, state } = this.runner;
    const next = engine.immer.produce(base, (draft: JsonObject) => {
      if (state.moves !== base.moves) draft.moves = state.moves;
      if (state.phase !== base.phase) draft.phase = state.phase;
      // Adding 0 turns -0, which JSON lacks, into 0.
      if (state.turn !== base.turn) draft.turn = state.turn + 0;
      if (!isEqual(state.result, base.result)) draft.result = thaw(state.result);
      this.putPiles(base, draft);
      for (const field of engine.fields) {
        const value = state[field];
        if (value === undefined || !isSame(value, base[field])) draft[field] = store(field, value);
      }
    });
    // Inside a host's own `produce`, immer leaves the freezing to the outer call.
    return freeze(next, true);
  }

  private putPiles(base: AnyPosition, draft: JsonObject): void {
    const { layout, lists } = this.runner;
    let piles: (readonly Card[])[] | undefined;
    for (const group of layout.groups) {
      let changed = false;
      for (let id = group.first; id < group.end; id++) {
        if (!this.guard.touched[id]) continue;
        piles ??= layout.listsIn<Card>(base);
        if (isEqual(lists[id], piles[id])) continue;
        piles[id] = Object.freeze(lists[id].slice());
        changed = true;
      }
      if (piles && changed) draft[group.kind.name] = layout.nestFrozen(group, piles);
    }
  }
}
