/** Ways to shorten a name, shortest first: `P`, `Ps`, `Pr`, `Pri` and so on. */
function shortenings(name: string): string[] {
  const [first, ...rest] = [...name];
  const initial = first?.toUpperCase() ?? '';
  const initials = name.split(/[\s-]+/).map((word) => [...word][0]?.toUpperCase());
  return [
    initial,
    initials.length > 1 ? initials.join('') : initial + (rest.at(-1) ?? ''),
    ...rest.map((_, at) => initial + rest.slice(0, at + 1).join('')),
  ];
}

/** The fewest letters that tell a card's name from the others in its deck. */
export function monogram(name: string, names: readonly string[]): string {
  const rivals = names.filter(
    (other) => other !== name && other[0]?.toUpperCase() === name[0]?.toUpperCase(),
  );
  const taken = new Set(rivals.flatMap(shortenings));
  return shortenings(name).find((short) => !taken.has(short)) ?? name;
}
