// Storage may be blocked, full or edited, and the app must work all the same.

type Area = 'localStorage' | 'sessionStorage';

function orElse<Value>(fallback: Value, use: () => Value): Value {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** The plain fields of what is stored under the key, as text. */
export function read(area: Area, key: string): Partial<Record<string, string>> {
  return orElse({}, () => {
    const fields = Object.entries(JSON.parse(window[area].getItem(key) ?? '{}'));
    const plain = fields.filter(([, value]) => typeof value !== 'object');
    return Object.fromEntries(plain.map(([name, value]) => [name, String(value)]));
  });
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
