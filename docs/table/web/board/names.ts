/** The words of a name in a schema, in the singular: `takeDiscards` has `take` and `discard`. */
export function wordsIn(name: string): string[] {
  const words = name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+/gu) ?? [];
  return words.map((word) => word.toLowerCase().replace(/(?<=x|ch)es$|(?<=..[^s])s$/, ''));
}

/** Whether one name has all the words of another, as `toColumn` has those of `columns`. */
export function mentions(name: string, other: string): boolean {
  const [words, wanted] = [wordsIn(name), wordsIn(other)];
  return wanted.length > 0 && wanted.every((word) => words.includes(word));
}
