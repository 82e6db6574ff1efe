// The app's own words. Those of the games come from tapete/text.
import { english } from './english';
import { italian } from './italian';
import { spanish } from './spanish';

export type { Words } from './english';

export const WORDS = { en: english, es: spanish, it: italian };
