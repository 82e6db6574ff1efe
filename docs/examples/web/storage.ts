// Storage may be blocked, full or edited, and the app must work all the same.

/** `sessionStorage` belongs to one tab, so two tabs can hold two seats. */
export function stored<Field extends string>(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  fields: readonly Field[],
) {
  type Entry = Record<Field, string>;
  return {
    read(): Entry | undefined {
      try {
        const entry = JSON.parse(window[area].getItem(key) ?? '{}');
        return fields.every((field) => typeof entry[field] === 'string') ? entry : undefined;
      } catch {
        return undefined;
      }
    },
    write(entry: Entry | undefined): void {
      try {
        if (entry) window[area].setItem(key, JSON.stringify(entry));
        else window[area].removeItem(key);
      } catch {
        // The game goes on, but will not outlast a reload.
      }
    },
  };
}
