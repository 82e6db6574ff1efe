// Plain names for the things in any game's views, events and actions.
import { type Card, type Place, type Schema, seatSchema } from 'tapete';
import { nameOf } from './play';

export type Fields = Readonly<Record<string, unknown>>;

/** `trickWon` and `trick-won` become `trick won`. */
export function spaced(name: string): string {
  return name.replace(/([a-z])([A-Z])|[-_]/g, '$1 $2').toLowerCase();
}

export function sentenceCase(name: string): string {
  return spaced(name).replace(/^./, (first) => first.toUpperCase());
}

/** Piles of a row, and positions, count from 0, as they do in actions. */
export function placeName({ zone, player, index, positions }: Place): string {
  const owner = player === undefined ? '' : `${nameOf(player)}’s `;
  const which = index === undefined ? '' : ` ${index}`;
  return `${owner}${spaced(zone)}${which}${positions?.length ? ` at ${positions.join(', ')}` : ''}`;
}

/** `null` is a hidden card. A long run of them is counted. */
export function cardList(cards: readonly (Card | null)[]): string {
  const faces = cards.map((card) => card ?? '##').join(' ');
  return faces.replace(/##( ##){7,}/g, (run) => `##×${(run.length + 1) / 3}`);
}

/** A card with what `cardData` says of it, where that is keyed by card. */
export function cardInFull({ cardData }: Schema, card: Card | null): string {
  const keyed = typeof cardData === 'object' && cardData !== null && !Array.isArray(cardData);
  if (card === null || !keyed || !Object.hasOwn(cardData, card)) return cardList([card]);
  return `${card} ${valueName((cardData as Fields)[card])}`;
}

/** Any JSON. A seat is told by its field's name, or by being declared with `seatSchema`. */
export function valueName(value: unknown, field = '', declared?: unknown): string {
  if (value === null || value === undefined) return '-';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return `[${value.map((item) => valueName(item)).join(' ')}]`;
  if (typeof value === 'object') return `{${fieldList(value as Fields).join(', ')}}`;
  const isSeat = typeof value === 'number' && (field === 'player' || declared === seatSchema);
  return isSeat ? `${value} (${nameOf(value)})` : String(value);
}

export function fieldList(fields: Fields, shape: Fields = {}): string[] {
  return Object.entries(fields).map(
    ([field, value]) => `${spaced(field)} ${valueName(value, field, shape[field])}`,
  );
}
