import * as z from 'zod/mini';
import { RuleError, readInput, type WordedFault } from '../../index';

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
    return typeof format === 'object' && Boolean(new Intl.NumberFormat('en', format ?? undefined));
  } catch {
    return false;
  }
}

function isJson(value: unknown): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).every(isJson);
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** The fault of one part, named by the path to it. */
function* check(
  schema: z.ZodMiniType,
  value: unknown,
  path: string,
  culprit: object = {},
): Generator<DeckFault> {
  const { fault } = readInput(schema, value, MAX_DECK_VALUES);
  if (fault) yield { ...fault, field: [path, fault.field].filter(Boolean).join('.'), ...culprit };
}

function* faultsOf({ categories, cards, ...rest }: TrumpsDeck): Generator<DeckFault> {
  const text = z.string().check(z.maxLength(500));
  const extra = z.custom(isJson, { params: { rule: 'must be plain JSON' } });
  const having = (shape: z.core.$ZodShape): z.ZodMiniType => z.catchall(z.object(shape), extra);
  const categorySchema = having({
    id: z.string().check(z.minLength(1), z.maxLength(40)),
    label: text,
    unit: z.optional(text),
    better: z.optional(z.literal(['more', 'less'])),
    format: z.optional(
      z.custom(isFormat, { params: { rule: 'must be options for Intl.NumberFormat' } }),
    ),
  });
  const number = z.int().check(z.gte(1));
  const cardSchema = having({ name: text, values: z.object({}) });
  const figure = z.nullable(z.number());
  yield* check(having({ id: text }), rest, '');

  const ids = new Set<string>();
  for (const [index, category] of categories.entries()) {
    const { id } = category;
    yield* check(categorySchema, category, `categories[${index}]`);
    if (ids.has(id) || id === '__proto__') {
      yield {
        field: 'categories',
        problem: 'repeated',
        rule: `has a repeated or reserved id, '${id}'`,
        category: id,
      };
    } else if (typeof id === 'string') ids.add(id);
  }
  const numbers = new Set<number>();
  for (const [index, each] of cards.entries()) {
    const [unnumbered] = check(number, each.number, `cards[${index}].number`);
    const culprit = unnumbered ? {} : { card: each.number };
    if (unnumbered) yield unnumbered;
    else if (numbers.has(each.number))
      yield { field: 'cards', problem: 'repeated', rule: 'has a number twice', ...culprit };
    numbers.add(each.number);
    const at = unnumbered ? `cards[${index}].` : '';
    yield* check(cardSchema, { ...each, number: 0 }, at.slice(0, -1), culprit);
    if (typeof each.values !== 'object' || each.values === null) continue;
    for (const category of new Set([...ids, ...Object.keys(each.values)])) {
      const field = `${at}values.${category}`.slice(0, 40);
      const value = Object.hasOwn(each.values, category) ? each.values[category] : undefined;
      if (!ids.has(category))
        yield { field, problem: 'unknown', rule: 'is not a category', ...culprit, category };
      else if (!Number.isFinite(value))
        yield* check(figure, value, field, { ...culprit, category });
    }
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
