// A move in the making. Several types of action may begin with the same touch, so a draft follows
// them all through `nextChoices` until one is left.
import type { NextChoice } from 'tapete';
import { itemOf } from './description';
import { mentions } from './names';
import {
  handTargets,
  isSpoken,
  type PartialAction,
  rankIfAny,
  type Table,
  type TargetKind,
  targetsFor,
} from './targets';

/** A partial action that leads to a legal one. */
export interface Way {
  readonly action: PartialAction;
  readonly complete: boolean;
  readonly next: readonly NextChoice[];
}

/** What a touch on something would make of one way. */
export interface Touch {
  readonly key: string;
  readonly kind: TargetKind;
  readonly action: PartialAction;
  /** The field that it sets or adds to. Without one, it only chooses the type of action. */
  readonly field?: string;
}

/** A choice that has nothing on the table to stand for it, and so needs buttons or a slider. */
export interface Question {
  readonly action: PartialAction;
  readonly field: string;
  readonly values: readonly unknown[];
  /** The stretches that are too long to list. */
  readonly ranges: readonly { min: number; max: number; step: number }[];
}

/** The key of something touched, or the action that a button led to. */
export type Step = string | PartialAction;

export interface Draft {
  readonly steps: readonly Step[];
  readonly ways: readonly Way[];
  readonly touches: readonly Touch[];
  readonly questions: readonly Question[];
}

export const NO_DRAFT: Draft = { steps: [], ways: [], touches: [], questions: [] };

const MOST_LISTED = 120;

const isViable = ({ complete, next }: Way): boolean => complete || next.length > 0;

/** The ways on from a partial action, by field, with short ranges spelt out. */
function questionsOf({ action, next }: Way): Question[] {
  return [...new Set(next.map(({ field }) => field))].map((field) => {
    const values: unknown[] = [];
    const ranges: Question['ranges'][number][] = [];
    for (const choice of next.filter((other) => other.field === field)) {
      if ('values' in choice) values.push(...choice.values);
      else {
        const { min, max, step = 1 } = choice;
        if ((max - min) / step >= MOST_LISTED) ranges.push({ min, max, step });
        else for (let value = min; value <= max; value += step) values.push(value);
      }
    }
    return { action, field, values, ranges };
  });
}

/** Makes the drafts of one view. */
export class Drafter {
  private readonly asked = new Map<string, Way>();
  readonly start: Draft;

  constructor(readonly table: Table) {
    const { kit, view } = table;
    const types = kit.game
      .nextChoices(view, {})
      .next.flatMap((it) => ('values' in it ? it.values : []));
    this.start = this.draft(
      [],
      types.map((type) => ({ type: type as string })),
    );
  }

  /** The draft after one more step, or nothing if the step is not open. */
  after({ steps, touches }: Draft, step: Step): Draft | undefined {
    const actions =
      typeof step === 'string'
        ? touches.filter(({ key }) => key === step).map(({ action }) => action)
        : [step].filter((action) => isViable(this.ask(action)));
    return actions.length > 0 ? this.draft([...steps, step], actions) : undefined;
  }

  /** Leaves out any step that is no longer open. */
  follow(steps: readonly Step[]): Draft {
    return steps.reduce<Draft>((draft, step) => this.after(draft, step) ?? draft, this.start);
  }

  /** The action with a value from `nextChoices`, which for a list is one more item. */
  answer(action: PartialAction, field: string, value: unknown): PartialAction {
    const whole = { ...action, [field]: value };
    const { kind } = this.fieldsOf(action)[field];
    // A union or a tuple may hold a list too, and only the rules can say.
    const isInDoubt = kind === 'other' || value === null;
    if (isInDoubt ? isViable(this.ask(whole)) : kind !== 'list') return whole;
    return { ...action, [field]: [...((action[field] as unknown[] | undefined) ?? []), value] };
  }

  private isList(action: PartialAction, field: string): boolean {
    return this.fieldsOf(action)[field].kind === 'list' || Array.isArray(action[field]);
  }

  ask(action: PartialAction): Way {
    const key = JSON.stringify(action);
    const { kit, view } = this.table;
    const way = this.asked.get(key) ?? { action, ...kit.game.nextChoices(view, action) };
    this.asked.set(key, way);
    return way;
  }

  private fieldsOf({ type }: PartialAction) {
    return this.table.kit.description.actions[type].fields;
  }

  /** An empty list has no item to pick, so it is taken as chosen wherever it is allowed. */
  private withEmptyList(way: Way): Way {
    const fields = Object.keys(this.fieldsOf(way.action));
    const list = fields.find((field) => !(field in way.action) && this.isList(way.action, field));
    if (way.complete || list === undefined) return way;
    const empty = this.ask({ ...way.action, [list]: [] });
    const goesOn = empty.next.some(({ field }) => fields.indexOf(field) > fields.indexOf(list));
    const isReached = way.next.every(({ field }) => fields.indexOf(field) >= fields.indexOf(list));
    return isReached && (empty.complete || goesOn) ? this.withEmptyList(empty) : way;
  }

  /** Fills in what has only one answer. A card or a pile waits for a touch, unless `decided`. */
  private settle(action: PartialAction, picked: readonly string[], decided: boolean): Way {
    const way = this.withEmptyList(this.ask(action));
    const [only, ...others] = questionsOf(way);
    if (way.complete || !only || others.length > 0) return way;
    const { field, values, ranges } = only;
    if (values.length !== 1 || ranges.length > 0 || this.isList(way.action, field)) return way;
    const targets = targetsFor(this.table, way.action, field, values, picked);
    if (!decided && targets.some(({ kind }) => kind !== 'seat')) return way;
    return this.settle(this.answer(way.action, field, values[0]), picked, decided);
  }

  private draft(steps: readonly Step[], actions: readonly PartialAction[]): Draft {
    const picked = steps.filter((step) => typeof step === 'string');
    const decided = steps.length > 0 && actions.length === 1;
    const ways = actions.map((action) => this.settle(action, picked, decided));
    const touches: Touch[] = [];
    const questions: Question[] = [];
    for (const way of ways) {
      for (const question of questionsOf(way)) {
        const { action, field, values, ranges } = question;
        const targets =
          ranges.length > 0 ? [] : targetsFor(this.table, action, field, values, picked);
        for (const { key, kind, value } of targets) {
          touches.push({ key, kind, field, action: this.answer(action, field, value) });
        }
        const left = values.filter((value) => !targets.some((target) => target.value === value));
        if (left.length > 0 || ranges.length > 0) questions.push({ ...question, values: left });
      }
      touches.push(...this.pileTouches(way, steps.length === 0));
      if (steps.length === 0) touches.push(...this.handTouches(way));
    }
    return { steps, ways, touches: touches.filter(({ key }) => !picked.includes(key)), questions };
  }

  /** A pile that stands for the type of action begins it, or ends it once it is whole. */
  private pileTouches({ action, complete }: Way, isFirst: boolean): Touch[] {
    const { piles, view } = this.table;
    return piles
      .filter(
        ({ kind, place }) =>
          kind.actions.includes(action.type) && (place.player ?? view.viewer) === view.viewer,
      )
      .filter(({ kind }) => complete || (isFirst && !kind.isRow))
      .map(({ key }) => ({ key, kind: 'pile', action }));
  }

  /** A player reaches for a card first, even if the action names it last, or only in its type. */
  private handTouches({ action, next }: Way): Touch[] {
    const fields = Object.entries(this.fieldsOf(action)).filter(([name]) => !isSpoken(name));
    const ofKind = (kind: string) => fields.find(([, value]) => itemOf(value).kind === kind);
    const [field, value] = ofKind('card') ?? ofKind('rank') ?? [];
    if (field === undefined || value === undefined) {
      return handTargets(this.table, (card) => mentions(action.type, `${card}`))
        .filter((target) => target.value)
        .map(({ key, kind }) => ({ key, kind, action }));
    }
    const isLater = !(field in action) && next.every((choice) => choice.field !== field);
    if (!isLater || value.kind === 'list') return [];
    return handTargets(this.table, value.kind === 'card' ? (card) => card : rankIfAny)
      .map(({ key, kind, value }) => ({ key, kind, field, action: { ...action, [field]: value } }))
      .filter((touch) => touch.action[field] !== undefined && isViable(this.ask(touch.action)));
  }
}
