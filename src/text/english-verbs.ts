// Finds the verb in an event's name, such as `play` in `played`, and conjugates it.
import { find } from './checks';
import type { VerbForms } from './say';

/** Each verb, followed by its past forms. */
const IRREGULAR = `beat beaten, become became, begin began begun, bet bet, bid bid, break broke broken,
  bring brought, build built, burn burnt, bust bust, buy bought, cast cast, catch caught,
  choose chose chosen, come came, cut cut, deal dealt, dig dug, do did, draw drew drawn, eat ate,
  fall fell, feed fed, fight fought, find found, flee fled, fly flew, freeze froze frozen, get got,
  give gave given, go went gone, have had, hide hid hidden, hit hit, hold held, keep kept, lay laid,
  lead led, leave left, lend lent, let let, lose lost, make made, meet met, pay paid, put put,
  quit quit, run ran, say said, see saw seen, sell sold, send sent, set set, shake shook, shed shed,
  shoot shot, show shown, sink sank sunk, sit sat, speak spoke, spend spent, spin spun, split split,
  stand stood, steal stole stolen, stick stuck, strike struck, sweep swept, take took taken,
  tell told, throw threw thrown, win won, withdraw withdrew, write wrote`;

const BY_PAST = /* @__PURE__ */ (() =>
  Object.fromEntries(
    IRREGULAR.split(',').flatMap((entry) => {
      const [verb, ...pasts] = entry.trim().split(' ');
      return pasts.map((past) => [past, verb]);
    }),
  ))();

/** Stems that have lost an `e` to `-ed`: `plac`, `rais`, `doubl`, `challeng`, `scor`. */
const LOST_E =
  /([cvu]|[^s]s|[^z]z|[^gn]g|(ch|r)ang|[eu]ng|[^aeiourlw]l|(^|[^aeiou]|[qg]u)[aeiouy][^aeiouwxy]|[iu]at|creat|[ptw]ast)$/;
/** Longer stems that look so, but whose last syllable is weak: `offer`, `open`, `visit`. */
const WEAK_ENDING = /([aeiouy].*(er|en|el|on|om|al|[^l]et|[^vnc]it)|hono[u]?r|develop|focus)$/;

/** The verb that this is a past form of, if it is one. `known` are verbs that the game uses. */
export function verbOfPast(word: string, known: readonly string[]): string | undefined {
  const irregular = find<string>(BY_PAST, word);
  if (irregular) return irregular;
  if (!/[aeiouy].*ed$/.test(word) || /[^r]eed$|^(breed|greed|hundred)$/.test(word))
    return undefined;
  const stem = word.slice(0, -2);
  const listed = [`${stem}e`, stem].find((verb) => known.includes(verb));
  if (listed) return listed;
  if (stem.endsWith('i')) return stem.length > 2 ? `${stem.slice(0, -1)}y` : `${stem}e`;
  if (/([^aeioulszf])\1$|[aeiou].*[^sp]ell$/.test(stem) && stem.length > 3)
    return stem.slice(0, -1);
  return stem.endsWith('e') || (LOST_E.test(stem) && !WEAK_ENDING.test(stem)) ? `${stem}e` : stem;
}

export function conjugate(verb: string): VerbForms {
  if (verb === 'be') return { you: 'are', one: 'is', other: 'are' };
  return { you: verb, one: thirdPerson(verb), other: verb };
}

function thirdPerson(verb: string): string {
  if (verb === 'have') return 'has';
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /([sxzo]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb}s`;
}
