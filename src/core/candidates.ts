import type { AnyAction, AnyPosition, Move } from './engine';
import { thaw } from './json';

/** The actions of one type that are worth trying: every combination of its fields' choices. */
export class Candidates {
  declare readonly move: Move;
  declare count: number;
  declare private readonly lists: (readonly unknown[])[];

  constructor(move: Move) {
    this.move = move;
    this.count = 0;
    this.lists = move.fields.map(() => []);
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

    // Engines are quick at a statement that always sets the same key, so the first have their own.
    let stride = this.count / lists[0].length;
    const action = withField(type, player, fields[0], lists[0][(number / stride) | 0]);
    for (let field = 1; field < fields.length; field++) {
      const values = lists[field];
      stride /= values.length;
      const value = values[((number / stride) | 0) % values.length];
      if (value === undefined) continue;
      if (field === 1) action[fields[1]] = value;
      else action[fields[field]] = value;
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
