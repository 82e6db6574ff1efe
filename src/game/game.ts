// What a game looks like to its users.
import type * as z from 'zod/mini';
import type { PlainError } from '../base/errors';
import type { Seed } from '../base/keys';
import type { Result } from '../base/result';
import type { Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import type { BaseAction, BaseView, CommonOptions, NextChoice } from '../definition/common';

/** The types that vary from game to game. Write `<T extends GameTypes>(game: Game<T>)` for any. */
export interface GameTypes {
  id: string;
  card: Card;
  options: CommonOptions;
  action: BaseAction;
  view: BaseView;
  event: { readonly type: string; readonly seenBy?: undefined };
  rawEvent: { readonly type: string };
  error: PlainError;
  result: Result;
}

declare const hostOnly: unique symbol;

/** The whole truth, for the host alone: frozen, plain JSON, whose other fields are private. */
export interface State<T extends GameTypes = GameTypes> {
  readonly game: T['id'];
  readonly version: number;
  readonly [hostOnly]: true;
}

/** An event as `step` gives it, with its cards showing. Pass it through `viewEvents` to send it. */
export type HostEvent<T extends GameTypes = GameTypes> = T['rawEvent'] & {
  /** For each card that the event names, or for its secret, who may see it. */
  readonly seenBy: readonly (readonly Viewer[])[];
};

/** One event, with the viewer's view just after it. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly event: T['event'];
  readonly view: T['view'];
}

/** A success with these fields, or the reason for a refusal. */
export type Outcome<T extends GameTypes, Success = unknown> =
  ({ readonly ok: true } & Success) | { readonly ok: false; readonly error: T['error'] };

/** A game: a plain object of pure functions, which may be passed around detached. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Names the rules. */
  readonly id: T['id'];
  /** Rises when the rules change. */
  readonly version: number;
  /** The first state. Throws `invalid-options`. */
  setup(options: T['options']): State<T>;
  /** The next state. Throws `RuleError` if the action is refused. */
  reduce(state: State<T>, action: T['action']): State<T>;
  /** `reduce` for any input, with events, without throwing. It trusts `input.player`. */
  step(
    state: State<T>,
    input: unknown,
  ): Outcome<T, { readonly state: State<T>; readonly events: readonly HostEvent<T>[] }>;
  /** Who is awaited now. Empty once the game is over. */
  activePlayers(state: State<T>): number[];
  /**
   * Every action that `reduce` accepts from the player, once, in a stable order. Where ranges or
   * subsets give over 1,000 of a type, only some of those, and the view has `moreActions`.
   */
  legalActions(state: State<T>, player: number): T['action'][];
  /** All that the viewer may know, frozen. Throws `invalid-viewer`. */
  view(state: State<T>, viewer: Viewer): T['view'];
  /** For the host alone: a spectator's view with every hand, pile and secret shown. */
  openView(state: State<T>): T['view'];
  /** The events of `step` as the viewer may know them. */
  viewEvents(events: readonly HostEvent<T>[], viewer: Viewer): T['event'][];
  /**
   * Each event of the action, with the viewer's view just after it. The last is the next state's
   * view.
   */
  frames(state: State<T>, action: T['action'], viewer: Viewer): Frame<T>[];
  /** `frames` for the opening deal. Give it the options, `seed` included, that `setup` had. */
  setupFrames(options: T['options'], viewer: Viewer): Frame<T>[];
  /** What `step` would say to the input, from the view alone. */
  checkAction(view: T['view'], input: unknown): Outcome<T>;
  /**
   * Builds an action click by click. `partial` is what has been chosen so far, without `player`.
   * Gives whether it is legal as it stands, and each way on that leads to a legal action.
   */
  nextChoices(
    view: T['view'],
    partial: object,
  ): { readonly complete: boolean; readonly next: readonly NextChoice[] };
  /** A harmless legal action, for a turn timer. Throws `no-legal-action` if there is none. */
  defaultAction(view: T['view']): T['action'];
  /** A state that gives this view, with the unseen cards dealt afresh. Default seed: random. */
  sample(view: T['view'], seed?: Seed): State<T>;
  /** How the game ended, or `null` while it goes on. */
  result(state: State<T>): T['result'] | null;
  /** Validates a stored state, and migrates an older one. Throws `invalid-state` or `unsupported-version`. */
  parseState(value: unknown): State<T>;
  /** zod schemas of what crosses a network. `z.toJSONSchema` works on each. */
  readonly schemas: {
    readonly options: z.ZodMiniType<T['options']>;
    readonly action: z.ZodMiniType<T['action']>;
    readonly view: z.ZodMiniType<T['view']>;
    readonly event: z.ZodMiniType<T['event']>;
  };
  /** Carries the types for inference. Absent at run time. */
  readonly '~types'?: T;
}

/** A game's types, as in `TypesOf<typeof game>['view']`. */
export type TypesOf<G extends Game> = NonNullable<G['~types']>;
