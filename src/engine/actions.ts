import type { AnyAction } from '../definition/erased';

/** An action with its first field. An optional field that is left out has no key. */
export function actionWith(type: string, player: number, field: string, value: unknown): AnyAction {
  // The commonest shapes are spelt out: a literal is built several times faster than key by key.
  if (value === undefined) return { type, player };
  if (field === 'card') return { type, player, card: value };
  if (field === 'cards') return { type, player, cards: value };
  const action: AnyAction = { type, player };
  action[field] = value;
  return action;
}
