// Storage may be blocked, full or edited, and the app must work all the same.

type Area = 'localStorage' | 'sessionStorage';

function orElse<Value>(fallback: Value, use: () => Value): Value {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** The text fields of what is stored under the key. */
export function read(area: Area, key: string): Partial<Record<string, string>> {
  return orElse({}, () => {
    const fields = Object.entries(JSON.parse(window[area].getItem(key) ?? '{}'));
    return Object.fromEntries(fields.filter(([, value]) => typeof value === 'string'));
  }) as Record<string, string>;
}

/** Whether it was stored. */
export function write(area: Area, key: string, entry: object): boolean {
  return orElse(false, () => {
    window[area].setItem(key, JSON.stringify(entry));
    return true;
  });
}

export function remove(area: Area, key: string): void {
  orElse(undefined, () => window[area].removeItem(key));
}

export function keys(area: Area): string[] {
  return orElse([], () => Object.keys(window[area]));
}
