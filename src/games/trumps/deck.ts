import * as z from 'zod/mini';
import { RuleError, readInput, type WordedFault } from '../../built-in';

/** The cards for a game of Trumps. The deck, a category or a card may have other keys of plain JSON. */
export interface TrumpsDeck {
  readonly id: string;
  /** 1 to 50, with different ids of at most 40 characters. Other texts may have 500. */
  readonly categories: readonly {
    readonly id: string;
    readonly label: string;
    readonly unit?: string | undefined;
    /** The only direction that may be called. Default: either. */
    readonly better?: 'more' | 'less' | undefined;
    /** How to write its figures, such as `{ useGrouping: false }` for a year. */
    readonly format?: Intl.NumberFormatOptions | undefined;
  }[];
  /** 4 to 1,000. */
  readonly cards: readonly {
    /** A positive integer that no other card has. It stands for the card in play. */
    readonly number: number;
    readonly name: string;
    /** For each category id, a finite number, or `null` for a blank, which loses to any number. */
    readonly values: Readonly<Record<string, number | null>>;
  }[];
}

type DeckFault = WordedFault & { readonly card?: number; readonly category?: string };

const MAX_DECK_VALUES = 200_000;
const MAX_FAULTS = 20;
const MAX_ID_LENGTH = 40;

function refuse(found: readonly DeckFault[]): never {
  const lines = found.map(
    ({ field, rule, card }) =>
      `${field || 'it'} ${rule}.${card === undefined ? '' : ` See card ${card}.`}`,
  );
  const faults = found.map(({ rule, ...fault }) => fault);
  const details = { ...faults[0], faults };
  throw new RuleError({
    code: 'invalid-deck',
    message: `Invalid deck: ${lines.join('\n')}`,
    details,
  });
}

function isFormat(format: unknown): boolean {
  try {
    // An engine without Intl can still play the deck.
    globalThis.Intl && new Intl.NumberFormat('en', format as object);
    return typeof format === 'object' && !Array.isArray(format) && format !== null;
  } catch {
    return false;
  }
}

function isJson(value: unknown): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).every(isJson);
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** A fault for each key of `part` that fails its schema in `shape`, or else `others`. */
function* check(
  part: object,
  shape: Record<string, z.ZodMiniType>,
  path: string,
  culprit: (key: string) => object,
  others: z.ZodMiniType = z.custom(isJson, { params: { rule: 'must be plain JSON' } }),
): Generator<DeckFault> {
  const schemas = new Map(Object.entries(shape));
  const values = new Map(Object.entries(part));
  for (const key of new Set([...schemas.keys(), ...values.keys()])) {
    const { fault } = readInput(schemas.get(key) ?? others, values.get(key), MAX_DECK_VALUES);
    const name = key.slice(0, MAX_ID_LENGTH);
    if (fault) yield { ...fault, field: path + name, ...culprit(name) };
  }
}

function* faultsOf({ categories, cards, ...rest }: TrumpsDeck): Generator<DeckFault> {
  const text = z.string().check(z.maxLength(500));
  const categoryShape = {
    id: z.string().check(z.minLength(1), z.maxLength(MAX_ID_LENGTH)),
    label: text,
    unit: z.optional(text),
    better: z.optional(z.literal(['more', 'less'])),
    format: z.optional(
      z.custom(isFormat, { params: { rule: 'must be options for Intl.NumberFormat' } }),
    ),
  };
  const cardShape = { number: z.int().check(z.gte(1)), name: text, values: z.object({}) };
  const stray = z.custom(() => false, {
    params: { problem: 'unknown', rule: 'is not a category' },
  });
  const figures: Record<string, z.ZodMiniType> = {};
  yield* check(rest, { id: text }, '', () => ({}));

  for (const [index, category] of categories.entries()) {
    const { id } = category;
    const culprit = z.safeParse(categoryShape.id, id).success ? { category: id } : {};
    yield* check(category, categoryShape, `categories[${index}].`, () => culprit);
    if (!culprit.category) continue;
    if (Object.hasOwn(figures, id) || id === '__proto__') {
      const rule = `has a repeated or reserved id, '${id}'`;
      yield { field: 'categories', problem: 'repeated', rule, ...culprit };
    } else figures[id] = z.nullable(z.number());
  }

  const numbers = new Set<number>();
  for (const [index, card] of cards.entries()) {
    const { number, values } = card;
    // A card goes by its number, or else by its place.
    const culprit = z.safeParse(cardShape.number, number).success ? { card: number } : {};
    const path = culprit.card ? '' : `cards[${index}].`;
    yield* check(card, cardShape, path, () => culprit);
    if (culprit.card && numbers.has(number)) {
      yield { field: 'cards', problem: 'repeated', rule: 'has a number twice', ...culprit };
    }
    numbers.add(number);
    if (!z.safeParse(cardShape.values, values).success) continue;
    yield* check(
      values,
      figures,
      `${path}values.`,
      (category) => ({ ...culprit, category }),
      stray,
    );
  }
}

/** A validated copy. */
export function readDeck(input: unknown): TrumpsDeck {
  const list = (min: number, max: number): z.ZodMiniType =>
    z.array(z.looseObject({})).check(z.minLength(min), z.maxLength(max));
  const outline = z.looseObject({ categories: list(1, 50), cards: list(4, 1000) });
  const reading = readInput(outline, input, MAX_DECK_VALUES);
  if (reading.fault) refuse([reading.fault]);
  const deck = reading.value as unknown as TrumpsDeck;
  const faults: DeckFault[] = [];
  for (const fault of faultsOf(deck)) if (faults.push(fault) === MAX_FAULTS) break;
  return faults.length > 0 ? refuse(faults) : deck;
}
