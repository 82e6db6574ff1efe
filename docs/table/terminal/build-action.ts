// Asks for any game's action a step at a time, offering only what `nextChoices` says leads on.
import type { BaseView, Game, NextChoice, Schema } from 'tapete';
import { type Fields, fieldList, spaced, valueName } from './names';
import { USER } from './play';
import { pick, pickNumber, type Terminal } from './prompt';

/** An entry of a menu: the action as it would then stand, or a number still to be asked for. */
type Step = { readonly label: string } & (
  | { readonly partial: Fields; readonly done?: true }
  | { readonly range: Extract<NextChoice, { min: number }> }
);

function stepsFrom(game: Game, schema: Schema, view: BaseView, partial: Fields): Step[] {
  const shape = schema.actions[partial.type as string] ?? {};
  const { complete, next } = game.nextChoices(view, partial);
  /** Whether the action can be finished with this value, by adding to it or only to `other` fields. */
  function leadsOn(field: string, value: unknown, other = false): boolean {
    const ways = game.nextChoices(view, { ...partial, [field]: value });
    return ways.complete || ways.next.some((way) => !other || way.field !== field);
  }

  const steps = next.flatMap((choice): Step[] => {
    const { field } = choice;
    if ('min' in choice) {
      const { min, max } = choice;
      if (min < max) return [{ label: `${spaced(field)} ${min} to ${max}`, range: choice }];
      return [{ label: `${spaced(field)} ${min}`, partial: { ...partial, [field]: min } }];
    }
    // A list is built an item at a time, and any other field is simply set.
    const listed = (item: unknown) => [...((partial[field] ?? []) as unknown[]), item];
    const isList = field !== 'type' && leadsOn(field, listed(choice.values[0]));
    return choice.values.map((value) => ({
      label:
        field === 'type'
          ? spaced(String(value))
          : `${spaced(field)} ${isList ? '+ ' : ''}${valueName(value, field, shape[field])}`,
      partial: { ...partial, [field]: isList ? listed(value) : value },
    }));
  });
  // An empty list has no item to offer.
  const unset = Object.keys(shape).find((field) => !(field in partial));
  if (unset && leadsOn(unset, [], true)) {
    steps.unshift({ label: `no ${spaced(unset)}`, partial: { ...partial, [unset]: [] } });
  }
  return complete ? [{ label: 'done', partial, done: true }, ...steps] : steps;
}

/** Gives nothing if the user is not awaited, and chooses to wait. */
export async function buildAction(
  game: Game,
  schema: Schema,
  view: BaseView,
  terminal: Terminal,
): Promise<Fields | undefined> {
  let partial: Fields = {};
  let asked = false;
  for (;;) {
    const steps = stepsFrom(game, schema, view, partial);
    const { type, ...fields } = partial;
    const mayWait = type === undefined && !view.activePlayers.includes(USER);
    let [step] = steps;
    // A step with no alternative is taken unasked, but never a whole action.
    if (mayWait || steps.length > 1 || ('done' in step && !asked)) {
      if (type !== undefined)
        terminal.print([`${spaced(String(type))}:`, ...fieldList(fields)].join(' '));
      const labels = steps.map(({ label }) => label);
      const index: number = mayWait
        ? (await pick(terminal, ['wait (Enter)', ...labels], true)) - 1
        : await pick(terminal, asked ? [...labels, 'start again'] : labels);
      if (index < 0) return undefined;
      asked = index < steps.length;
      step = steps[index] ?? { label: '', partial: {} };
    }
    if ('range' in step) {
      const { field } = step.range;
      const name = `${spaced(String(type))} ${spaced(field)}`;
      partial = { ...partial, [field]: await pickNumber(terminal, name, step.range) };
      asked = true;
    } else if (step.done) return { ...partial, player: USER };
    else partial = step.partial;
  }
}
