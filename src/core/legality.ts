// The one test of legality, used both to list actions and to judge them.
import { Candidates } from './candidates';
import type { Card } from './cards';
import type { AnyAction, AnyPosition, Engine, Move } from './engine';
import { coreError, type PlainError, RuleError } from './errors';
import { faultError } from './faults';
import { copyInput, type Reading, refuseRules, validate } from './input';
import { isEqual, isObject, type JsonObject, thaw } from './json';
import { outsideRange } from './ranges';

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

export function legalActions(engine: Engine, state: AnyPosition, player: number): AnyAction[] {
  const legal: AnyAction[] = [];
  if (!activePlayers(engine, state).includes(player)) return legal;
  for (const move of engine.moves) {
    if (!isOpen(move, state)) continue;
    // With no fields there is one candidate, and nothing to load.
    if (move.fields.length === 0) {
      const action = { type: move.type, player };
      if (!move.refuse?.(state, action)) legal.push(action);
      continue;
    }
    const candidates = new Candidates(move);
    const count = candidates.load(state, player);
    candidates.detach();
    for (let number = 0; number < count; number++) {
      const action = candidates.at(number, player);
      if (!move.refuse?.(state, action)) legal.push(action);
    }
  }
  return legal;
}

function parseAction(engine: Engine, input: unknown, players: number): Reading<AnyAction> {
  const copy = copyInput(input, MAX_ACTION_VALUES);
  if (copy.fault) return copy;
  const { type, player } = isObject(copy.value) ? copy.value : ({} as JsonObject);
  const schema = engine.validators.actionsByType.get(type);
  if (!schema) return validate(engine.validators.actionType, copy.value) as Reading<AnyAction>;
  const reading = validate(schema, copy.value);
  if (reading.fault && reading.fault.field !== 'player') return reading;
  const fault = outsideRange('player', player, [0, players - 1], 'at this table');
  return fault ? { fault: { ...fault, problem: reading.fault?.problem ?? 'invalid' } } : reading;
}

type ActionReading =
  { readonly action: AnyAction; readonly error?: undefined } | { readonly error: PlainError };

/** A private copy of the input, as a well-formed action in its canonical form. */
export function readAction(engine: Engine, input: unknown, players: number): ActionReading {
  const reading = parseAction(engine, input, players);
  if (reading.fault) return { error: faultError('invalid-action', reading.fault) };
  const action = reading.value;
  if (moveOf(engine, action.type).unordered) engine.deck.sort(action.cards as Card[]);
  return { action };
}

/** `readAction` for input from one viewer, who may act for no other seat. */
export function readOwnAction(
  engine: Engine,
  input: unknown,
  players: number,
  sender: unknown,
): ActionReading {
  const reading = readAction(engine, input, players);
  if (reading.error || reading.action.player === sender) return reading;
  const { player } = reading.action;
  const message = `Only player ${player} may act for that seat.`;
  return { error: coreError('wrong-player', message, { player }) };
}

function fieldOutsideChoices(
  move: Move,
  state: AnyPosition,
  action: AnyAction,
): string | undefined {
  for (let index = 0; index < move.fields.length; index++) {
    const value = action[move.fields[index]];
    const values = move.choices[index](state, action.player);
    const listed = isObject(value)
      ? values.some((it) => isEqual(it, value))
      : values.includes(value);
    if (!listed) return move.fields[index];
  }
  return undefined;
}

/** Why a player may not act at all, if so. A view knows as much as a state. */
export function judgeTurn(
  over: boolean,
  active: readonly number[],
  player: number,
): PlainError | undefined {
  if (over) return coreError('game-over', 'The game is over.', {});
  if (active.includes(player)) return undefined;
  const details = { player, activePlayers: [...active] };
  return coreError('not-your-turn', `It is not player ${player}'s turn.`, details);
}

/** Why a well-formed action is refused, if it is. */
export function judge(
  engine: Engine,
  state: AnyPosition,
  action: AnyAction,
): PlainError | undefined {
  const { type, player } = action;
  const outOfTurn = judgeTurn(state.result !== null, activePlayers(engine, state), player);
  if (outOfTurn) return outOfTurn;

  const move = moveOf(engine, type);
  if (!isOpen(move, state)) {
    const allowed = engine.moves.filter((other) => isOpen(other, state)).map((open) => open.type);
    const message = `Now is the time for '${allowed.join("' or '")}', not '${type}'.`;
    return coreError('wrong-phase', message, { action: type, phase: state.phase, allowed });
  }

  const field = fieldOutsideChoices(move, state, action);
  const refusal = (field && move.whyNot?.(state, action)) || move.refuse?.(state, action);
  if (refusal) {
    const { code, ...details } = thaw(refusal);
    const word =
      engine.schema.errors?.[code] ??
      refuseRules(`rules.actions.${type}`, 'must refuse with { code }, one of schema.errors');
    return { code, message: word(details as never), details };
  }
  if (field === undefined) return undefined;
  const message = `That value of '${field}' is not allowed now.`;
  return coreError('illegal-action', message, { action: type, field });
}

/** The input as a legal action, or why it is not one. */
export function tryAction(engine: Engine, state: AnyPosition, input: unknown): ActionReading {
  const reading = readAction(engine, input, state.options.players);
  const error = reading.error ?? judge(engine, state, reading.action);
  return error ? { error } : reading;
}

/** The input as a legal action. Throws `RuleError` if it is not one. */
export function acceptAction(engine: Engine, state: AnyPosition, input: unknown): AnyAction {
  const reading = tryAction(engine, state, input);
  if (reading.error) throw new RuleError(reading.error);
  return reading.action;
}
