// JSON keeps only the items of a list, so a write such as `points[-1]++` would be lost in silence.
import { isObject } from '../base/json';
import { lazyListOf } from '../base/lazy-list';

/** Indexes are listed first, so if any key is a stray one, the last is. */
function endsInStrayKey(list: readonly unknown[]): boolean {
  return !/^(0|[1-9]\d*)$/.test(Object.keys(list).pop() ?? '0');
}

/** Whether any list in the value has a key that is not an index. The value must not be circular. */
export function hasStrayKey(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (!Array.isArray(value)) {
    for (const key in value) if (hasStrayKey(value[key])) return true;
    return false;
  }
  const touched = lazyListOf(value)?.items;
  const items = Object.values(touched ?? value);
  // Counting values is far quicker than listing keys, but a lazy list has gaps that spoil the count.
  if (touched ? endsInStrayKey(touched) : items.length > value.length) return true;
  for (let index = 0; index < items.length; index++) if (hasStrayKey(items[index])) return true;
  return false;
}
