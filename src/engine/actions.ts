// Actions get copies of their values, as a choice may be a pile or some other part of the state.
import { thaw } from '../base/json';
import type { AnyAction } from '../definition/erased';

/** An action with its first field. An optional field that is left out has no key. */
export function actionWith(type: string, player: number, field: string, given: unknown): AnyAction {
  const value = thaw(given);
  // The commonest shapes are spelt out: a literal is built several times faster than key by key.
  if (value === undefined) return { type, player };
  if (field === 'card') return { type, player, card: value };
  if (field === 'cards') return { type, player, cards: value };
  const action: AnyAction = { type, player };
  action[field] = value;
  return action;
}

/**
 * Adds a field after the first. An assignment that always sets the same key is far quicker, so the
 * second and third fields each have a line of their own.
 */
export function addField(
  action: AnyAction,
  fields: readonly string[],
  index: number,
  value: unknown,
): void {
  if (value === undefined) return;
  if (index === 1) action[fields[1]] = thaw(value);
  else if (index === 2) action[fields[2]] = thaw(value);
  else action[fields[index]] = thaw(value);
}
