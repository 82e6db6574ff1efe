// What a text is about: a game, whose schemas check the input, or only its description.
import { isObject } from '../base/json';
import type { BaseAction, BaseView } from '../definition/common';
import type { Game, GameTypes } from '../game/game';
import { parse, refuse } from './checks';
import { definitionIn, describeGame } from './describe-game';
import type { GameDescription } from './description';
import type { Message } from './say';
import type { Table } from './tables';

export interface Subject {
  readonly description: GameDescription;
  /** What messages find as `say.game`. */
  readonly data: object;
  /** The schema's English messages. A description has none, and an error's `message` serves. */
  readonly errors: Table<Message>;
  event(field: string, input: unknown): GameTypes['event'];
  action(input: unknown): BaseAction;
  view(input: unknown): BaseView;
}

function described(description: GameDescription): Subject {
  function tagged<Value>(field: string, input: unknown): Value {
    const isTagged = isObject(input) && typeof input.type === 'string';
    return isTagged ? (input as Value) : refuse(field, 'must be an object with a type');
  }
  return {
    description,
    data: description.data,
    errors: {},
    event: tagged,
    action: (input) => tagged('action', input),
    view(input) {
      const fits = isObject(input) && input.game === description.id && 'activePlayers' in input;
      return fits ? (input as unknown as BaseView) : refuse('view', 'does not belong to this game');
    },
  };
}

export function readSubject(given: unknown): Subject {
  const definition = definitionIn(given);
  if (!definition) {
    const isDescription = isObject(given) && Array.isArray(given.piles) && isObject(given.data);
    if (!isDescription) refuse('game', 'must be a game, or what describeGame gives for one');
    return described(given as unknown as GameDescription);
  }
  const game = given as Game;
  const { schemas } = game;
  return {
    description: describeGame(game),
    data: game,
    errors: (definition.schema.errors ?? {}) as unknown as Table<Message>,
    event: (field, input) => parse(field, schemas.event, input),
    action: (input) => parse('action', schemas.action, input),
    view: (input) => parse('view', schemas.view, input),
  };
}
