import type { AnyAction, AnyPosition, Move } from './engine';
import { thaw } from './json';

/** The actions of one type that are worth trying: every combination of its fields' choices. */
export class Candidates {
  declare readonly move: Move;
  declare count: number;
  declare private readonly lists: (readonly unknown[])[];
  /** Room for the values of the action being built. */
  declare private readonly values: unknown[];

  constructor(move: Move) {
    this.move = move;
    this.count = 0;
    this.lists = move.fields.map(() => []);
    this.values = [...move.fields];
  }

  /** Asks the rules for the choices in this position, and returns how many actions they make. */
  load(state: AnyPosition, player: number): number {
    const { lists } = this;
    const { choices } = this.move;
    let count = 1;
    for (let field = 0; field < choices.length; field++) {
      const values = choices[field](state, player);
      lists[field] = values;
      count *= values.length;
    }
    this.count = count;
    return count;
  }

  /** Copies the choices, which are the rules' own, so that the actions can be handed out. */
  detach(): void {
    const { lists } = this;
    for (let field = 0; field < lists.length; field++) lists[field] = thaw(lists[field]);
  }

  /** The action with this number. The last field varies fastest. */
  at(number: number, player: number): AnyAction {
    const { lists } = this;
    const { type, fields } = this.move;
    if (fields.length === 0) return { type, player };
    if (fields.length === 1) return withField(type, player, fields[0], lists[0][number]);

    const { values } = this;
    let rest = number;
    for (let field = fields.length - 1; field > 0; field--) {
      const list = lists[field];
      const above = (rest / list.length) | 0;
      values[field] = list[rest - above * list.length];
      rest = above;
    }
    const action = withField(type, player, fields[0], lists[0][rest]);
    // Engines are quick at a statement that always sets the same key, so the second has its own.
    if (values[1] !== undefined) action[fields[1]] = values[1];
    for (let field = 2; field < fields.length; field++) {
      if (values[field] !== undefined) action[fields[field]] = values[field];
    }
    return action;
  }
}

function withField(type: string, player: number, field: string, value: unknown): AnyAction {
  if (value === undefined) return { type, player };
  // The commonest shapes are spelt out: a literal is built several times faster than key by key.
  if (field === 'card') return { type, player, card: value };
  if (field === 'cards') return { type, player, cards: value };
  const action: AnyAction = { type, player };
  action[field] = value;
  return action;
}
