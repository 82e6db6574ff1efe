import { copyInput, type Reading } from '../base/copy-input';
import { RuleError } from '../base/errors';
import { coreError, faultError } from '../base/fail';
import { validateSmall } from '../base/input';
import { isObject, type JsonObject } from '../base/json';
import { outsideRange } from '../base/ranges';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { actionTypeOf, type Engine } from '../engine/engine';
import { judge, type Verdict } from '../engine/judge';
import { sortLists } from '../engine/unordered';
import { MAX_ACTION_VALUES } from './limits';

function parseAction(engine: Engine, input: unknown, players: number): Reading<AnyAction> {
  const copy = copyInput(input, MAX_ACTION_VALUES);
  if (copy.fault) return copy;
  const { type, player } = isObject(copy.value) ? copy.value : ({} as JsonObject);
  const schema = engine.validators.actionsByType.get(type);
  if (!schema) return validateSmall(engine.validators.actionType, copy.value) as Reading<AnyAction>;
  const reading = validateSmall(schema, copy.value);
  if (reading.fault && reading.fault.field !== 'player') return reading;
  const fault = outsideRange('player', player, [0, players - 1], 'at this table');
  return fault ? { fault: { ...fault, problem: reading.fault?.problem ?? 'invalid' } } : reading;
}

/** A private copy of the input, as a well-formed action. */
export function readAction(engine: Engine, input: unknown, players: number): Verdict {
  const reading = parseAction(engine, input, players);
  if (reading.fault) return { error: faultError('invalid-action', reading.fault) };
  const action = reading.value;
  const { fields, unordered } = actionTypeOf(engine, action.type);
  // Sorting lets a match recognise an action that is sent again with its lists in another order.
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    if (unordered[index] && field in action) {
      action[field] = sortLists(engine.deck, action[field], unordered[index]);
    }
  }
  return { action };
}

/** `readAction` for input from one viewer, who may act for no other seat. */
export function readOwnAction(
  engine: Engine,
  input: unknown,
  players: number,
  sender: unknown,
): Verdict {
  const reading = readAction(engine, input, players);
  if (reading.error || reading.action.player === sender) return reading;
  const { player } = reading.action;
  const wellFormed = typeof sender === 'number' || sender === 'spectator';
  return {
    error: coreError('wrong-player', wellFormed ? { player } : { player, malformed: true }),
  };
}

/** The input as a legal action, or why it is not one. */
export function tryAction(engine: Engine, state: AnyPosition, input: unknown): Verdict {
  const reading = readAction(engine, input, state.options.players);
  return reading.error ? reading : judge(engine, state, reading.action);
}

export function orThrow(verdict: Verdict): AnyAction {
  if (verdict.error) throw new RuleError(verdict.error);
  return verdict.action;
}
