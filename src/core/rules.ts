// What a game's author writes.
import type { WordedFault } from './faults';
import type {
  ActionIn,
  CardIn,
  DetailsIn,
  FieldsIn,
  OptionsIn,
  OwnEventIn,
  PhaseIn,
  Position,
  ResultIn,
  ViewIn,
} from './infer';
import type { Random } from './random';
import type { Place, Schema } from './schema';

/** What rules can do besides changing the state: handle the stock, tell the players, and end. */
export interface Table<S extends Schema> {
  /**
   * Gathers every card into a shuffled stock, emptying all hands and piles; clear the face-up
   * cards first. With `cards`, shuffles only those into the stock. Emits `shuffled`.
   */
  shuffle(cards?: readonly CardIn<S>[]): void;
  /** Deals `count` cards each, singly, to `players` (default: all, from `turn`). Emits `dealt`. */
  deal(count: number, players?: readonly number[]): void;
  /** Moves the top card of the stock to a hand, and returns it. Emits `drew`. */
  draw(player: number): CardIn<S>;
  /** Adds a card to a hand, in its sorted place. Emits nothing. */
  give(player: number, card: CardIn<S>): void;
  /** Tells everyone what has just happened. Each event's frame shows the state at this call. */
  emit(event: OwnEventIn<S>): void;
  /** Ends the game, and so comes last. Emits `ended`. */
  end(result: ResultIn<S>): void;
}

/** One of the game's error codes, with its details beside it. */
export type Refusal<S extends Schema> = {
  [Code in keyof DetailsIn<S>]: { readonly code: Code } & DetailsIn<S>[Code];
}[keyof DetailsIn<S>];

type ActionOfType<S extends Schema, Type> = Extract<ActionIn<S>, { type: Type }>;

type Choices<S extends Schema, Action> = {
  readonly [Field in Exclude<keyof Action, 'type' | 'player'>]-?: (
    state: Position<S>,
    player: number,
  ) => readonly Action[Field][];
};

/**
 * The rule for one type of action. An action is legal when each of its fields is among `choices`
 * and `refuse` has no objection: the same test lists the legal actions and judges a sent one.
 */
export type ActionRule<S extends Schema, Type extends keyof S['actions']> = {
  /** The phase that the action belongs to. Default: any. */
  readonly phase?: PhaseIn<S>;
  /** A further condition, on public facts. While it is false the action is `wrong-phase`. */
  when?(state: Position<S>): boolean;
  /** True if the order of the action's `cards` means nothing: they are sorted before all else. */
  readonly unordered?: boolean;
  /** Names the error for an action that is not among `choices`. Default: `illegal-action`. */
  whyNot?(state: Position<S>, action: ActionOfType<S, Type>): Refusal<S> | undefined;
  /** Rules out an action that is among `choices`, and says why. Reads only what the player may know. */
  refuse?(state: Position<S>, action: ActionOfType<S, Type>): Refusal<S> | undefined;
  /** Carries out a legal action by changing `state`. Emits at least one event. */
  apply(state: Position<S>, action: ActionOfType<S, Type>, table: Table<S>): void;
} & (keyof S['actions'][Type] extends never
  ? { readonly choices?: undefined }
  : {
      /** For each field, the values worth trying, each once, in the order to list them. */
      readonly choices: Choices<S, ActionOfType<S, Type>>;
    });

/** A view without the parts that would keep rules from being reused in a house rule. */
type RulesView<S extends Schema> = Omit<ViewIn<S>, 'game' | 'result' | 'legalActions'>;

/** Whether a face-down card could be this one. */
export type CardTest<C> = (card: C) => boolean;

/** The verbs of a game. All are pure but for changing the `state` that they are given. */
export interface Rules<S extends Schema> {
  /** Checks options against each other, and may fill in defaults that depend on others. */
  settleOptions?(options: OptionsIn<S>): WordedFault | undefined;
  /** The game's own fields before the first shuffle. */
  initial(options: Readonly<OptionsIn<S>>): FieldsIn<S>;
  /** Shuffles and deals. */
  start(state: Position<S>, table: Table<S>): void;
  /** Who may act, ascending, in a game with simultaneous moves. Default: `[state.turn]`. */
  activePlayers?(state: Position<S>): readonly number[];
  /** The rule for each type of action, in the order that `legalActions` lists them. */
  readonly actions: { readonly [Type in keyof S['actions']]: ActionRule<S, Type> };
  /** Every card that is not in a hand, a pile or the stock. Everyone sees these. */
  faceUp(state: Position<S>): readonly CardIn<S>[];
  /** Whether `player` sees this card of a hand or pile. Default: only if the place is theirs. */
  sees?(state: Position<S>, player: number, place: Place, card: CardIn<S>): boolean;
  /**
   * What the play so far has told everyone about the cards in a hand that the view hides: one test
   * for them all, or one for each. `sample` deals only cards that pass. Default: any card.
   */
  mayHold?(view: RulesView<S>, player: number): CardTest<CardIn<S>> | CardTest<CardIn<S>>[];
  /** Which action a turn timer takes. Default: the first legal one. */
  defaultAction?(view: RulesView<S> & Pick<ViewIn<S>, 'legalActions'>): ActionIn<S>;
  /** Changes the result that `table.end` is given, for a house rule on scoring. Default: none. */
  settleResult?(state: Position<S>, result: ResultIn<S>): ResultIn<S>;
}

/** Facts that hold after every action, by name. A stored state that breaks one is refused. */
export type Invariants<S extends Schema> = Readonly<
  Record<string, (state: Position<S>) => boolean>
>;

/** Optional advice for `searchBot`. It is only ever given sampled states, never the real one. */
export interface Hints<S extends Schema> {
  /** Whether one of the bot's legal actions deserves playouts. Default: all do. */
  promising?(state: Position<S>, action: ActionIn<S>): boolean;
  /** Whether a playout from `root` has gone far enough to be judged. Default: at the end. */
  horizon?(state: Position<S>, root: Position<S>): boolean;
  /** How well a playout went for `player`; higher is better. Default: their share of the win. */
  reward?(state: Position<S>, player: number, root: Position<S>): number;
  /** A quick, sensible, legal action for `player` in playouts. If none, a random one. */
  policy?(state: Position<S>, player: number, random: Random): ActionIn<S> | undefined;
  /** From 0 to 1: how well a sampled deal explains the others' play. Default: 1. */
  likelihood?(state: Position<S>, viewer: number): number;
}

/** Everything that `defineGame` needs. */
export interface Definition<S extends Schema> {
  readonly schema: S;
  readonly rules: Rules<NoInfer<S>>;
  readonly invariants?: Invariants<NoInfer<S>> | undefined;
  readonly hints?: Hints<NoInfer<S>> | undefined;
}
