// Rules are given copies of the fields. To copy a long history for every action would make a game
// slower as it goes on, so a long list is copied one item at a time, as the rules come to it.
// An immer draft would not do: a plugin that the host enables changes how every draft behaves.
import { copyList, thaw } from './json';

/** Makes a deep copy of trusted JSON that may be changed freely. */
export type Copier = <Value>(value: Value) => Value;

/** About how many plain values take as long to copy as one object in a list. */
const OBJECT_COST = 32;
const LAZY: unique symbol = Symbol();

/** What a lazy copy knows of itself. The proxy's target holds only the items read or written. */
export class LazyList implements ProxyHandler<unknown[]> {
  readonly original: readonly unknown[];
  readonly items: unknown[];
  /** Below this index, an item that `items` lacks is the original's. */
  private shared: number;
  private readonly copy: Copier;

  constructor(original: readonly unknown[], copy: Copier) {
    this.original = original;
    this.items = [];
    this.shared = original.length;
    this.copy = copy;
  }

  get length(): number {
    return Math.max(this.shared, this.items.length);
  }

  /** The indexes at which it may differ from the original, ascending. */
  touched(): number[] {
    const indexes = Object.keys(this.items)
      .map(Number)
      .filter((index) => index < this.shared);
    for (let index = this.shared; index < this.length; index++) indexes.push(index);
    return indexes;
  }

  /** A real list of the items as they stand. It shares them, so it is only for reading. */
  snapshot(): unknown[] {
    const list = copyList(this.original);
    if (this.length < list.length) list.length = this.length;
    for (const index of this.touched()) list[index] = this.items[index];
    return list;
  }

  get(items: unknown[], key: PropertyKey): unknown {
    if (key === 'length') return this.length;
    if (key === LAZY) return this;
    this.load(key);
    return items[key as number];
  }

  set(items: unknown[], key: PropertyKey, value: unknown): boolean {
    items[key as number] = value;
    if (key === 'length') this.shared = Math.min(this.shared, items.length);
    return true;
  }

  has(items: unknown[], key: PropertyKey): boolean {
    this.load(key);
    return key in items;
  }

  /** Leaves `undefined`, as a hole would let the original's item show through. */
  deleteProperty(items: unknown[], key: PropertyKey): boolean {
    return this.set(items, key, undefined);
  }

  ownKeys(items: unknown[]): (string | symbol)[] {
    this.loadAll();
    return Reflect.ownKeys(items);
  }

  getOwnPropertyDescriptor(items: unknown[], key: PropertyKey): PropertyDescriptor | undefined {
    this.loadAll();
    return Reflect.getOwnPropertyDescriptor(items, key);
  }

  preventExtensions(items: unknown[]): boolean {
    this.loadAll();
    return Reflect.preventExtensions(items);
  }

  private load(key: PropertyKey): void {
    const index = typeof key === 'symbol' ? Number.NaN : Number(key);
    if (index < this.shared && index in this.original && !(index in this.items)) {
      this.items[index] = this.copy(this.original[index]);
    }
  }

  private loadAll(): void {
    for (let index = 0; index < this.shared; index++) this.load(index);
    this.shared = 0;
  }
}

export function lazyListOf(list: readonly unknown[]): LazyList | undefined {
  return (list as { [LAZY]?: LazyList })[LAZY];
}

/**
 * Runs `work` with a copier that is lazy about lists which cost more than `maxCost` plain values.
 * A lazy list is a proxy, which `structuredClone` refuses. So if `work` throws after it has been
 * given one, it is run again with plain copies, and what rules may do never depends on a length.
 */
export function withLazyLists<Value>(maxCost: number, work: (copy: Copier) => Value): Value {
  let wasLazy = false;
  const copy: Copier = (value) => thaw(value, lazyCopy);

  function lazyCopy(list: readonly unknown[]): unknown[] | undefined {
    if (list.length * OBJECT_COST <= maxCost) return undefined;
    if (list.length <= maxCost && typeof list[0] !== 'object') return undefined;
    wasLazy = true;
    const lazy = new LazyList(list, copy);
    return new Proxy(lazy.items, lazy);
  }

  try {
    return work(copy);
  } catch (error) {
    if (!wasLazy) throw error;
    return work(thaw);
  }
}
