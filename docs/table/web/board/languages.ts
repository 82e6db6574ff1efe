import type { InLanguages } from '../../look';

export function inLanguage<Value extends string | readonly string[]>(
  given: InLanguages<Value> | undefined,
  language: string,
): Value | undefined {
  if (given === undefined || typeof given === 'string' || Array.isArray(given)) {
    return given as Value | undefined;
  }
  const byLanguage = given as Readonly<Record<string, Value | undefined>>;
  return byLanguage[language] ?? byLanguage.en;
}
