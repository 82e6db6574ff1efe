/** What is wrong with a piece of input: the `details` of every `invalid-…` error. */
export interface Fault {
  /** Where, as in `players` or `cards[2]`. Empty when the input as a whole is at fault. */
  readonly field: string;
  readonly problem: 'missing' | 'unknown' | 'invalid' | 'repeated' | 'too-large' | 'inconsistent';
  /** The bounds of a number, or of a list's length. */
  readonly min?: number;
  readonly max?: number;
  /** What is allowed there, when that is a short list. */
  readonly values?: readonly (string | number | boolean | null)[];
}

/** The `details` of each error with which any game may refuse an action. */
export interface RefusalDetails {
  'invalid-action': Fault;
  'game-over': Record<never, never>;
  'not-your-turn': { readonly player: number; readonly activePlayers: readonly number[] };
  'wrong-phase': {
    readonly action: string;
    readonly phase: string;
    readonly allowed: readonly string[];
  };
  'illegal-action': { readonly action: string; readonly field: string };
  'wrong-player': { readonly player: number };
  stale: { readonly revision: number };
  'invalid-state': Fault;
  'invalid-view': Fault;
  'invalid-argument': Fault;
  'invalid-definition': Fault;
  'unsupported-version': {
    readonly found: number;
    readonly supported: number;
    readonly of?: 'rules' | 'format';
  };
  'wrong-game': {
    readonly expected: string;
    readonly differs: 'game' | 'deck';
    readonly deck?: string;
  };
}

/** The `details` of each error that the library itself raises, by code. */
export interface ErrorDetails extends RefusalDetails {
  'invalid-options': Fault;
  'invalid-viewer': Record<never, never>;
  'invalid-deck': Fault & { readonly card?: number; readonly category?: string };
  'invalid-save': Fault & { readonly action?: number };
  'no-legal-action': Record<never, never>;
  'card-not-in-hand': { readonly card: string | number };
  'rules-changed': { readonly version: number; readonly action?: number };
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

export function coreError<Code extends keyof ErrorDetails>(
  code: Code,
  message: string,
  details: ErrorDetails[Code],
): PlainError<Code, ErrorDetails[Code]> {
  return { code, message, details };
}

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

export function fail<Code extends keyof ErrorDetails>(
  code: Code,
  message: string,
  details: ErrorDetails[Code],
): never {
  throw new RuleError({ code, message, details });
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
