// A definition's types with the game's own parts left open. The library works on these.
import type { JsonObject } from '../base/json';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { Range, Subsets } from './choices';
import type { BaseAction, BaseView } from './common';
import type { Hints } from './hints';
import type { Migrations } from './migrations';
import type { ActionRule, Rules } from './rules';
import type { Schema, Shape } from './schema';
import type { Table } from './table';

export type AnyAction = BaseAction & JsonObject;
export type AnyEvent = { readonly type: string } & JsonObject;
export type AnyView = BaseView & JsonObject;
export type AnyOptions = { players: number } & JsonObject;
export type AnyChoices = readonly unknown[] | Range | Subsets<unknown>;

export interface AnyPosition extends JsonObject {
  options: AnyOptions;
  moves: number;
  phase: string;
  turn: number;
  result: Result | null;
  hands: Card[][];
  stock: Card[];
}

/** A schema that has one of everything, so that no part of a definition's type drops out. */
interface OpenSchema extends Schema {
  readonly secrets: Record<'secret', Shape[string]>;
  readonly actions: { readonly action: Record<'field', Shape[string]> };
}

/** The rules' functions, with an untyped position or view in place of each typed one. */
type Erased<Hooks> = {
  [Name in keyof Hooks]: NonNullable<Hooks[Name]> extends (...given: infer Given) => infer Value
    ? (...given: { [At in keyof Given]: Loose<Given[At]> }) => Value
    : Hooks[Name];
};
type Loose<Value> = Value extends { readonly type: unknown }
  ? AnyAction
  : Value extends { readonly viewer: unknown }
    ? AnyView
    : Value extends { readonly phase: unknown }
      ? AnyPosition
      : Value;

export type AnyTable = Table<OpenSchema>;
export type AnyHints = Erased<Hints<OpenSchema>>;
export type Choose = (state: AnyPosition, player: number, chosen: AnyAction) => AnyChoices;
export type AnyTests = ((card: Card) => boolean) | readonly ((card: Card) => boolean)[];

export interface AnyActionRule
  extends Erased<Omit<ActionRule<OpenSchema, 'action'>, 'choices' | 'otherwise' | 'refuse'>> {
  readonly choices?: Readonly<Record<string, Choose>>;
  readonly otherwise?: Readonly<Record<string, string>>;
  refuse?(state: AnyPosition, action: AnyAction): ({ code: string } & JsonObject) | undefined;
}

type Hooks = Omit<Rules<OpenSchema>, 'actions' | 'imagine' | 'mayHold' | 'initial'>;
type MayHold = (view: AnyView, player: number | undefined, place: object) => AnyTests;

export interface AnyRules extends Erased<Hooks> {
  initial?(options: AnyOptions): JsonObject;
  readonly actions: Readonly<Record<string, AnyActionRule>>;
  readonly mayHold?: MayHold | Readonly<Record<string, MayHold>>;
  readonly imagine?: Readonly<
    Record<string, (view: AnyView, player: number, random: AnyTable['random']) => unknown>
  >;
}

export interface AnyDefinition {
  readonly schema: Schema;
  readonly rules: AnyRules;
  readonly invariants?: Readonly<Record<string, (state: AnyPosition) => boolean>> | undefined;
  readonly hints?: AnyHints | undefined;
  readonly migrations?: Migrations | undefined;
}
