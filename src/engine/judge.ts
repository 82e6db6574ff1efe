// Why an action is refused. The rules are only ever given values that are among their choices.
import { covers } from '../base/audience';
import type { PlainError } from '../base/errors';
import { coreError, refuseRules } from '../base/fail';
import { type JsonObject, thaw } from '../base/json';
import { PLAIN_NAMES } from '../base/messages';
import { type Card, without } from '../cards/cards';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { actionWith, addField } from './actions';
import { boundsOf, isList, NO_VALUE } from './choices';
import { type ActionType, actionTypeOf, type Engine } from './engine';
import { activePlayers, isOpen, openTypes } from './legality';
import { audienceOfPile } from './sight';
import { acceptUnordered } from './unordered';

export type Verdict =
  { readonly action: AnyAction; readonly error?: undefined } | { readonly error: PlainError };

/** The error if a player may not take this type of action at all. It needs only what a view has. */
export function judgeTurn(
  type: ActionType,
  over: boolean,
  active: readonly number[],
  player: number,
): PlainError | undefined {
  if (over) return coreError('game-over', {});
  if (type.optional || active.includes(player)) return undefined;
  return coreError('not-your-turn', { player, activePlayers: [...active] });
}

function ownError({ schema }: Engine, type: string, code: string, details: JsonObject): PlainError {
  const word =
    schema.errors?.[code] ??
    refuseRules(`rules.actions.${type}`, 'must refuse with { code }, one of schema.errors');
  return { code, message: word(details as never, PLAIN_NAMES), details };
}

/** A card that the player names, where all the choices are from their hand, and does not hold. */
function cardNotHeld(
  engine: Engine,
  state: AnyPosition,
  { player, ...action }: AnyAction,
  field: string,
  choices: AnyChoices,
): Card | undefined {
  const hand = state.hands[player];
  const pile = engine.layoutFor(state.options).piles[player];
  const seen = covers(pile.seenBy ?? audienceOfPile(engine, state, pile), 1 << player);
  if (!seen || hand.length === 0 || !/cards?$/i.test(field)) return undefined;
  if ('kind' in choices && choices.kind === 'range') return undefined;
  const offered = isList(choices) ? choices.flat() : choices.items;
  if (!offered.every((card) => card === undefined || hand.includes(card as Card))) {
    return undefined;
  }
  const named = [action[field] as Card].flat().filter((card) => engine.deck.kinds.includes(card));
  return without(named, hand)[0];
}

function outsideChoices(
  engine: Engine,
  state: AnyPosition,
  action: AnyAction,
  field: string,
  choices: AnyChoices,
): PlainError {
  const { type } = action;
  const card = cardNotHeld(engine, state, action, field, choices);
  if (card !== undefined) {
    const code = 'card-not-in-hand';
    const own = engine.schema.errors?.[code];
    return own ? ownError(engine, type, code, { card }) : coreError(code, { card });
  }
  const bounds = !isList(choices) && choices.kind === 'range' && boundsOf(choices);
  const code = actionTypeOf(engine, type).otherwise?.[field];
  if (code) return ownError(engine, type, code, bounds || { [field]: action[field] });
  return coreError('illegal-action', { action: type, field, ...bounds });
}

/** A well-formed action as the rules would list it, or why it is refused. */
export function judge(engine: Engine, state: AnyPosition, sent: AnyAction): Verdict {
  const { player } = sent;
  const type = actionTypeOf(engine, sent.type);
  const outOfTurn = judgeTurn(type, state.result !== null, activePlayers(engine, state), player);
  if (outOfTurn) return { error: outOfTurn };
  if (!isOpen(type, state, player)) {
    const allowed = openTypes(engine, state, player).map((other) => other.type);
    return { error: coreError('wrong-phase', { action: sent.type, phase: state.phase, allowed }) };
  }

  let action: AnyAction = { type: type.type, player };
  for (let index = 0; index < type.fields.length; index++) {
    const field = type.fields[index];
    const choices = type.choices[index](state, player, action);
    const value = acceptUnordered(engine.deck, choices, sent[field], type.unordered[index]);
    if (value === NO_VALUE) return { error: outsideChoices(engine, state, sent, field, choices) };
    if (index === 0) action = actionWith(type.type, player, field, value);
    else addField(action, type.fields, index, value);
  }
  const refusal = type.refuse?.(state, action);
  if (!refusal) return { action };
  const { code, ...details } = thaw(refusal);
  return { error: ownError(engine, type.type, code, details) };
}
