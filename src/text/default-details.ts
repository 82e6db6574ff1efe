// The fields of an action or an event, as the words that follow its verb.
import type { JsonObject } from '../base/json';
import { find } from './checks';
import type { FieldDescriptions } from './description';
import { nounFor, singular } from './english-names';
import { type ValueStyle, valueText } from './values';

/** Names that add nothing to the number after a verb: `Bet 5`, not `Bet amount 5`. */
export const BARE_NUMBERS = /^(amount|value|number|count|total|size|n)$/;
/** Fields whose value explains itself: `6 points: pegging`. */
const REASONS = /^(reason|cause|why)$/;
/** Flags that say how something turned out, which is news either way. */
const VERDICTS = /^(right|correct|true|truthful|success|successful|hit|found|made|won)$/;
/** What a player does with another, rather than to them. */
const MUTUAL = /^(compare|swap|trade|exchange|tie|share)$/;

export interface Details {
  /** What can follow the verb directly: `Ben`, `2 tricks`, `hearts`. */
  readonly objects: string[];
  /** The rest, each with its name: `count 3`. */
  readonly named: string[];
}

/**
 * `subject` is the verb or noun that the details belong to. A field of that name needs no caption.
 * With `hasCards`, an event's cards will follow the verb, so only a player may come before them.
 */
export function detailsOf(
  values: JsonObject,
  fields: FieldDescriptions,
  subject: readonly string[],
  style: ValueStyle,
  hasCards = false,
): Details {
  const { say } = style;
  const all = Object.keys(fields).filter((name) => values[name] !== undefined);
  // A flag that is off, or a field with nothing in it, is worth a word only when it is all there is.
  const isSet = (name: string): boolean =>
    values[name] !== null && (values[name] !== false || VERDICTS.test(name));
  const names = all.some(isSet) ? all.filter(isSet) : all;
  const details: Details = { objects: [], named: [] };

  for (const name of names) {
    const value = values[name];
    const field = find(fields, name);
    const kind = field?.item?.kind ?? field?.kind;
    const noun = nounFor(name, say);
    const text = valueText(value, field, style);
    const isFirst = details.objects.length === 0;
    const isOnly = names.length === 1;
    if (value === true) details.named.push(noun);
    else if (value === false) details.named.push(noun === 'right' ? 'wrong' : `not ${noun}`);
    else if (value === null || (Array.isArray(value) && value.length === 0)) {
      details.named.push(`no ${noun}`);
    } else if (isFirst && field?.kind === 'seat') {
      const whom = say.whom(value as number);
      details.objects.push(MUTUAL.test(subject[0]) ? `with ${whom}` : whom);
    } else if (kind === 'text' && REASONS.test(name)) details.named.push(text);
    else if (hasCards) details.named.push(`${noun} ${text}`);
    else if (isFirst && /^(card|suit|rank)$/.test(kind ?? '')) details.objects.push(text);
    else if (subject.includes(name) || (isOnly && (kind === 'text' || BARE_NUMBERS.test(name)))) {
      details[isFirst ? 'objects' : 'named'].push(text);
    } else if (field?.kind === 'number' && singular(noun) !== noun) {
      const counted = say.count(value as number, { one: singular(noun), other: noun });
      details[isFirst ? 'objects' : 'named'].push(counted);
    } else details.named.push(`${noun} ${text}`);
  }
  return details;
}

/** `Ask Ben: rank 7`, from `Ask` and its details. */
export function withDetails(opening: string, { objects, named }: Details): string {
  return [opening, ...objects].join(' ') + (named.length > 0 ? `: ${named.join(', ')}` : '');
}
