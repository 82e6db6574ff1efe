// Asks for any game's action a step at a time, offering only what `nextChoices` says leads on.
import type { BaseView, NextChoice } from 'tapete';
import { USER } from './play';
import { pick, pickNumber, type Terminal } from './prompt';
import type { Fields, WordedGame } from './worded-game';

type Range = Extract<NextChoice, { min: number }>;

/** An entry of a menu: the action as it would then stand, or a number still to be asked for. */
type Step = { readonly label: string } & (
  | { readonly partial: Fields; readonly done?: true }
  | { readonly range: Range }
);

function valuesIn({ min, max, step = 1 }: Range): number[] {
  return Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, at) => min + at * step);
}

function stepsFrom(
  { game, description, text }: WordedGame,
  view: BaseView,
  partial: Fields,
): Step[] {
  const type = partial.type as string;
  const shape = description.actions[type]?.fields ?? {};
  const { complete, next } = game.nextChoices(view, partial);
  /** Whether the action can be finished with this value, by adding to it or only to `other` fields. */
  function leadsOn(field: string, value: unknown, other = false): boolean {
    const ways = game.nextChoices(view, { ...partial, [field]: value });
    return ways.complete || ways.next.some((way) => !other || way.field !== field);
  }

  const steps = next.flatMap((choice): Step[] => {
    const { field } = choice;
    const caption = text.label(field);
    // Seats and positions are not written as the numbers that they are, so they are listed.
    if ('min' in choice && choice.min < choice.max && !/seat|position/.test(shape[field].kind)) {
      return [{ label: `${caption}: ${choice.min} to ${choice.max}`, range: choice }];
    }
    const values = 'min' in choice ? valuesIn(choice) : choice.values;
    // A list is built an item at a time, and any other field is simply set.
    const listed = (item: unknown) => [...((partial[field] ?? []) as unknown[]), item];
    const isList = field !== 'type' && leadsOn(field, listed(values[0]));
    return values.map((value) => ({
      label:
        field === 'type'
          ? text.actionType(String(value))
          : `${caption}: ${isList ? '+ ' : ''}${text.choice(type, field, value)}`,
      partial: { ...partial, [field]: isList ? listed(value) : value },
    }));
  });
  // An empty list has no item to offer.
  const unset = Object.keys(shape).find((field) => !(field in partial));
  if (unset && leadsOn(unset, [], true)) {
    steps.unshift({ label: `${text.label(unset)}: none`, partial: { ...partial, [unset]: [] } });
  }
  return complete ? [{ label: 'Done', partial, done: true }, ...steps] : steps;
}

/** Gives nothing if the user is not awaited, and chooses to wait. */
export async function buildAction(
  worded: WordedGame,
  view: BaseView,
  terminal: Terminal,
): Promise<Fields | undefined> {
  const { text } = worded;
  let partial: Fields = {};
  let asked = false;
  for (;;) {
    const steps = stepsFrom(worded, view, partial);
    const { type, ...fields } = partial as Fields & { type?: string };
    const mayWait = type === undefined && !view.activePlayers.includes(USER);
    let [step] = steps;
    // A step with no alternative is taken unasked, but never a whole action.
    if (mayWait || steps.length > 1 || ('done' in step && !asked)) {
      if (type !== undefined) {
        const chosen = Object.entries(fields).map(
          ([field, value]) => `${text.label(field)}: ${text.choice(type, field, value)}`,
        );
        terminal.print([text.actionType(type), ...chosen].join('. '));
      }
      const labels = steps.map(({ label }) => label);
      const index: number = mayWait
        ? (await pick(terminal, ['Wait (Enter)', ...labels], true)) - 1
        : await pick(terminal, asked ? [...labels, 'Start again'] : labels);
      if (index < 0) return undefined;
      asked = index < steps.length;
      step = steps[index] ?? { label: '', partial: {} };
    }
    if ('range' in step) {
      const { field } = step.range;
      partial = { ...partial, [field]: await pickNumber(terminal, text.label(field), step.range) };
      asked = true;
    } else if (step.done) return { ...partial, player: USER };
    else partial = step.partial;
  }
}
