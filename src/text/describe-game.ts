import { isObject, type JsonObject } from '../base/json';
import { pileKinds } from '../cards/layout';
import type { AnyDefinition } from '../definition/erased';
import type { Schema } from '../definition/schema';
import type { Game } from '../game/game';
import { find, refuse } from './checks';
import { fieldDescriber } from './describe-fields';
import type { GameDescription } from './description';
import { mapValues } from './tables';

const NOT_DATA = ['id', 'version', 'schemas', 'definition'];

export function definitionIn(game: unknown): AnyDefinition | undefined {
  return isObject(game) && isObject(game.definition) && isObject(game.schemas)
    ? (game.definition as unknown as AnyDefinition)
    : undefined;
}

/** Names are found where `cardData` is keyed by card, and each entry has a `name`. */
function cardNames({ cards, cardData }: Schema): Record<string, string> {
  const entries = cards.flatMap((card) => {
    const data = isObject(cardData) && !Array.isArray(cardData) && find(cardData, String(card));
    return isObject(data) && typeof data.name === 'string' ? [[card, data.name]] : [];
  });
  return Object.fromEntries(entries);
}

function dataOf(game: Game): JsonObject {
  const isData = ([key, value]: [string, unknown]): boolean =>
    !NOT_DATA.includes(key) && typeof value !== 'function' && value !== undefined;
  return Object.fromEntries(Object.entries(game).filter(isData));
}

/**
 * A game's cards, piles, fields, actions and events, as plain JSON. Send it to a client, which can
 * then draw views and call `createText` without loading the rules.
 */
export function describeGame<G extends Game>(game: G): GameDescription<G> {
  const { schema, rules } = definitionIn(game) ?? refuse('game', 'must be made by defineGame');
  const piles = pileKinds(schema.piles ?? {}, rules.sees !== undefined).map(({ row, ...pile }) => ({
    ...pile,
    isRow: row !== undefined,
  }));
  const describe = fieldDescriber(schema, piles);
  return {
    id: game.id,
    version: game.version,
    cards: [...schema.cards],
    cardNames: cardNames(schema),
    players: { ...schema.players },
    phases: [...schema.phases],
    endings: [...schema.endings],
    piles,
    options: describe(schema.options, 'state'),
    fields: describe(schema.fields, 'state'),
    secrets: describe(schema.secrets, 'state'),
    actions: mapValues(schema.actions, (shape, type) => {
      const { phase = schema.phases, optional = false } = rules.actions[type];
      return { fields: describe(shape, 'move'), phases: [phase].flat(), optional };
    }),
    events: mapValues(schema.events, (shape) => describe(shape, 'move')),
    reveals: mapValues(schema.reveals, (shape) => describe(shape, 'move')),
    data: dataOf(game),
  };
}
