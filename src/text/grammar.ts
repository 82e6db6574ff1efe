// Numbers, plurals and lists, from `Intl`.
import { fail } from '../base/fail';
import { isObject } from '../base/json';
import { checkList, refuse } from './checks';
import type { Language } from './language';
import type { PluralForms, Say } from './say';

type Grammar = Pick<Say, 'number' | 'plural' | 'count' | 'and' | 'or' | 'before'>;

const ROUNDING_OPTION = /(Fraction|Significant)Digits|notation|currency/;

export function createGrammar({ locale, euphony = (word) => word }: Language): Grammar {
  checkIntl();
  const plainNumbers = numberFormat(locale, {}, 'words.language.locale');
  const plurals = new Intl.PluralRules(locale);

  function list(type: Intl.ListFormatType): Grammar['and'] {
    const lists = new Intl.ListFormat(locale, { type });
    return (items) =>
      lists
        .formatToParts(checkList('items', items))
        .map(({ type, value }, index, parts) =>
          type === 'element'
            ? value
            : value.replace(/\S+/, (word) => euphony(word, parts[index + 1]?.value ?? '')),
        )
        .join('');
  }

  function number(value: number, format?: object): string {
    // `format` is an index when this is given to `map`.
    const numbers = isObject(format) ? numberFormat(locale, format, 'format') : plainNumbers;
    return numbers.format(finite(value));
  }
  const plural = (value: number, forms: PluralForms): string =>
    forms[plurals.select(finite(value))] ?? forms.other;
  return {
    number,
    plural,
    count: (value, forms) => `${number(value)} ${plural(value, forms)}`,
    and: list('conjunction'),
    or: list('disjunction'),
    before: (word, next) => `${euphony(word, next)} ${next}`,
  };
}

function finite(value: number): number {
  // Adding 0 turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : refuse('number', 'must be a finite number');
}

function numberFormat(locale: string, format: object, field: string): Intl.NumberFormat {
  // By default Intl rounds to three decimals, which would make different figures look equal.
  const rounds = Object.keys(format).some((option) => ROUNDING_OPTION.test(option));
  const options = rounds ? format : { ...format, maximumSignificantDigits: 21 };
  try {
    return new Intl.NumberFormat(locale, options);
  } catch {
    return refuse(field, 'is not one that Intl.NumberFormat takes');
  }
}

/** Hermes, the engine of React Native, has only some of `Intl`. */
function checkIntl(): void {
  for (const name of ['PluralRules', 'NumberFormat', 'ListFormat'] as const) {
    if (globalThis.Intl?.[name]) continue;
    const feature = `Intl.${name}`;
    const polyfill = `@formatjs/intl-${name.toLowerCase()}`;
    fail('missing-polyfill', { feature, polyfill });
  }
}
