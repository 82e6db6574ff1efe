// What a game's author writes.
import type { WordedFault } from '../base/faults';
import type { Frozen } from '../base/json';
import type { Random } from '../base/random';
import type { Result } from '../base/result';
import type { Place } from '../cards/piles';
import type { Choices } from './choices';
import type { Hints } from './hints';
import type {
  ActionIn,
  CardIn,
  DetailsIn,
  FieldsIn,
  OptionsIn,
  Part,
  PhaseIn,
  Position,
  SecretsIn,
  ViewIn,
} from './infer';
import type { Migrations } from './migrations';
import type { Schema } from './schema';
import type { Table } from './table';

/** One of the game's error codes, with its details beside it. */
export type Refusal<S extends Schema> = {
  [Code in keyof DetailsIn<S>]: { readonly code: Code } & DetailsIn<S>[Code];
}[keyof DetailsIn<S>];

type ActionOfType<S extends Schema, Type> = Extract<ActionIn<S>, { type: Type }>;

type ListName<
  S extends Schema,
  Type extends keyof S['actions'],
> = `${keyof S['actions'][Type] & string}${'' | '[]'}`;

type ChoicesFor<S extends Schema, Action> = {
  readonly [Field in Exclude<keyof Action, 'type' | 'player'>]-?: (
    state: Position<S>,
    player: number,
    /** Only the fields before this one are set. */
    chosen: Action,
  ) => Choices<Action[Field]>;
};

/**
 * The rule for one type of action. An action is legal when each of its fields is among `choices`
 * and `refuse` has no objection: the same test lists the legal actions and judges a sent one.
 */
export type ActionRule<S extends Schema, Type extends keyof S['actions']> = {
  /** The phase that the action belongs to. Default: any. */
  readonly phase?: PhaseIn<S>;
  /** A further condition, on public facts. While it is false the action is `wrong-phase`. */
  when?(state: Position<S>, player: number): boolean;
  /** Anyone may take it, awaited or not, and the game does not wait for it. */
  readonly optional?: boolean;
  /** Players take it at the same time, so `submit` does not mind if another's came first. */
  readonly simultaneous?: boolean;
  /**
   * The fields whose lists may be sent in any order, as may the lists within them. `'rows[]'` frees
   * only the lists within `rows`, and `true` stands for `'cards'`. The rules get them as listed.
   */
  readonly unordered?: boolean | ListName<S, Type> | readonly ListName<S, Type>[];
  /** Rules out an action that is among `choices`, and says why. Reads only what the player may know. */
  refuse?(state: Position<S>, action: ActionOfType<S, Type>): Refusal<S> | undefined;
  /** Carries out a legal action. It causes at least one event. */
  apply(state: Position<S>, action: ActionOfType<S, Type>, table: Table<S>): void;
} & (keyof S['actions'][Type] extends never
  ? { readonly choices?: undefined }
  : {
      /** For each field, its values: a list with each once, a `range` or `subsets`. */
      readonly choices: ChoicesFor<S, ActionOfType<S, Type>>;
      /**
       * By field, a code of the game's to stand for `illegal-action`. Its details are a range's
       * `min`, `max` and any `step`, or else the field with the value sent.
       */
      readonly otherwise?: { readonly [Field in keyof S['actions'][Type]]?: keyof DetailsIn<S> };
    });

/** A view without the parts that would keep rules from being reused in a house rule. */
export type RulesView<S extends Schema> = Omit<ViewIn<S>, 'game' | 'result' | 'legalActions'>;

/** Whether a face-down card could be this one. */
export type CardTest<C> = (card: C) => boolean;

type MayHold<S extends Schema> = (
  view: RulesView<S>,
  player: number,
  place: Place,
) => CardTest<CardIn<S>> | readonly CardTest<CardIn<S>>[];

type Ending<S extends Schema> = Result<S['endings'][number]>;

/** The verbs of a game. All are pure but for changing the `state` that they are given. */
export type Rules<S extends Schema> = {
  /** Checks options against each other, and may fill in defaults that depend on others. */
  settleOptions?(options: OptionsIn<S>): WordedFault | undefined;
  /** Shuffles and deals. */
  start(state: Position<S>, table: Table<S>): void;
  /** Who is awaited, ascending, from public facts. Default: `[state.turn]`. */
  activePlayers?(state: Position<S>): readonly number[];
  /** The rule for each type of action, in the order that `legalActions` lists them. */
  readonly actions: { readonly [Type in keyof S['actions']]: ActionRule<S, Type> };
  /** From public facts: whether `player` sees a hand, or a pile that is `seenBy: 'rule'`. */
  sees?(state: Position<S>, player: number, place: Place): boolean;
  /**
   * What play has told everyone about the hidden cards of a hand, or by name of any pile: one test
   * for them all, or a list. A list goes by position in an ordered pile; in a sorted one, each
   * test must be passed by a different card. `sample` deals only cards that pass. Default: any card.
   */
  readonly mayHold?:
    | MayHold<S>
    | { readonly [Name in 'hands' | 'stock' | keyof Part<S, 'piles'>]?: MayHold<S> };
  /** Which action a turn timer takes. Default: the first legal one that is not optional. */
  defaultAction?<Added extends never>(
    // `Added` lets a house rule that adds a type of action keep these rules.
    view: RulesView<S> & { readonly legalActions: readonly (ActionIn<S> | Added)[] },
  ): ActionIn<S>;
  /** Changes the result that `table.end` is given, for a house rule on scoring. Default: none. */
  settleResult?(state: Position<S>, result: Ending<S>): Ending<S>;
  /** From public facts: whether `player` has dropped out, and so cannot concede or win by another's concession. */
  isOut?(state: Position<S>, player: number): boolean;
  /** The result when `player` concedes. Default: their opponents who are not out win, and every score is 0. */
  conceded?(state: Position<S>, player: number): Partial<Omit<Result, 'reason'>>;
} & (keyof FieldsIn<S> extends never
  ? { readonly initial?: () => object }
  : {
      /** The game's own fields before the first shuffle. */
      initial(options: Readonly<OptionsIn<S>>): FieldsIn<S>;
    }) &
  (keyof SecretsIn<S> extends never
    ? unknown
    : {
        /** For each secret, a value that a player's could have. The view has those made up so far. */
        readonly imagine: {
          readonly [Name in keyof SecretsIn<S>]: (
            view: RulesView<S>,
            player: number,
            random: Random,
          ) => Frozen<SecretsIn<S>[Name]>;
        };
      });

/** Facts that hold after every action, by name. Stored states and samples must keep them too. */
export type Invariants<S extends Schema> = Readonly<
  Record<string, (state: Position<S>) => boolean>
>;

/** Everything that `defineGame` needs. */
export interface Definition<S extends Schema> {
  readonly schema: S;
  readonly rules: Rules<NoInfer<S>>;
  readonly invariants?: Invariants<NoInfer<S>> | undefined;
  readonly hints?: Hints<NoInfer<S>> | undefined;
  readonly migrations?: Migrations | undefined;
}
