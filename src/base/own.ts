// States, views and matches that a game has made carry a private mark, so it need not validate them again.
// A private field is invisible to JSON, copies and comparisons, and cannot be forged.
import { isObject } from './json';

/** A subclass of this puts its private fields on the object that its constructor is given. */
export class Unwrapped {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: puts the subclass's field on a plain object
    return target;
  }
}

class Mark extends Unwrapped {
  readonly #maker: object;
  readonly #note: number | undefined;

  constructor(target: object, maker: object, note: number | undefined) {
    super(target);
    this.#maker = maker;
    this.#note = note;
  }

  static noteOn(value: object): number | undefined {
    return #note in value ? value.#note : undefined;
  }

  static isBy(value: object, maker: object): boolean {
    return #maker in value && value.#maker === maker;
  }
}

/** Marks an object that is to be frozen before anyone else has it. Only `noteOn` reads the note. */
export function markOwn<Value extends object>(value: Value, maker: object, note?: number): Value {
  return new Mark(value, maker, note) as unknown as Value;
}

export function isOwn(value: unknown, maker: object): boolean {
  return isObject(value) && Mark.isBy(value, maker);
}

export function noteOn(value: object): number | undefined {
  return Mark.noteOn(value);
}
