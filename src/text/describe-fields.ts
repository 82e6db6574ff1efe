// Works out what each field of a game holds, from its zod schema and its name.
import { type AnySchema, definitionOf, SEAT, unwrap } from '../base/zod-tree';
import { RANKS, SUITS } from '../cards/standard-deck';
import type { Schema, Shape } from '../definition/schema';
import type { FieldDescriptions, PileDescription, ValueDescription } from './description';
import { singular, wordsIn } from './english-names';
import { mapValues } from './tables';

type Bound = { readonly check: string; readonly value?: unknown; readonly inclusive?: boolean };
type Literal = string | number | boolean;
/** A `target` is a player in a move, but in the state it is as likely a score to reach. */
type Setting = 'move' | 'state';

const SEATS = /^(player|seat|dealer|leader|winner|loser|declarer|partner|opponent|victim|owner)$/;
const POSITIONS = /^(position|index|at|slot)$/;
/** A schema may contain itself. */
const MAX_DEPTH = 6;

const nounOf = (name: string): string => singular(wordsIn(name).at(-1) ?? '');

function boundsOf(schema: AnySchema): { min?: number; max?: number } {
  const bounds: { min?: number; max?: number } = {};
  for (const { _zod } of definitionOf(schema).checks ?? []) {
    const { check, value, inclusive } = _zod.def as Bound;
    if (typeof value !== 'number') continue;
    if (check === 'greater_than') bounds.min = inclusive ? value : value + 1;
    if (check === 'less_than') bounds.max = inclusive ? value : value - 1;
  }
  return bounds;
}

export function fieldDescriber(
  { cards, actions }: Schema,
  piles: readonly PileDescription[],
): (shape: Shape | undefined, setting: Setting) => FieldDescriptions {
  const deck = new Set<unknown>(cards);
  const rows = piles.filter(({ isRow }) => isRow).map(({ name }) => nounOf(name));
  // One bounded schema often serves several positions, only one of which is called so.
  const positionSchemas = Object.values(actions)
    .flatMap((shape) => Object.entries(shape))
    .filter(([name, schema]) => POSITIONS.test(name) && boundsOf(schema).max !== undefined)
    .map(([, schema]) => schema);

  function numberKind(schema: AnySchema, noun: string, setting: Setting): ValueDescription['kind'] {
    if (SEAT in schema) return 'seat';
    if (noun === 'card') return 'card';
    if ((boundsOf(schema).min ?? 0) !== 0) return 'number';
    if (SEATS.test(noun) || (noun === 'target' && setting === 'move')) return 'seat';
    const isPosition =
      POSITIONS.test(noun) ||
      (setting === 'move' && (rows.includes(noun) || positionSchemas.includes(schema)));
    return isPosition ? 'position' : 'number';
  }

  function describeValues(values: Literal[], noun: string): ValueDescription {
    const within = (all: readonly unknown[]): boolean => values.every((one) => all.includes(one));
    const areCards = values.every((value) => deck.has(value));
    // Small numbers may be cards by chance, unless they are the whole deck.
    const byChance = typeof values[0] === 'number' && noun !== 'card' && values.length < deck.size;
    if (areCards && !byChance) return { kind: 'card' };
    if (within(SUITS) && (values.length === SUITS.length || /^(suit|trump)$/.test(noun))) {
      return { kind: 'suit', values };
    }
    if (within(RANKS) && (values.includes('K') || noun === 'rank')) return { kind: 'rank', values };
    if (values.every((value) => typeof value === 'number')) return { kind: 'number', values };
    return { kind: within([true, false]) ? 'boolean' : 'text', values };
  }

  function describe(given: AnySchema, name: string, setting: Setting, depth = 0): ValueDescription {
    const schema = unwrap(given);
    const definition = definitionOf(schema);
    const noun = nounOf(name);
    const values = [...(schema._zod.values ?? [])].filter((value) => value != null) as Literal[];
    if (values.length > 0) return describeValues(values, noun);
    if (depth > MAX_DEPTH) return { kind: 'other' };
    switch (definition.type) {
      case 'number':
        return { kind: numberKind(schema, noun, setting), ...boundsOf(schema) };
      case 'boolean':
        return { kind: 'boolean' };
      case 'string':
        return { kind: noun === 'card' ? 'card' : 'text' };
      case 'array':
        return { kind: 'list', item: describe(definition.element, name, setting, depth + 1) };
      case 'object': {
        const part = (field: AnySchema, key: string): ValueDescription =>
          describe(field, key, setting, depth + 1);
        return { kind: 'object', fields: mapValues(definition.shape, part) };
      }
      default:
        return { kind: 'other' };
    }
  }

  return (shape, setting) =>
    mapValues(shape, (schema, name) => {
      const { defaultValue } = definitionOf(schema) as { defaultValue?: unknown };
      const described = describe(schema, name, setting);
      return defaultValue === undefined ? described : { ...described, default: defaultValue };
    });
}
