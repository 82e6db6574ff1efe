// An English sentence for any event, from its name and its fields.
import type { JsonObject } from '../base/json';
import type { Card } from '../cards/cards';
import type { Place } from '../cards/piles';
import { BARE_NUMBERS, detailsOf, withDetails } from './default-details';
import type { FieldDescriptions, GameDescription } from './description';
import { someCards } from './english-moves';
import { capitalised, nounFor, singular, wordsIn } from './english-names';
import { conjugate, verbOfPast } from './english-verbs';
import type { ValueStyle } from './values';

/** What happens to a player more often than a player does it. */
const SUFFERED =
  /^(eliminated|protected|skipped|blocked|stunned|frozen|penali[sz]ed|fined|caught|killed|chosen|beaten|euchred|skunked|knocked out)$/;
const STATES = /^(out|safe|bankrupt|broke|ready|all in|immune)$/;
const PARTICLES = /^(up|down|out|in|off|over|back|away|on|to|at|for|the|a|an|all|again|alone|gin)$/;
/** Nouns of which a game has one at a time. */
const DEFINITE =
  /^(trick|round|hand|game|pot|pile|deal|lead|bid|moon|stock|deck|turn|auction|crib)$/;
/** Verbs that are followed by the very words spoken: `says go`. */
const SPEAKING = /^(say|shout|yell)$/;
const LOOKING = /^(look|peek|glance)$/;
const SHOWING = /^(show|reveal|turn|flip|expose|see|draw|fish|play|find|open)$/;

/** An event's name as what a player does: `trickWon` is to `win`, with the rest `the trick`. */
interface Deed {
  readonly verb: string;
  readonly rest: readonly string[];
  /** Whether the rest names what the verb is done to, so that cards cannot follow it. */
  readonly hasObject: boolean;
}

function withArticle(words: readonly string[]): readonly string[] {
  const noun = words.at(-1);
  if (!noun || PARTICLES.test(words[0]) || singular(noun) !== noun) return words;
  if (DEFINITE.test(noun)) return ['the', ...words];
  return [/^[aeiou]/.test(words[0]) ? 'an' : 'a', ...words];
}

function deedOf(type: string, game: GameDescription, isAlone: boolean): Deed | undefined {
  const known = Object.keys(game.actions).map((action) => wordsIn(action)[0]);
  const words = wordsIn(type).filter((word, at) => at > 0 || word !== 'player');
  const phrase = words.join(' ');
  const verbs = words.map((word) => verbOfPast(word, known));
  // In `bidWon` both words could be the verb, and it is the last.
  const at = verbs.map((verb) => verb !== undefined).lastIndexOf(true);
  const verb = verbs[at] ?? (known.includes(words[0]) ? words[0] : undefined);
  const isSuffered = SUFFERED.test(phrase) && !known.includes(verb ?? '');
  if (isAlone && (isSuffered || STATES.test(phrase))) {
    return { verb: 'be', rest: words, hasObject: true };
  }
  if (verb === undefined) return undefined;
  const before = words.slice(0, Math.max(at, 0));
  const after = words.slice(before.length + 1);
  const hasObject = [...before, ...after].some((word) => !PARTICLES.test(word));
  if (SPEAKING.test(verb)) return { verb, rest: [...after, ...before], hasObject };
  return { verb, rest: [...withArticle(after), ...withArticle(before)], hasObject };
}

/** `Round 2 started`, `Points scored: Ana 3, Ben 0`: an event that no player's verb describes. */
function headline(event: JsonObject, fields: FieldDescriptions, style: ValueStyle): string {
  const words = wordsIn(String(event.type));
  const names = Object.keys(fields);
  const isBareVerb = words.length === 1 && verbOfPast(words[0], []) !== undefined;
  const isFigure = (name: string): boolean =>
    (fields[name].item ?? fields[name]).kind === 'number' && !BARE_NUMBERS.test(name);
  const subject = isBareVerb && names.length === 1 ? names.filter(isFigure) : [];
  const { [words[0]]: counter, ...others } = fields;
  const isCounted = words.length > 1 && counter?.kind === 'number';
  const opening = isCounted
    ? [words[0], style.say.number(event[words[0]] as number), ...words.slice(1)]
    : [...subject.map((name) => nounFor(name, style.say)), ...words];
  const { objects, named } = detailsOf(
    event,
    isCounted ? others : fields,
    [...subject, ...words],
    style,
  );
  return withDetails(capitalised(opening.join(' ')), {
    objects: [],
    named: [...objects, ...named],
  });
}

/** `to Ben` or `from Ben`, where cards pass between the player and another. */
function otherParty({ player, from, to }: JsonObject, { say }: ValueStyle): string[] {
  const [giver, taker] = [from, to].map((place) => (place as Place | undefined)?.player);
  if (giver === player && taker !== undefined && taker !== player) return ['to', say.whom(taker)];
  return taker === player && giver !== undefined && giver !== player
    ? ['from', say.whom(giver)]
    : [];
}

export function eventSentence(event: JsonObject, style: ValueStyle): string {
  const { game, say } = style;
  const type = String(event.type);
  const isReveal = Object.hasOwn(game.reveals, type);
  const { card, cards, ...fields } = (isReveal ? game.reveals : game.events)[type];
  const { player: actor, ...others } = fields;
  const moved = (card ? [event.card] : cards && event.cards) as (Card | null)[] | undefined;
  const what = moved && someCards(moved, say);
  const hasTarget = Object.values(others).some(({ kind }) => kind === 'seat');
  const deed = actor && typeof event.player === 'number' && deedOf(type, game, !hasTarget);
  if (!deed) {
    const line = headline(event, fields, style);
    return `${line}${what ? `${line.includes(':') ? ',' : ':'} ${what}` : ''}.`;
  }

  // A list that comes with one player's deed is seldom a list by player.
  const details = detailsOf(
    event,
    others,
    [deed.verb, ...wordsIn(type)],
    { ...style, players: undefined },
    what !== undefined,
  );
  const subject = say.does(event.player as number, conjugate(deed.verb));
  const namesCards = /^cards?$/.test(deed.rest.at(-1) ?? '');
  const rest =
    what && namesCards ? deed.rest.filter((word) => /^(up|down|back)$/.test(word)) : deed.rest;
  const hasObject = deed.hasObject && !(what && namesCards);
  const { objects, named } = details;
  const isLooking = LOOKING.test(deed.verb);
  const takesCards = !isReveal || isLooking || SHOWING.test(deed.verb);
  if (what && takesCards && !hasObject && objects.length === 0) {
    const at = isLooking && !rest.includes('at') ? ['at'] : [];
    const opening = [subject, ...rest, ...at, what, ...otherParty(event, style)];
    return `${withDetails(opening.join(' '), details)}.`;
  }
  // Cards that lay face up for all, as a trick does, need not be listed again.
  const source = game.piles.find(({ zone }) => zone === (event.from as Place | undefined)?.zone);
  const listed = what && !(hasObject && source?.seenBy === 'all') ? [what] : [];
  const tail = hasObject
    ? { objects: [], named: [...objects, ...named, ...listed] }
    : { objects, named: [...named, ...listed] };
  return `${withDetails([subject, ...rest].join(' '), tail)}.`;
}
