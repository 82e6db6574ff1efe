// The zod schemas that follow from a game's schema.
import * as z from 'zod/mini';
import { seedSchema } from '../base/keys';
import { countSchema, integerFrom } from '../base/ranges';
import { seatsFrom } from '../base/seats';
import { countEach, takeOne } from '../cards/cards';
import type { PileKind } from '../cards/layout';
import type { Remembered } from '../cards/piles';
import type { StackedShuffle } from './common';
import type { AnyAction, AnyEvent, AnyOptions, AnyPosition, AnyView } from './erased';
import type { Schema, Shape } from './schema';

const MAX_STACKED_SHUFFLES = 10_000;

export interface Validators {
  readonly options: z.ZodMiniType<AnyOptions>;
  readonly action: z.ZodMiniType<AnyAction>;
  readonly actionsByType: ReadonlyMap<unknown, z.ZodMiniType<AnyAction>>;
  /** Only for wording the fault of an input that has no known `type`. */
  readonly actionType: z.ZodMiniType;
  readonly view: z.ZodMiniType<AnyView>;
  readonly event: z.ZodMiniType<AnyEvent>;
  readonly stack: z.ZodMiniType<StackedShuffle[]>;
  /** By key of a position. */
  readonly position: Shape;
  /** The private parts of a stored state. */
  readonly contents: z.ZodMiniType<{
    stack: StackedShuffle[];
    position: AnyPosition;
    memory: Remembered[][];
  }>;
}

type Item = z.core.$ZodType;

function tagged(shapes: Record<string, Shape>, common: Shape = {}): z.ZodMiniObject[] {
  return Object.entries(shapes).map(([type, shape]) =>
    z.strictObject({ type: z.literal(type), ...common, ...shape }),
  );
}

function mapValues<From, To>(
  table: Readonly<Record<string, From>> = {},
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

function pileShape(kinds: readonly PileKind[], item: Item): Shape {
  const entries = kinds.map(({ name, perPlayer, row }) => {
    const piles = row === undefined ? z.array(item) : z.array(z.array(item));
    return [name, perPlayer ? z.array(piles) : piles];
  });
  return Object.fromEntries(entries);
}

function stackSchema({ cards }: Schema, card: Item): z.ZodMiniArray {
  const params = { problem: 'repeated', rule: 'names a card more often than the deck has it' };
  const withinDeck = z.refine<unknown[]>(
    (named) => {
      const left = countEach<unknown>(cards);
      return named.flat().every((item) => item === null || takeOne(left, item));
    },
    { params },
  );
  return z.array(
    z.union([
      z.array(z.nullable(card)).check(z.maxLength(cards.length), withinDeck),
      z.strictObject({ hands: z.array(z.array(card)).check(withinDeck) }),
    ]),
  );
}

export function buildValidators(schema: Schema, kinds: readonly PileKind[]): Validators {
  const { min, max } = schema.players;
  // A game with no cards allows none: `null` passes only where a card may be hidden.
  const card = z.literal(schema.cards.length > 0 ? [...new Set(schema.cards)] : [null]);
  const maybeCard = z.nullable(card);
  const player = integerFrom(0, max - 1);
  const players = z.array(player);
  const stack = stackSchema(schema, card);
  const options = { players: integerFrom(min, max), ...schema.options };
  const reason = z.literal([...new Set([...schema.endings, 'conceded'])]);
  const result = { winners: players, scores: z.array(z.number()), reason };
  const place = z.strictObject({
    zone: z.literal(kinds.map(({ zone }) => zone)),
    player: z.optional(player),
    index: z.optional(countSchema),
    positions: z.optional(z.array(countSchema)),
  });
  const remembered = z.array(
    z.strictObject({ card, places: z.array(place), position: z.optional(countSchema) }),
  );
  const fact = z.strictObject({
    place,
    among: z.array(card),
    atLeast: countSchema.check(z.gte(1)),
    positions: z.optional(z.array(countSchema)),
  });

  const actions = tagged(schema.actions, { player: z.literal(seatsFrom(0, max)) });
  const types = Object.keys(schema.actions);
  const action = z.union(actions);

  const cards = z.array(maybeCard);
  const moved = { from: place, to: place };
  const shown = { at: place, audience: players };
  const masked = (shape: Shape, ends: Shape): Shape =>
    shape.card || shape.cards
      ? { ...shape, ...(shape.card ? { card: maybeCard } : { cards }), ...ends }
      : shape;
  const secrets = Object.entries(schema.secrets ?? {});
  const secret = secrets.length > 0 && {
    name: z.literal(secrets.map(([name]) => name)),
    player,
    value: z.nullable(z.union(secrets.map(([, value]) => value))),
    audience: players,
  };
  const events = {
    shuffled: { pile: z.optional(place) },
    dealt: { player, card: maybeCard, ...moved },
    drew: { player, card: maybeCard, ...moved },
    moved: { cards, ...moved },
    swapped: { cards, ...moved },
    revealed: { cards, ...shown },
    turnedUp: { cards, ...shown },
    ...(secret && { secretSet: secret, secretRevealed: secret }),
    conceded: { player },
    ended: result,
    ...mapValues(schema.events, (shape) => masked(shape, moved)),
    ...mapValues(schema.reveals, (shape) => masked(shape, shown)),
  };

  const turnable = kinds.filter((kind) => kind.turnable);
  const common = (item: Item): Shape => ({
    options: z.strictObject(options),
    moves: countSchema,
    phase: z.literal([...schema.phases, 'over']),
    turn: player,
    result: z.nullable(z.strictObject(result)),
    ...pileShape(kinds, item),
    ...(turnable.length > 0 && { faceUp: z.strictObject(pileShape(turnable, z.boolean())) }),
    ...mapValues(schema.secrets, (value) => z.array(z.nullable(value))),
    ...(secret && { shownTo: z.strictObject(mapValues(schema.secrets, () => z.array(players))) }),
    ...schema.fields,
  });

  const position = common(card);
  const validators: Record<keyof Validators, unknown> = {
    options: z.strictObject({
      ...options,
      seed: z.optional(seedSchema),
      stack: z.optional(stack.check(z.maxLength(MAX_STACKED_SHUFFLES))),
    }),
    action,
    actionsByType: new Map(types.map((type, index) => [type, actions[index]])),
    actionType: z.object({ type: z.literal(types) }),
    view: z.strictObject({
      game: z.literal(schema.id),
      viewer: z.union([player, z.literal('spectator')]),
      activePlayers: players,
      legalActions: z.array(action),
      moreActions: z.boolean(),
      stockCount: countSchema,
      remembered,
      toldFacts: z.optional(z.array(fact)),
      ...common(maybeCard),
    }),
    event: z.union(tagged(events)),
    stack,
    position,
    contents: z.object({
      stack,
      position: z.strictObject(position),
      memory: z.array(remembered),
    }),
  };
  return validators as Validators;
}
