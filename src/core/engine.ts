// A definition, prepared for use and with its types erased. The rest of the core works on this.
import { type Card, Deck } from './cards';
import type { WordedFault } from './faults';
import type { BaseAction, BaseView, Game } from './game';
import { refuseInput } from './input';
import type { JsonObject } from './json';
import { Layout } from './layout';
import { fingerprint, type Random } from './random';
import type { Result } from './result';
import type { CardTest } from './rules';
import type { Place, Schema } from './schema';
import type { Croupier } from './table';
import { buildValidators, type Validators } from './validators';

export type AnyAction = BaseAction & JsonObject;
export type AnyEvent = { readonly type: string } & JsonObject;
export type AnyView = BaseView & JsonObject;
export type AnyOptions = { players: number } & JsonObject;

export interface AnyPosition extends JsonObject {
  options: AnyOptions;
  moves: number;
  phase: string;
  turn: number;
  result: Result | null;
  hands: Card[][];
  stock: Card[];
  known: (readonly Card[])[];
}

type Objection = (
  state: AnyPosition,
  action: AnyAction,
) => ({ code: string } & JsonObject) | undefined;
type Choose = (state: AnyPosition, player: number) => readonly unknown[];

interface AnyActionRule {
  readonly phase?: string | undefined;
  readonly when?: ((state: AnyPosition) => boolean) | undefined;
  readonly unordered?: boolean | undefined;
  readonly whyNot?: Objection | undefined;
  readonly refuse?: Objection | undefined;
  readonly apply: (state: AnyPosition, action: AnyAction, table: Croupier) => void;
}

/** One type of action. `fields` and `choices` run in step. */
export interface Move extends AnyActionRule {
  readonly type: string;
  readonly fields: readonly string[];
  readonly choices: readonly Choose[];
}

export interface AnyDefinition {
  readonly schema: Schema;
  readonly rules: {
    settleOptions?(options: AnyOptions): WordedFault | undefined;
    initial(options: AnyOptions): JsonObject;
    start(state: AnyPosition, table: Croupier): void;
    activePlayers?(state: AnyPosition): readonly number[];
    readonly actions: Record<string, AnyActionRule & { choices?: Record<string, Choose> }>;
    faceUp(state: AnyPosition): readonly Card[];
    sees?(state: AnyPosition, player: number, place: Place, card: Card): boolean;
    mayHold?(view: AnyView, player: number): CardTest<Card> | CardTest<Card>[];
    defaultAction?(view: AnyView): AnyAction;
    settleResult?(state: AnyPosition, result: Result): Result;
  };
  readonly invariants?: Record<string, (state: AnyPosition) => boolean>;
  readonly hints?: {
    promising?(state: AnyPosition, action: AnyAction): boolean;
    horizon?(state: AnyPosition, root: AnyPosition): boolean;
    reward?(state: AnyPosition, player: number, root: AnyPosition): number;
    policy?(state: AnyPosition, player: number, random: Random): AnyAction | undefined;
    likelihood?(state: AnyPosition, viewer: number): number;
  };
}

export interface Engine extends AnyDefinition {
  readonly deck: Deck;
  /** A fingerprint of the cards and their data, kept in states and saves. */
  readonly deckId: string;
  readonly moves: readonly Move[];
  readonly layout: Layout;
  readonly validators: Validators;
}

export function createEngine(definition: AnyDefinition): Engine {
  const { schema, rules, invariants, hints } = definition;
  const moves = Object.entries(rules.actions).map(([type, rule]): Move => {
    const { phase, when, unordered, whyNot, refuse, apply, choices = {} } = rule;
    const fields = Object.keys(schema.actions[type]);
    const lists = fields.map((field) => choices[field]);
    return { type, phase, when, unordered, whyNot, refuse, apply, fields, choices: lists };
  });
  const deck = new Deck(schema.cards);
  return {
    schema,
    rules: { ...rules },
    invariants,
    hints,
    deck,
    deckId: fingerprint(JSON.stringify([schema.cards, schema.cardData])),
    moves,
    layout: new Layout(schema, deck),
    validators: buildValidators(schema),
  };
}

/** Enumerable, so that it survives `{ ...game }`; registered, so that it crosses module formats. */
export const ENGINE: unique symbol = Symbol.for('tapete.engine');

export function engineOf(game: Game): Engine {
  const engine = (game as { [ENGINE]?: Engine } | undefined)?.[ENGINE];
  const rule = 'must be a game made by defineGame';
  return engine ?? refuseInput('invalid-argument', { field: 'game', problem: 'invalid', rule });
}
