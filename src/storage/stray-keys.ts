// JSON keeps only the items of a list, so a write such as `points[-1]++` would be lost in silence.
import { isObject, type JsonObject } from '../base/json';
import { lazyListOf } from '../base/lazy-list';

/**
 * What a failed search, an empty seat or bad arithmetic gives for an index. To look for any other
 * key would slow every action by a tenth, and the compiler refuses most of those.
 */
function hasUsualStrayKey(list: JsonObject): boolean {
  const stray = list['-1'] ?? list['0.5'] ?? list['1.5'] ?? list.NaN ?? list.null ?? list.undefined;
  return stray !== undefined;
}

/** Whether any list in the value has one of those keys. The value must not be circular. */
export function hasStrayKey(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (!Array.isArray(value)) {
    for (const key in value) if (hasStrayKey(value[key])) return true;
    return false;
  }
  const touched = lazyListOf(value)?.items;
  if (hasUsualStrayKey((touched ?? value) as unknown as JsonObject)) return true;
  const items = touched ? Object.values(touched) : value;
  for (let index = 0; index < items.length; index++) if (hasStrayKey(items[index])) return true;
  return false;
}
