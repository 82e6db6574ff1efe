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
import type { Runner } from '../engine/runner';
import { type Cause, refuseOutcome } from './cause';
import { FieldReader, isSame } from './field-reader';
import { TableGuard } from './table-guard';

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
    const { runner, latest } = this;
    this.latest = this.produce(latest, (field) => {
      if (isSame(runner.state[field], latest[field])) return latest[field];
      try {
        return this.readField(new FieldReader(this.cause), field);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        return frozenCopy(runner.state[field]);
      }
    });
    return this.latest;
  }

  /** The position at the end, and at least as many values as it has gained. */
  finish(): { readonly position: AnyPosition; readonly added: number } {
    const fault = this.runner.outline.faultIn(this.runner.state);
    if (fault) refuseOutcome(this.cause, fault);
    this.guard.check();
    this.checkProgress();
    const reader = new FieldReader(this.cause);
    const position = this.produce(this.before, (field) => this.readField(reader, field));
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

  private readField(reader: FieldReader, field: string): unknown {
    const { engine, state } = this.runner;
    // What `rules.initial` gave has never been validated.
    const before = this.cause === 'start' ? undefined : this.before[field];
    if (before !== undefined && isSame(state[field], before)) return before;
    const schema = engine.validators.position[field];
    return reader.read(field, schema, state[field], before, engine.secrets.includes(field));
  }

  private produce(base: AnyPosition, fieldValue: (field: string) => unknown): AnyPosition {
    const { engine, state } = this.runner;
    const next = engine.immer.produce(base as JsonObject, (draft) => {
      const put = (key: string, value: unknown): void => {
        if (value !== base[key]) draft[key] = value;
      };
      put('moves', state.moves);
      put('phase', state.phase);
      // Adding 0 turns -0, which JSON lacks, into 0.
      put('turn', state.turn + 0);
      if (!isEqual(state.result, base.result)) put('result', thaw(state.result));
      this.putPiles(base, put);
      for (const field of engine.fields) put(field, fieldValue(field));
    });
    // Inside a host's own `produce`, immer leaves the freezing to the outer call.
    return freeze(next, true) as AnyPosition;
  }

  private putPiles(base: AnyPosition, put: (key: string, value: unknown) => void): void {
    const { layout, lists } = this.runner;
    const piles = layout.listsIn<Card>(base);
    for (const group of layout.groups) {
      let changed = false;
      for (let id = group.first; id < group.end; id++) {
        if (!this.guard.wasTouched(id) || isEqual(lists[id], piles[id])) continue;
        piles[id] = lists[id].slice();
        changed = true;
      }
      if (changed) put(group.kind.name, layout.nest(group, piles));
    }
  }
}
