// English words for any game, from the names in its description.
import type { JsonObject } from '../base/json';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { StandardCard } from '../cards/standard-deck';
import type { BaseView } from '../definition/common';
import { find } from './checks';
import { detailsOf, withDetails } from './default-details';
import { eventSentence } from './default-events';
import type { GameDescription } from './description';
import { english } from './english';
import { capitalised, nounFor, spaced, wordsIn } from './english-names';
import { conjugate } from './english-verbs';
import { caption } from './phrases';
import type { CardWords, Say } from './say';
import type { AnyWords } from './speaker';
import { mapValues, tableOf } from './tables';
import { type ValueStyle, valueText } from './values';

const STANDARD_CARD = /^[2-9TJQKA][CDHS]$/;
const SMALL_WORDS = /^(a|an|and|in|of|on|or|the|to)$/;
/** Actions that are named after what the player says. */
const CALLS = /^(go|uno)$/;
/** A status that lists more verbs than this says `play` instead. */
const MAX_AWAITED = 3;

/** Another deck may have a few cards that look standard, such as `2C` for the two of cups. */
export function standardCardsOf({ cards, cardNames }: GameDescription): Set<Card> {
  const standard = cards.filter(
    (card) => STANDARD_CARD.test(String(card)) && !find(cardNames, card),
  );
  return new Set(standard.length * 2 > cards.length ? standard : []);
}

/** A card that has only a name: `Guard`, and in a sentence `the Guard`. */
export function namedCard(name: string): CardWords {
  return { face: name, name, phrase: /^(the|an?) /i.test(name) ? name : `the ${name}` };
}

/** What the awaited players are to do, as in `play or draw`. A viewer's own turn is told exactly. */
export function awaitedIn(view: BaseView, game: GameDescription, say: Say): string {
  const { actions, phases } = game;
  const required = Object.keys(actions).filter((type) => !actions[type].optional);
  const legal = required.filter((type) => view.legalActions.some((one) => one.type === type));
  const open = required.filter((type) => actions[type].phases.includes(view.phase));
  const particular = open.filter((type) => actions[type].phases.length < phases.length);
  const types = [legal, particular, open].find(({ length }) => length > 0) ?? [];
  return types.length > 0 && types.length <= MAX_AWAITED ? say.or(types.map(say.verb)) : 'play';
}

function ending({ winners, scores, reason }: Result, style: ValueStyle): string {
  const { say } = style;
  const verdict = `Game over (${nounFor(reason, say)}): ${say.clause(winners, conjugate('win'))}.`;
  if (scores.every((score) => score === 0)) return verdict;
  const totals = valueText(scores, undefined, { ...style, players: scores.length });
  return `${verdict} ${scores.length > 1 ? 'Scores' : 'Score'}: ${totals}.`;
}

/** `players` is how many play, if that is known without a view. */
export function defaultWords(game: GameDescription, players: number | undefined): AnyWords {
  const standard = standardCardsOf(game);
  const styleOf = (say: Say, view?: object): ValueStyle => ({
    game,
    language: english,
    say,
    card: say.card,
    players: (view as BaseView | undefined)?.options.players ?? players,
  });
  return {
    language: english,
    title: spaced(game.id)
      .split(' ')
      .map((word, at) => (at > 0 && SMALL_WORDS.test(word) ? word : capitalised(word)))
      .join(' '),
    labels: {},
    card(card, say) {
      if (standard.has(card)) return english.standardCard(card as StandardCard);
      const id = String(card);
      const own = find(game.cardNames, id) ?? (typeof card === 'string' ? caption(id, say) : id);
      return namedCard(own === id && /^\p{Ll}{2}/u.test(id) ? capitalised(spaced(id)) : own);
    },
    phases: tableOf(game.phases, (phase) => ({ name: capitalised(spaced(phase)) })),
    actions: mapValues(game.actions, ({ fields }, type) => ({
      verb: CALLS.test(type) && Object.keys(fields).length === 0 ? `say ${type}` : spaced(type),
      label(action, say) {
        const style = { ...styleOf(say), card: say.face, players: undefined };
        const details = detailsOf(action as JsonObject, fields, [type, ...wordsIn(type)], style);
        return withDetails(capitalised(say.verb(type)), details);
      },
    })),
    events: tableOf(
      Object.keys({ ...game.events, ...game.reveals }),
      () => (event, say, view) => eventSentence(event as JsonObject, styleOf(say, view)),
    ),
    errors: {},
    results: tableOf(
      game.endings.filter((reason) => reason !== 'conceded'),
      () => (result, say) => ending(result as Result, styleOf(say)),
    ),
  };
}
