import type { Look } from '../../look';
import { WORDS, type Words } from '../words';

/** The tagline and the short rules of one of the three games, in the app's languages. */
export function summaryOf(id: keyof Words['games']): Pick<Look, 'tagline' | 'rules'> {
  const [en, es, it] = [WORDS.en, WORDS.es, WORDS.it].map(({ games }) => games[id]);
  return {
    tagline: { en: en.tagline, es: es.tagline, it: it.tagline },
    rules: { en: en.rules, es: es.rules, it: it.rules },
  };
}
