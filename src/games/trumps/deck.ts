import * as z from 'zod/mini';
import { RuleError } from '../../core/errors';
import { faultError, fieldName, type WordedFault } from '../../core/faults';
import { read, validate } from '../../core/input';

/** The cards for a game of Trumps. */
export interface TrumpsDeck {
  readonly id: string;
  /** 1 to 50, with different ids of at most 40 characters. Other texts may have 500. */
  readonly categories: readonly {
    readonly id: string;
    readonly label: string;
    readonly unit?: string | undefined;
    /** How to write its figures, such as `{ useGrouping: false }` for a year. */
    readonly format?: Intl.NumberFormatOptions | undefined;
  }[];
  /** 4 to 1,000. */
  readonly cards: readonly {
    /** A positive integer that no other card has. It stands for the card in play. */
    readonly number: number;
    readonly name: string;
    /** A finite number for each category id. */
    readonly values: Readonly<Record<string, number>>;
  }[];
}

const MAX_DECK_VALUES = 200_000;

function refuse(fault: WordedFault, culprit: { card?: number; category?: string } = {}): never {
  const { code, message, details } = faultError('invalid-deck', fault);
  const where = culprit.card === undefined ? '' : ` See card ${culprit.card}.`;
  throw new RuleError({ code, message: message + where, details: { ...details, ...culprit } });
}

function firstRepeat<Item>(items: readonly Item[]): Item | undefined {
  const seen = new Set<Item>();
  return items.find((item) => seen.size === seen.add(item).size);
}

/** A validated copy. */
export function readDeck(input: unknown): TrumpsDeck {
  const text = z.string().check(z.maxLength(500));
  const id = z.string().check(z.minLength(1), z.maxLength(40));
  const number = z.int().check(z.gte(1));
  const outline = z.strictObject({
    id: text,
    categories: z
      .array(z.strictObject({ id, label: text, unit: z.optional(text) }))
      .check(z.minLength(1), z.maxLength(50)),
    cards: z.array(z.looseObject({ number })).check(z.minLength(4), z.maxLength(1000)),
  });

  const reading = read(outline, input, MAX_DECK_VALUES);
  if (reading.fault) refuse(reading.fault);
  const deck = reading.value;
  const ids = deck.categories.map((category) => category.id);

  const category = firstRepeat(ids) ?? ids.find((name) => name === '__proto__');
  if (category !== undefined) {
    const rule = `has a repeated or reserved id, '${category}'`;
    refuse({ field: 'categories', problem: 'repeated', rule }, { category });
  }
  const card = firstRepeat(deck.cards.map((each) => each.number));
  if (card !== undefined) {
    refuse({ field: 'cards', problem: 'repeated', rule: 'has a number twice' }, { card });
  }

  const values = z.strictObject(Object.fromEntries(ids.map((name) => [name, z.number()])));
  const cardSchema = z.strictObject({ number, name: text, values });
  const cards = deck.cards.map((each) => {
    const checked = validate(cardSchema, each);
    if (!checked.fault) return checked.value;
    const { field } = checked.fault;
    const category = field.startsWith('values.')
      ? (ids.find(
          (name) =>
            !Number.isFinite(Object(each.values)[name]) && field === fieldName(['values', name]),
        ) ?? field.slice('values.'.length))
      : undefined;
    return refuse(checked.fault, { card: each.number, ...(category && { category }) });
  });
  return { ...deck, cards };
}
