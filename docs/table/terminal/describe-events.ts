// Any game's events, as lines of text.
import type { Card, Place, Result, Schema } from 'tapete';
import {
  cardInFull,
  cardList,
  fieldList,
  placeName,
  sentenceCase,
  spaced,
  valueName,
} from './names';
import { nameOf, USER } from './play';

/** The fields that the table gives its events. */
interface TableEvent {
  readonly type: string;
  readonly player?: unknown;
  readonly card?: Card | null;
  readonly cards?: readonly (Card | null)[];
  readonly from?: Place;
  readonly to?: Place;
  readonly at?: Place;
  readonly pile?: Place;
  readonly audience?: readonly number[];
  readonly name?: string;
  readonly value?: unknown;
}

function describeResult({ winners, scores, reason }: Result): string {
  const totals = scores.map((score, seat) => `${nameOf(seat)} ${score}`).join(', ');
  const who = winners.map(nameOf).join(' and ') || 'Nobody';
  return `Game over (${spaced(reason)}). Scores: ${totals}. ${who} ${winners.length > 1 ? 'win' : 'wins'}.`;
}

function describeSecret({ type, player, name = '', value, audience = [] }: TableEvent): string {
  const secret = `${nameOf(player as number)}’s ${spaced(name)}`;
  if (audience.length === 0) return `${secret} cleared`;
  const shown = value === null && !audience.includes(USER) ? '##' : valueName(value);
  return `${secret} ${type === 'secretSet' ? 'set' : 'revealed'}: ${shown}`;
}

/** What the game itself has put in an event, and its cards with their way, if it has any. */
function detailsOf(schema: Schema, event: Omit<TableEvent, 'player'>): string[] {
  const { type, card, cards, ...fields } = event;
  const shape = schema.events?.[type] ?? schema.reveals?.[type];
  if (card === undefined && cards === undefined) return fieldList(fields, shape);
  const faces = cards ? cardList(cards) : cardInFull(schema, card ?? null);
  if (schema.reveals?.[type] || !(fields.from && fields.to)) {
    const { at, audience, ...own } = fields;
    return [`${faces} (${placeName(at as Place)})`, ...fieldList(own, shape)];
  }
  const { from, to, ...own } = fields;
  return [`${faces} (${placeName(from)} → ${placeName(to)})`, ...fieldList(own, shape)];
}

function describeEvent(schema: Schema, event: TableEvent): string {
  const { player, ...rest } = event;
  const { type, pile } = event;
  if (type === 'ended') return describeResult(event as unknown as Result);
  if (type === 'shuffled') return `Shuffled ${pile ? placeName(pile) : 'the stock'}`;
  if (type === 'secretSet' || type === 'secretRevealed') return describeSecret(event);
  const hasActor = typeof player === 'number';
  const lead = hasActor ? `${nameOf(player)}: ${spaced(type)}` : sentenceCase(type);
  return `${lead} ${detailsOf(schema, hasActor ? rest : event).join(', ')}`.trimEnd();
}

/** A line for each event, but for a deal only one for each pile that it goes to. */
export function describeEvents(schema: Schema, events: readonly TableEvent[]): string[] {
  const lines: string[] = [];
  const dealt = new Map<string, (Card | null)[]>();
  for (const [index, event] of events.entries()) {
    if (event.type !== 'dealt') {
      lines.push(describeEvent(schema, event));
      continue;
    }
    const pile = placeName(event.to as Place);
    dealt.set(pile, [...(dealt.get(pile) ?? []), event.card ?? null]);
    if (events[index + 1]?.type === 'dealt') continue;
    for (const [to, cards] of dealt) lines.push(`Dealt to ${to}: ${cardList(cards)}`);
    dealt.clear();
  }
  return lines;
}
