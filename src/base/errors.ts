/** What is wrong with a piece of input: the `details` of every `invalid-…` error. */
export interface Fault {
  /** Where, as in `players` or `cards[2]`. Empty when the input as a whole is at fault. */
  readonly field: string;
  readonly problem:
    | 'missing'
    | 'unknown'
    | 'invalid'
    | 'repeated'
    | 'too-large'
    | 'inconsistent'
    | 'rules-changed';
  /** The bounds of a number, or of a list's length. */
  readonly min?: number;
  readonly max?: number;
  /** What is allowed there, when that is a short list. */
  readonly values?: readonly (string | number | boolean | null)[];
}

/** The `details` of each error with which any game may refuse an action. */
export interface RefusalDetails<C = string | number> {
  'invalid-action': Fault;
  'game-over': Record<never, never>;
  'not-your-turn': { readonly player: number; readonly activePlayers: readonly number[] };
  'wrong-phase': {
    readonly action: string;
    readonly phase: string;
    readonly allowed: readonly string[];
  };
  'card-not-in-hand': { readonly card: C };
  /** `min` and `max` are those of a field whose choices are a range. */
  'illegal-action': {
    readonly action: string;
    readonly field: string;
    readonly min?: number;
    readonly max?: number;
    readonly step?: number;
  };
  /** `malformed`: the host gave `submit` a sender that is neither a seat nor `'spectator'`. */
  'wrong-player': { readonly player: number; readonly malformed?: true };
  /** `malformed`: what was sent as the revision is not an integer. */
  stale: { readonly revision: number; readonly malformed?: true };
  /** `deck` names the deck that is needed, and `action` is the index of one that is to blame. */
  'invalid-state': Fault & { readonly deck?: string; readonly action?: number };
  'invalid-options': Fault;
  'invalid-view': Fault;
  'invalid-argument': Fault;
  /** `action` is the type of the action whose rule is to blame. */
  'invalid-definition': Fault & { readonly action?: string };
  'unsupported-version': {
    readonly found: number;
    readonly supported: number;
    readonly of: 'rules' | 'format';
  };
  'wrong-game': {
    readonly expected: string;
    readonly differs: 'game' | 'deck';
    readonly deck?: string;
  };
}

type DeckFault = Fault & { readonly card?: number; readonly category?: string };

/** The `details` of each error that the library itself raises, by code. */
export interface ErrorDetails extends RefusalDetails {
  'invalid-viewer': Record<never, never>;
  /** The first fault, and in `faults` all of them, up to 20. */
  'invalid-deck': DeckFault & { readonly faults: readonly DeckFault[] };
  'invalid-save': Fault & { readonly action?: number };
  'no-legal-action': Record<never, never>;
  'cannot-undo': { readonly reason: 'no-action' | 'others-acted' | 'revealed' | 'conceded' };
  'missing-polyfill': { readonly feature: string; readonly polyfill: string };
}

/** An error as plain JSON, as `step`, `checkAction` and `submit` return it. */
export interface PlainError<Code extends string = string, Details = object> {
  readonly code: Code;
  /** Names the rule, in English. */
  readonly message: string;
  /** What a translation needs. */
  readonly details: Details;
}

export type ErrorsOf<Details> = {
  [Code in keyof Details & string]: PlainError<Code, Details[Code]>;
}[keyof Details & string];

/** Any error that the library itself raises, as opposed to a game's own. */
export type CoreError = ErrorsOf<ErrorDetails>;

const BRAND: unique symbol = Symbol.for('tapete.RuleError');

/** The one error that the library throws: a stable `code`, an English `message`, and `details`. */
export class RuleError<Code extends string = string, Details = object> extends Error {
  override readonly name = 'RuleError';
  readonly code: Code;
  readonly details: Details;

  constructor({ code, message, details }: PlainError<Code, Details>) {
    super(message);
    this.code = code;
    this.details = details;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The same error as plain JSON. */
  toJSON(): PlainError<Code, Details> {
    return { code: this.code, message: this.message, details: this.details };
  }

  /** Keeps `instanceof` true when an app loads both the ESM and the CommonJS build. */
  static override [Symbol.hasInstance](value: unknown): value is RuleError {
    // biome-ignore lint/complexity/noThisInStatic: a subclass keeps the usual test
    if (this !== RuleError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** Runs `work`, and returns a `RuleError` as a value. Any other error is a bug, and is thrown. */
export function attempt<Value>(
  work: () => Value,
): Value | { readonly ok: false; readonly error: PlainError } {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return { ok: false, error: error.toJSON() };
    throw error;
  }
}
