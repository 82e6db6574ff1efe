// Any field's value as text, by what the game's description says that it holds.
import { isObject } from '../base/json';
import type { Card } from '../cards/cards';
import type { Rank, Suit } from '../cards/standard-deck';
import { find } from './checks';
import type { GameDescription, ValueDescription } from './description';
import { nounFor } from './english-names';
import type { Language } from './language';
import { caption } from './phrases';
import type { Say } from './say';

const RANK_NAMES: Partial<Record<Rank, string>> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' };
/** The kinds that a list with one entry for each player does not usually hold. */
const NOT_BY_PLAYER = ['seat', 'card', 'position'];

export interface ValueStyle {
  readonly game: GameDescription;
  readonly language: Language;
  readonly say: Say;
  /** How a card is written: `say.card` in a sentence, and `say.face` on a button. */
  readonly card: (card: Card | null) => string;
  /** How many play, where a list of that length has one entry for each of them. */
  readonly players?: number | undefined;
}

export const isEnglish = ({ locale }: Language): boolean => /^en\b/i.test(locale);

function listText(items: unknown[], item: ValueDescription | undefined, style: ValueStyle): string {
  const { say, players } = style;
  if (items.length === 0) return nounFor('none', say);
  const texts = items.map((value) => valueText(value, item, { ...style, players: undefined }));
  const nested = items.some(isObject);
  if (items.length === players && players > 1 && !NOT_BY_PLAYER.includes(item?.kind ?? '')) {
    if (item?.kind === 'boolean')
      return say.players([...items.keys()].filter((seat) => items[seat]));
    const colon = items.every((value) => typeof value === 'number') ? '' : ':';
    const entries = texts.map((text, seat) => `${say.player(seat)}${colon} ${text}`);
    return entries.join(nested ? '; ' : ', ');
  }
  if (item?.kind === 'card' && style.card === say.face) return texts.join(' ');
  return texts.join(nested ? '; ' : ', ');
}

function objectText(value: object, held: ValueDescription | undefined, style: ValueStyle): string {
  const entries = Object.entries(value).flatMap(([name, part]) => {
    if (typeof part === 'boolean') return part ? nounFor(name, style.say) : [];
    const field = find(held?.fields ?? {}, name);
    const text = valueText(part, field, style);
    return name === 'player' ? text : `${nounFor(name, style.say)} ${text}`;
  });
  return entries.join(', ') || nounFor('none', style.say);
}

export function valueText(
  value: unknown,
  held: ValueDescription | undefined,
  style: ValueStyle,
): string {
  const { game, language, say } = style;
  const kind = held?.kind;
  if (value === null || value === undefined) return nounFor('none', say);
  if (Array.isArray(value)) return listText(value, held?.item, style);
  if (isObject(value)) return objectText(value, held, style);
  if (typeof value === 'boolean') return nounFor(value ? 'yes' : 'no', say);
  if (kind === 'card' && game.cards.includes(value as Card)) return style.card(value as Card);
  if (typeof value === 'number') {
    const isSeat = kind === 'seat' && Number.isInteger(value) && value >= 0;
    if (isSeat && value < game.players.max) return say.player(value);
    return say.number(kind === 'position' ? value + 1 : value);
  }
  const text = String(value);
  if (caption(text, say) !== text) return caption(text, say);
  if (kind === 'suit') return language.suits[text as Suit] ?? text;
  if (kind === 'rank') {
    return (isEnglish(language) && RANK_NAMES[text as Rank]) || text.replace('T', '10');
  }
  // Only the schema's own names are reworded. What a player typed stays as it is.
  return held?.values && /^\p{Ll}/u.test(text) ? nounFor(text, say) : text;
}
