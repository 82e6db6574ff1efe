import * as z from 'zod/mini';
import { cardsSchema } from './cards';
import type { AnyAction, AnyEvent, AnyOptions, AnyView } from './engine';
import { KEY_LENGTH, seedSchema } from './random';
import { countSchema, integerFrom } from './ranges';
import type { Place, Schema, Shape } from './schema';
import { seatsFrom } from './seats';
import type { StoredState } from './state';

const MAX_STACKED_SHUFFLES = 10_000;

/** The zod schema of a seat number. */
export const seatSchema: z.ZodMiniNumber<number> = countSchema;

/** The zod schema of an event's `from` or `to`: `'hand'`, `'stock'` or one of `zones`. */
export function placeSchema<const Zone extends string = never>(
  zones: readonly Zone[] = [],
): z.ZodMiniType<Place<Zone | 'hand' | 'stock'>> {
  return z.strictObject({
    zone: z.literal(['hand', 'stock', ...zones]),
    player: z.optional(seatSchema),
  });
}

export interface Validators {
  readonly options: z.ZodMiniType<AnyOptions>;
  readonly action: z.ZodMiniType<AnyAction>;
  readonly actionsByType: ReadonlyMap<unknown, z.ZodMiniType<AnyAction>>;
  /** Only for wording the fault of an input that has no known `type`. */
  readonly actionType: z.ZodMiniType;
  readonly view: z.ZodMiniType<AnyView>;
  readonly event: z.ZodMiniType<AnyEvent>;
  readonly state: z.ZodMiniType<StoredState>;
}

function tagged(shapes: Record<string, Shape>, common: Shape = {}): z.ZodMiniObject[] {
  return Object.entries(shapes).map(([type, shape]) =>
    z.strictObject({ type: z.literal(type), ...common, ...shape }),
  );
}

export function buildValidators(schema: Schema): Validators {
  const { min, max } = schema.players;
  const card = z.literal(schema.cards);
  const maybeCard = z.nullable(card);
  const player = integerFrom(0, max - 1);
  const stack = z
    .array(cardsSchema(card, 0, schema.cards.length))
    .check(z.maxLength(MAX_STACKED_SHUFFLES));
  const options = { players: integerFrom(min, max), ...schema.options };
  const result = {
    winners: z.array(player).check(z.minLength(1)),
    scores: z.array(z.number()),
    reason: z.literal(schema.endings),
  };

  const actions = tagged(schema.actions, { player: z.literal(seatsFrom(0, max)) });
  const types = Object.keys(schema.actions);
  const action = z.union(actions);

  const fromStock = { player, card, from: placeSchema(), to: placeSchema() };
  const events = { shuffled: {}, dealt: fromStock, drew: fromStock, ended: result };
  const masked = Object.entries<Shape>({ ...events, ...schema.events }).map(([type, shape]) => [
    type,
    {
      ...shape,
      ...(shape.card && { card: z.nullable(shape.card) }),
      ...(shape.cards && { cards: z.array(maybeCard) }),
    },
  ]);

  const common = (item: z.ZodMiniType): Shape => ({
    options: z.strictObject(options),
    moves: countSchema,
    phase: z.literal([...schema.phases, 'over']),
    turn: player,
    result: z.nullable(z.strictObject(result)),
    hands: z.array(z.array(item)),
    ...Object.fromEntries(
      Object.entries(schema.piles ?? {}).map(([name, kind]) => [
        name,
        z.array(kind === 'shared' ? item : z.array(item)),
      ]),
    ),
    ...schema.fields,
  });

  const validators: Record<keyof Validators, unknown> = {
    options: z.strictObject({ ...options, seed: z.optional(seedSchema), stack: z.optional(stack) }),
    action,
    actionsByType: new Map(types.map((type, index) => [type, actions[index]])),
    actionType: z.object({ type: z.literal(types) }),
    view: z.strictObject({
      game: z.literal(schema.id),
      viewer: z.union([player, z.literal('spectator')]),
      activePlayers: z.array(player),
      legalActions: z.array(action),
      stockCount: countSchema,
      ...common(maybeCard),
    }),
    event: z.union(tagged(Object.fromEntries(masked))),
    state: z.strictObject({
      game: z.string(),
      version: z.int(),
      deck: z.string(),
      key: z.string().check(z.minLength(KEY_LENGTH), z.maxLength(KEY_LENGTH)),
      stack,
      shuffles: countSchema,
      position: z.strictObject({
        ...common(card),
        stock: z.array(card),
        known: z.array(z.array(card)),
      }),
    }),
  };
  return validators as Validators;
}
