export type Table<Entry> = Readonly<Record<string, Entry>>;

export function mapValues<From, To>(
  table: Table<From> | undefined,
  change: (value: From, key: string) => To,
): Record<string, To> {
  const entries = Object.entries(table ?? {});
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)]));
}

export function tableOf<Entry>(
  keys: readonly string[],
  entry: (key: string) => Entry,
): Record<string, Entry> {
  return Object.fromEntries(keys.map((key) => [key, entry(key)]));
}
