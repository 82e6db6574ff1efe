// Numbers, plurals and lists, from `Intl`.
import { checkList, refuse } from './checks';
import type { PluralForms, Say } from './language';

type Grammar = Pick<Say, 'number' | 'plural' | 'count' | 'and' | 'or'>;

export function createGrammar(locale: string): Grammar {
  checkLocale(locale);
  // By default Intl rounds to three decimals, which would make different figures look equal.
  const numbers = new Intl.NumberFormat(locale, { maximumSignificantDigits: 21 });
  const plurals = new Intl.PluralRules(locale);
  const all = new Intl.ListFormat(locale, { type: 'conjunction' });
  const any = new Intl.ListFormat(locale, { type: 'disjunction' });

  const number = (value: number): string => numbers.format(finite(value));
  const plural = (value: number, forms: PluralForms): string =>
    forms[plurals.select(finite(value))] ?? forms.other;
  return {
    number,
    plural,
    count: (value, forms) => `${number(value)} ${plural(value, forms)}`,
    and: (items) => all.format(checkList('items', items)),
    or: (items) => any.format(checkList('items', items)),
  };
}

function finite(value: number): number {
  // Adding 0 turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : refuse('number', 'must be a finite number');
}

function checkLocale(locale: string): void {
  try {
    new Intl.Locale(locale);
  } catch {
    refuse('words.language.locale', 'must be a BCP 47 language tag');
  }
}
