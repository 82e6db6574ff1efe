import { Immer } from 'immer';
import { Sums } from '../base/checksum';
import type { JsonObject } from '../base/json';
import { fingerprint } from '../base/random';
import { bitsOf, type CardBits } from '../cards/card-bits';
import { type Card, without } from '../cards/cards';
import { Deck } from '../cards/deck';
import { Layout, type PileKind, pileKinds } from '../cards/layout';
import type { AnyActionRule, AnyDefinition, AnyOptions, Choose } from '../definition/erased';
import { buildValidators, type Validators } from '../definition/validators';
import { prepareTricks, type TrickKit } from './trick-kit';
import { type Unordered, unorderedIn } from './unordered';

/**
 * One type of action. `fields`, `choices` and `unordered` each have an entry for each field, in the
 * same order.
 */
export interface ActionType extends Omit<AnyActionRule, 'choices' | 'unordered' | 'refuse'> {
  readonly type: string;
  readonly fields: readonly string[];
  readonly choices: readonly Choose[];
  readonly refuse: AnyActionRule['refuse'];
  readonly unordered: readonly Unordered[];
  /** Set if the action was made by `trickPlay`. */
  readonly tricks: TrickKit | undefined;
  /** The same type with only legal choices, where those can be found all at once. */
  readonly narrowed: ActionType | undefined;
}

/** A definition, prepared for use. */
export interface Engine extends AnyDefinition {
  /** `game/extras`, which a built-in game does without. Each layer's `extras` types its own part. */
  readonly extras: object | undefined;
  readonly deck: Deck;
  readonly everyKind: CardBits;
  /** What `table.shuffle()` gathers, and into which pile: the stock, and then each other deck. */
  readonly decks: readonly { readonly name: string; readonly cards: readonly Card[] }[];
  /** A fingerprint of the cards and their data, kept in states and saves. */
  readonly deckId: string;
  readonly actionTypes: readonly ActionType[];
  readonly optionalTypes: readonly ActionType[];
  readonly pileKinds: readonly PileKind[];
  /** Whether any pile is turnable. */
  readonly turnable: boolean;
  readonly secrets: readonly string[];
  /** The parts of a position that every view shows whole: the game's fields, `faceUp` and `shownTo`. */
  readonly publicFields: readonly string[];
  /** Those and the secrets: all of a position that is neither a pile nor the library's own. */
  readonly fields: readonly string[];
  /** Those of them that the rules change. */
  readonly ownFields: readonly string[];
  /** Those of them that only the table changes. */
  readonly tableFields: readonly string[];
  /** Every key of a position. Copies of it share a shape, with which engines are far quicker. */
  readonly blank: JsonObject;
  readonly blankJson: string;
  readonly validators: Validators;
  /** Private, so that a host's immer settings do not reach it. */
  readonly immer: Immer;
  readonly sums: Sums;
  layoutFor(options: AnyOptions): Layout;
}

function layouts(kinds: readonly PileKind[]): Engine['layoutFor'] {
  const made = new Map<string | number, Layout>();
  const varies = kinds.some(({ row }) => typeof row === 'function');
  const rowsFor = (options: AnyOptions): (number | undefined)[] =>
    kinds.map(({ row }) => (typeof row === 'function' ? row(options as never) : row));
  return (options) => {
    const key = varies ? `${options.players}/${rowsFor(options)}` : options.players;
    const known = made.get(key);
    if (known) return known;
    const layout = new Layout(kinds, options.players, rowsFor(options));
    made.set(key, layout);
    return layout;
  };
}

function decksOf(deck: Deck, piles: AnyDefinition['schema']['piles'] = {}): Engine['decks'] {
  let rest = deck.cards;
  const others = Object.entries(piles).flatMap(([name, pile]) => {
    if (!pile.deck) return [];
    const left = without(rest, pile.deck);
    const cards = without(rest, left);
    rest = left;
    return { name, cards };
  });
  return [{ name: 'stock', cards: rest }, ...others];
}

export function createEngine(definition: AnyDefinition, extras: Engine['extras']): Engine {
  const { schema, rules, invariants, hints, migrations } = definition;
  const actionTypes = Object.entries(rules.actions).map(([type, rule]): ActionType => {
    const { phase, when, optional, simultaneous, otherwise, apply } = rule;
    const tricks = prepareTricks(definition, type);
    const refuse = tricks ? tricks.refuse : rule.refuse;
    const fields = Object.keys(schema.actions[type]);
    const choices = fields.map((field) => rule.choices?.[field] as Choose);
    const unordered = fields.map((field) => unorderedIn(rule, field));
    const flags = { optional, simultaneous, unordered };
    const common = { type, fields, phase, when, otherwise, apply, tricks, ...flags };
    const narrowed = tricks && {
      ...common,
      choices: [tricks.legalCards],
      refuse: undefined,
      narrowed: undefined,
    };
    return { ...common, choices, refuse, narrowed };
  });
  const kinds = pileKinds(schema.piles ?? {}, rules.sees !== undefined);
  const secrets = Object.keys(schema.secrets ?? {});
  const ownFields = Object.keys(schema.fields ?? {});
  const publicFields = [...ownFields];
  const turnable = kinds.some((kind) => kind.turnable);
  if (turnable) publicFields.push('faceUp');
  if (secrets.length > 0) publicFields.push('shownTo');
  const fields = [...publicFields, ...secrets];
  const keys = [
    'options',
    'moves',
    'phase',
    'turn',
    'result',
    ...kinds.map(({ name }) => name),
    ...fields,
  ];
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  const deck = new Deck(schema.cards);
  return {
    schema,
    rules: { ...rules },
    invariants,
    hints,
    migrations,
    extras,
    deck,
    everyKind: bitsOf(deck, deck.kinds),
    decks: decksOf(deck, schema.piles),
    deckId: fingerprint(JSON.stringify([schema.cards, schema.cardData])),
    actionTypes,
    optionalTypes: actionTypes.filter(({ optional }) => optional),
    pileKinds: kinds,
    turnable,
    secrets,
    publicFields,
    fields,
    ownFields,
    tableFields: fields.slice(ownFields.length),
    blank,
    blankJson: JSON.stringify(blank),
    validators: buildValidators(schema, kinds),
    immer: new Immer(),
    sums: new Sums(),
    layoutFor: layouts(kinds),
  };
}

export function actionTypeOf({ actionTypes }: Engine, type: string): ActionType {
  let index = 0;
  while (actionTypes[index].type !== type) index++;
  return actionTypes[index];
}
