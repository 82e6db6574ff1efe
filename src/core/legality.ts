// The one test of legality, used both to list actions and to judge them.
import type { AnyAction, AnyPosition, Engine, Move } from './engine';
import { coreError, type PlainError } from './errors';
import { faultError } from './faults';
import { copyInput, type Reading, validate } from './input';
import { isEqual, isObject, thaw } from './json';
import { outsideRange } from './options';

const MAX_ACTION_VALUES = 2_000;

export function activePlayers({ rules }: Engine, state: AnyPosition): readonly number[] {
  if (state.result) return [];
  return rules.activePlayers ? rules.activePlayers(state) : [state.turn];
}

export function isOpen(move: Move, state: AnyPosition): boolean {
  if (move.phase !== undefined && move.phase !== state.phase) return false;
  return move.when === undefined || move.when(state);
}

export function moveOf({ moves }: Engine, type: string): Move {
  let index = 0;
  while (moves[index].type !== type) index++;
  return moves[index];
}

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

  /** The action with this number. The last field varies fastest. */
  at(number: number, player: number): AnyAction {
    const { lists, move } = this;
    const action: AnyAction = { type: move.type, player };
    let stride = this.count;
    let rest = number;
    for (let field = 0; field < lists.length; field++) {
      let index = rest;
      if (field < lists.length - 1) {
        stride = (stride / lists[field].length) | 0;
        index = (rest / stride) | 0;
        rest -= index * stride;
      }
      const value = lists[field][index];
      if (value !== undefined) action[move.fields[field]] = value;
    }
    return action;
  }
}

export function legalActions(engine: Engine, state: AnyPosition, player: number): AnyAction[] {
  const legal: AnyAction[] = [];
  if (!activePlayers(engine, state).includes(player)) return legal;
  for (const move of engine.moves) {
    if (!isOpen(move, state)) continue;
    const candidates = new Candidates(move);
    const count = candidates.load(state, player);
    for (let number = 0; number < count; number++) {
      const action = candidates.at(number, player);
      if (move.refuse?.(state, action)) continue;
      // The rules may keep lists of choices, which callers must not be able to reach.
      for (const field of move.fields) {
        if (isObject(action[field])) action[field] = thaw(action[field]);
      }
      legal.push(action);
    }
  }
  return legal;
}

function parseAction(engine: Engine, input: unknown, players: number): Reading<AnyAction> {
  const copy = copyInput(input, MAX_ACTION_VALUES);
  if (copy.fault) return copy;
  const { actionsByType, actionType } = engine.validators;
  const schema = isObject(copy.value) ? actionsByType.get(copy.value.type) : undefined;
  const reading = validate((schema ?? actionType) as NonNullable<typeof schema>, copy.value);
  if (reading.fault) return reading;
  const fault = outsideRange('player', reading.value.player, [0, players - 1], 'at this table');
  return fault ? { fault } : reading;
}

export type ActionReading =
  { readonly action: AnyAction; readonly error?: undefined } | { readonly error: PlainError };

/** A private copy of the input, as a well-formed action in its canonical form. */
export function readAction(engine: Engine, input: unknown, players: number): ActionReading {
  const reading = parseAction(engine, input, players);
  if (reading.fault) return { error: faultError('invalid-action', reading.fault) };
  const action = reading.value;
  return { action: moveOf(engine, action.type).normalize?.(action) ?? action };
}

export function wrongPlayer({ player }: AnyAction): PlainError {
  return coreError('wrong-player', `Only player ${player} may act for that seat.`, { player });
}

/** Why a well-formed action is refused, if it is. */
export function judge(
  engine: Engine,
  state: AnyPosition,
  action: AnyAction,
): PlainError | undefined {
  const { type, player } = action;
  if (state.result) return coreError('game-over', 'The game is over.', {});

  const active = activePlayers(engine, state);
  if (!active.includes(player)) {
    const details = { player, activePlayers: [...active] };
    return coreError('not-your-turn', `It is not player ${player}'s turn.`, details);
  }

  const move = moveOf(engine, type);
  if (!isOpen(move, state)) {
    const allowed = engine.moves.filter((other) => isOpen(other, state)).map((open) => open.type);
    const message = `Now is the time for '${allowed.join("' or '")}', not '${type}'.`;
    return coreError('wrong-phase', message, { action: type, phase: state.phase, allowed });
  }

  const refusal = move.refuse?.(state, action);
  if (refusal) {
    const { code, ...details } = thaw(refusal);
    return { code, message: engine.schema.errors?.[code]?.(details as never) ?? code, details };
  }

  const field = move.fields.find(
    (name, index) =>
      !move.choices[index](state, player).some((value) => isEqual(value, action[name])),
  );
  if (field === undefined) return undefined;
  const message = `That value of '${field}' is not allowed now.`;
  return coreError('illegal-action', message, { action: type, field });
}
