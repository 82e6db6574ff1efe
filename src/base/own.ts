// States, views and matches that a game has made carry a private mark, so it need not validate them again.
// A private field is invisible to JSON, copies and comparisons, and cannot be forged.
import { isObject } from './json';

class Unwrapped {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: puts the subclass's field on a plain object
    return target;
  }
}

class Mark extends Unwrapped {
  readonly #maker: object;

  constructor(target: object, maker: object) {
    super(target);
    this.#maker = maker;
  }

  static isBy(value: object, maker: object): boolean {
    return #maker in value && value.#maker === maker;
  }
}

/** Marks and freezes an object whose parts are frozen already. */
export function markOwn<Value extends object>(value: Value, maker: object): Value {
  return Object.freeze(new Mark(value, maker)) as unknown as Value;
}

export function isOwn(value: unknown, maker: object): boolean {
  return isObject(value) && Mark.isBy(value, maker);
}
