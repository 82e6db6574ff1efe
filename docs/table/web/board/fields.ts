// Sorts a game's fields by where they read best: at the seats, on the table, or at the side.
import type { BaseView } from 'tapete';
import type { Text, ValueDescription } from 'tapete/text';
import type { Kit } from '../games/kit';
import { valueIn } from './piles';

export interface Field {
  readonly name: string;
  readonly held: ValueDescription;
  readonly value: unknown;
  /** One player's entry, where the field has one for each player or team. */
  readonly of?: (player: number) => unknown;
  readonly where: 'seat' | 'table' | 'side';
  /** The look's words for it. */
  readonly caption?: string;
}

/** A plate has no room for more. */
const MOST_FIGURES_AT_SEAT = 3;
const LONGEST_AT_SEAT = 9;
const LONGEST_ON_TABLE = 36;
const SCORE = /^(points|scores?|totals?|chips|coins|money|stacks?|tokens|lives)$/;

function entryFinder({ look }: Kit, view: BaseView, held: ValueDescription, value: unknown) {
  const { players } = view.options;
  if (!Array.isArray(value) || ['seat', 'card', 'position'].includes(held.item?.kind ?? '')) {
    return undefined;
  }
  // A log has as many entries as there are players now and then, and is not theirs for that.
  if (held.item?.fields && 'player' in held.item.fields) return undefined;
  if (value.length === players) return (player: number) => value[player];
  const teams = Array.from({ length: players }, (_, player) => look.team?.(player, view));
  const isByTeam = look.team && value.length === new Set(teams).size;
  return isByTeam ? (player: number) => value[teams[player] as number] : undefined;
}

export const isScore = ({ name }: Field): boolean => SCORE.test(name);

export function fieldsOf(kit: Kit, view: BaseView, text: Text): Field[] {
  const entries = Object.entries(kit.description.fields);
  let figures = 0;

  function usualPlace(name: string, held: ValueDescription, value: unknown, byPlayer: boolean) {
    if (byPlayer && held.item?.kind === 'boolean') return 'seat';
    const isShort = (entry: unknown) => text.field(name, [entry]).length <= LONGEST_AT_SEAT;
    if (byPlayer && held.item?.kind !== 'list' && (value as unknown[]).every(isShort)) {
      return SCORE.test(name) || ++figures < MOST_FIGURES_AT_SEAT ? 'seat' : 'side';
    }
    if (held.kind === 'seat') return 'seat';
    const isShortList = !byPlayer && ['number', 'card', 'text'].includes(held.item?.kind ?? '');
    if (held.kind === 'list' && !isShortList) return 'side';
    return text.field(name, value).length > LONGEST_ON_TABLE ? 'side' : 'table';
  }

  return entries.flatMap(([name, held]): Field | [] => {
    const value = valueIn(view, name);
    const of = entryFinder(kit, view, held, value);
    const where = kit.look.fields?.[name] ?? usualPlace(name, held, value, of !== undefined);
    if (typeof where === 'function') {
      const caption = where(view, text);
      return caption ? { name, held, value, where: 'table', caption } : [];
    }
    return where === 'hidden' ? [] : { name, held, value, of, where };
  });
}

/** Whether there is nothing to say of a value. */
export const isBlank = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === false ||
  (Array.isArray(value) && value.every(isBlank));
