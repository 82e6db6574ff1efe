// States and views that a game has made carry a private mark, so it need not validate them again.
// A private field is invisible to JSON, copies and comparisons, and cannot be forged.
import { isObject } from './json';

class Unwrapped {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: puts the subclass's field on a plain object
    return target;
  }
}

export class Origin extends Unwrapped {
  readonly #maker: object;

  private constructor(target: object, maker: object) {
    super(target);
    this.#maker = maker;
  }

  /** Marks and freezes an object whose parts are frozen already. */
  static seal<Value extends object>(value: Value, maker: object): Value {
    return Object.freeze(new Origin(value, maker)) as unknown as Value;
  }

  static is(value: unknown, maker: object): boolean {
    return isObject(value) && #maker in value && value.#maker === maker;
  }
}
