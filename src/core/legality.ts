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

/** The values to try for each field of the move. */
export function choicesOf(move: Move, state: AnyPosition, player: number): (readonly unknown[])[] {
  const lists: (readonly unknown[])[] = [];
  for (let field = 0; field < move.choices.length; field++) {
    lists.push(move.choices[field](state, player));
  }
  return lists;
}

export function countCandidates(lists: readonly (readonly unknown[])[]): number {
  let count = 1;
  for (let field = 0; field < lists.length; field++) count *= lists[field].length;
  return count;
}

/** Combination number `index` of the `count` that the lists make. The last field varies fastest. */
export function candidate(
  move: Move,
  player: number,
  lists: readonly (readonly unknown[])[],
  count: number,
  index: number,
): AnyAction {
  const action: AnyAction = { type: move.type, player };
  let stride = count;
  for (let field = 0; field < lists.length; field++) {
    const values = lists[field];
    stride = (stride / values.length) | 0;
    const value = values[((index / stride) | 0) % values.length];
    if (value !== undefined) action[move.fields[field]] = value;
  }
  return action;
}

export function legalActions(engine: Engine, state: AnyPosition, player: number): AnyAction[] {
  const legal: AnyAction[] = [];
  if (!activePlayers(engine, state).includes(player)) return legal;
  for (const move of engine.moves) {
    if (!isOpen(move, state)) continue;
    const lists = choicesOf(move, state, player);
    const count = countCandidates(lists);
    for (let index = 0; index < count; index++) {
      const action = candidate(move, player, lists, count, index);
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

  const lists = choicesOf(move, state, player);
  const field = move.fields.find(
    (name, index) => !lists[index].some((value) => isEqual(value, action[name])),
  );
  if (field === undefined) return undefined;
  const message = `That value of '${field}' is not allowed now.`;
  return coreError('illegal-action', message, { action: type, field });
}
