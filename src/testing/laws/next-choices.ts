// Clicking through `nextChoices` builds the legal actions, and no others.
import { isEqual, type JsonObject } from '../../base/json';
import type { Random } from '../../base/random';
import { range } from '../../definition/choices';
import type { NextChoice } from '../../definition/common';
import type { AnyAction } from '../../definition/erased';
import type { Schema } from '../../definition/schema';
import { accept, NO_VALUE, pickFrom } from '../../engine/choices';
import type { Game } from '../../game/game';
import { breach, type Law, seatsOf, show } from '../law';

type Answer = ReturnType<Game['nextChoices']>;
type Ask = (partial: JsonObject) => Answer;

const MAX_CLICKS = 12;

function offers(choice: NextChoice, value: unknown): boolean {
  if ('values' in choice) return choice.values.some((offered) => isEqual(offered, value));
  return accept(range(choice.min, choice.max, choice.step), value) !== NO_VALUE;
}

function demandReachable(ask: Ask, action: AnyAction, fields: readonly string[]): void {
  let partial: JsonObject = {};
  function click(field: string, value: unknown): void {
    if (ask(partial).next.some((choice) => choice.field === field && offers(choice, value))) return;
    breach(`${show(action)} is legal, but ${show(partial)} is not offered ${field} ${show(value)}`);
  }
  for (const field of ['type', ...fields]) {
    const value = action[field];
    if (value === undefined) continue;
    if (Array.isArray(value)) {
      for (const [at, item] of value.slice(0, MAX_CLICKS).entries()) {
        click(field, item);
        partial = { ...partial, [field]: value.slice(0, at + 1) };
      }
    } else click(field, value);
    partial = { ...partial, [field]: value };
  }
  ask(partial);
}

function demandNoDeadEnd(ask: Ask, { actions }: Schema, random: Random): void {
  let partial: JsonObject = {};
  let { next } = ask(partial);
  for (let clicks = 0; next.length > 0 && clicks < MAX_CLICKS; clicks++) {
    const choice = random.pick(next);
    const { field } = choice;
    const value = random.pick(
      'values' in choice
        ? choice.values
        : [choice.min, choice.max, pickFrom(range(choice.min, choice.max, choice.step), random)],
    );
    // A value is either the field's own, or the next item of its list. A list may also stay empty.
    const own = { ...partial, [field]: value };
    const appended = { ...partial, [field]: [...((partial[field] as unknown[]) ?? []), value] };
    const unset = Object.keys(actions[own.type as string] ?? {}).find((name) => !(name in own));
    const padded = unset ? [own, appended].map((it) => ({ ...it, [unset]: [] })) : [];
    const found = [own, appended, ...padded].some((longer) => {
      const answer = ask(longer);
      if (!answer.complete && answer.next.length === 0) return false;
      [partial, next] = [longer, answer.next];
      return true;
    });
    if (!found) breach(`${show(partial)} is offered ${field} ${show(value)}, which leads nowhere`);
  }
}

export const nextChoices: Law = {
  name: 'next-choices',
  claim: 'each value that nextChoices offers leads to a legal action, and each can be reached',
  period: 24,
  check(scene, { random }) {
    const { game, engine, state, listed } = scene;
    const seats = seatsOf(scene);
    const acting = seats.filter((seat) => listed(seat).length > 0);
    for (const player of new Set([random.pick(acting) ?? 0, random.pick(seats)])) {
      const view = game.view(state, player);
      const ask: Ask = (partial) => {
        const answer = game.nextChoices(view, partial);
        const { ok } = game.step(state, { ...partial, player });
        if (answer.complete === ok) return answer;
        return breach(
          `${show(partial)} is ${ok ? 'legal but not complete' : 'complete but not legal'}`,
        );
      };
      const action = random.pick(listed(player)) as AnyAction | undefined;
      if (action) demandReachable(ask, action, Object.keys(engine.schema.actions[action.type]));
      demandNoDeadEnd(ask, engine.schema, random);
    }
  },
};
