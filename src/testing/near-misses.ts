// Inputs that look like legal actions. Most are refused, and some are legal after all.
import type { JsonObject } from '../base/json';
import type { Random } from '../base/random';
import type { Card } from '../cards/cards';
import type { AnyAction } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { activePlayers, listActions } from '../engine/legality';
import { draw } from './draw';
import { positionOf, type Scene, some } from './law';
import { refusedChoices } from './refusals';
import { type Narrow, objectsOf } from './values';

const POOL_SIZE = 200;
const SPAN = 14;
const HELD_CARDS_TRIED = 3;

/** Numbers near 0 are the ones that rules tell apart. */
const nearZero: Narrow = (min, max) => {
  const from = Math.max(min, Math.min(-1, max - SPAN));
  return [from, Math.min(max, from + SPAN)];
};

export type NearMisses = (scene: Scene, player: number, random: Random) => AnyAction[];

/** Gives a source of inputs in `player`'s name, the nearest to legal first. */
export function createNearMisses({ schema, actionTypes, deck }: Engine): NearMisses {
  const pools = new Map<string, JsonObject[]>(
    Object.entries(schema.actions).map(([type, shape]) => [
      type,
      draw(objectsOf(shape, nearZero), 0, POOL_SIZE),
    ]),
  );

  return (scene, player, random) => {
    const { engine, state, actions } = scene;
    const position = positionOf(state);
    const drawn = (type: string): JsonObject => random.pick(pools.get(type) ?? [{}]);
    // From the definition, as the game's own list may be the thing at fault.
    const active = activePlayers(engine, position);
    const models = active.includes(player) ? [player] : [player, ...some(active, 1, random)];
    const legal = models.flatMap((model) => {
      const { actions: listed } = listActions(engine, position, model);
      // The last is at the end of a range, if there is one.
      return [...some(listed, 1, random), ...listed.slice(-1)];
    });
    const refused = [...refusedChoices(engine, position, player).values()];
    const inputs: object[] = [
      ...legal,
      ...refused.flatMap((alike) => some(alike, 2, random)),
      ...some(actions.slice(-2 * position.options.players), 2, random),
      ...actionTypes.map(({ type }) => ({ type, ...drawn(type) })),
    ];

    // The likeliest slip is a card that the player holds but may not play.
    const hand = position.hands[player];
    for (const { type } of hand.length > 0 ? actionTypes : []) {
      const base: JsonObject = legal.find((it) => it.type === type) ?? { type, ...drawn(type) };
      for (const field of Object.keys(schema.actions[type])) {
        const value = base[field];
        if (![value].flat().every((item) => deck.kinds.includes(item as Card))) continue;
        for (const card of some(hand, HELD_CARDS_TRIED, random)) {
          inputs.push({
            ...base,
            [field]: Array.isArray(value) ? [card, ...value.slice(1)] : card,
          });
        }
      }
    }

    for (const action of legal) {
      for (const [field, other] of Object.entries(drawn(action.type))) {
        const value = action[field];
        inputs.push({ ...action, [field]: other });
        for (const variant of variantsOf(value, hand, random)) {
          inputs.push({ ...action, [field]: variant });
        }
      }
    }
    const distinct = new Set(inputs.map((input) => JSON.stringify({ ...input, player })));
    return [...distinct].map((text) => JSON.parse(text));
  };
}

function variantsOf(value: unknown, hand: readonly unknown[], random: Random): unknown[] {
  if (typeof value === 'number') return [value - 1, value + 1];
  if (!Array.isArray(value)) return [];
  const held = some(hand, 1, random);
  return [
    [...value].reverse(),
    value.slice(1),
    [...value, ...held],
    [...value, ...value.slice(-1)],
  ];
}

/** Inputs that no game accepts, made from an action that has the right shape. */
export function junkFrom(action: AnyAction, players: number): unknown[] {
  const { type, player, ...fields } = action;
  return [
    ...[undefined, null, 0, type, [], {}, [action], { type }, { player, ...fields }],
    ...[-1, players, 0.5, String(player), null].map((seat) => ({ ...action, player: seat })),
    ...['', 'constructor', '__proto__'].map((name) => ({ ...action, type: name })),
    { ...action, 'unknown key': true },
  ];
}
