import { type Audience, everyone, NOBODY, only } from '../base/audience';
import type { JsonObject } from '../base/json';
import { bySeat } from '../base/seats';
import type { PileDefinition, Place } from './piles';

/** A declared pile, with its defaults filled in. It may stand for several. */
export interface PileKind extends Required<Omit<PileDefinition, 'per' | 'row' | 'deck'>> {
  readonly name: string;
  readonly perPlayer: boolean;
  readonly row: PileDefinition['row'];
}

/** One pile on the table. */
export interface Pile {
  /** Its number in `Layout.piles`. A player's hand has the number of their seat. */
  readonly id: number;
  readonly name: string;
  readonly place: Place;
  readonly sorted: boolean;
  readonly turnable: boolean;
  readonly remembered: boolean;
  /** Absent where `rules.sees` decides. */
  readonly seenBy: Audience | undefined;
}

interface Group {
  readonly kind: PileKind;
  readonly first: number;
  readonly end: number;
  readonly row: number | undefined;
}

/** The hands, the stock, then the game's own piles. */
export function pileKinds(
  { hands, stock, ...others }: Readonly<Record<string, PileDefinition>>,
  hasSees: boolean,
): PileKind[] {
  const all: Record<string, PileDefinition> = {
    hands: {
      sorted: true,
      zone: 'hand',
      ...(hasSees && { seenBy: 'rule' }),
      ...hands,
      per: 'player',
    },
    stock: { ...stock },
    ...others,
  };
  return Object.entries(all).map(([name, pile]) => ({
    name,
    perPlayer: pile.per === 'player',
    row: pile.row,
    seenBy: pile.seenBy ?? (pile.per ? 'owner' : 'nobody'),
    sorted: pile.sorted ?? false,
    turnable: pile.turnable ?? false,
    zone: pile.zone ?? name,
    remembered: pile.remembered ?? true,
  }));
}

/** A pile's own entry in a position, a view, or anything else that is arranged like them. */
export function entryOf<Entry>(source: unknown, { name, place }: Pile): Entry {
  let entry = (source as JsonObject)[name];
  if (place.player !== undefined) entry = (entry as unknown[])[place.player];
  if (place.index !== undefined) entry = (entry as unknown[])[place.index];
  return entry as Entry;
}

/** Every pile of one table, in a flat list, and the way between that and the shape that rules read. */
export class Layout {
  readonly players: number;
  readonly piles: readonly Pile[];
  readonly stock: Pile;
  /** The piles that `rules.sees` decides about. */
  readonly ruled: readonly Pile[];
  readonly groups: readonly Group[];

  /** `rows` gives the length of each kind's row. */
  constructor(kinds: readonly PileKind[], players: number, rows: readonly (number | undefined)[]) {
    const piles: Pile[] = [];
    this.players = players;
    this.piles = piles;
    this.groups = kinds.map((kind, at): Group => {
      const { name, zone, sorted, turnable, remembered } = kind;
      const first = piles.length;
      const row = rows[at];
      for (const owner of kind.perPlayer ? bySeat(players, (player) => ({ player })) : [{}]) {
        for (const number of row === undefined ? [{}] : bySeat(row, (index) => ({ index }))) {
          const place: Place = Object.freeze({ zone, ...owner, ...number });
          const seenBy = audienceFor(kind, place, players);
          piles.push({ id: piles.length, name, place, sorted, turnable, remembered, seenBy });
        }
      }
      return { kind, first, end: piles.length, row };
    });
    this.stock = piles[players];
    this.ruled = piles.filter(({ seenBy }) => seenBy === undefined);
  }

  pileAt({ zone, player, index }: Place): Pile | undefined {
    return this.piles.find(
      ({ place }) => place.zone === zone && place.player === player && place.index === index,
    );
  }

  /** Each pile's list in a position or a view, by `id`. They are the originals. */
  listsIn<Item>(source: JsonObject): Item[][] {
    const lists: Item[][] = [];
    for (const { kind, first, end, row } of this.groups) {
      const entry = source[kind.name] as Item[][];
      if (row === undefined && !kind.perPlayer) lists.push(entry as Item[]);
      else if (row === undefined)
        for (let seat = 0; seat < this.players; seat++) lists.push(entry[seat]);
      else for (let id = first; id < end; id++) lists.push(entryOf(source, this.piles[id]));
    }
    return lists;
  }

  /** The entries of one group, from a list by `id`, by player and then by number in the row. */
  nest<Entry>({ kind, first, end, row }: Group, entries: readonly Entry[]): unknown {
    if (!kind.perPlayer) return row === undefined ? entries[first] : entries.slice(first, end);
    if (row === undefined) return entries.slice(first, end);
    return bySeat(this.players, (seat) =>
      entries.slice(first + seat * row, first + (seat + 1) * row),
    );
  }

  /** `nest` for entries that are frozen, with the lists that hold them frozen too. */
  nestFrozen<Entry>(group: Group, entries: readonly Entry[]): unknown {
    const nested = this.nest(group, entries);
    if (group.row !== undefined && group.kind.perPlayer)
      (nested as unknown[]).forEach(Object.freeze);
    return Object.freeze(nested);
  }

  /** Puts the lists, given by `id`, where rules and viewers find them. */
  arrange<Item>(lists: readonly (readonly Item[])[], target: JsonObject): void {
    for (const group of this.groups) target[group.kind.name] = this.nest(group, lists);
  }

  /** `state.faceUp` for a table with that many cards in the stock, and none elsewhere. */
  noFaces(stocked: number): JsonObject {
    const turnable = this.groups.filter(({ kind }) => kind.turnable);
    const lists = this.piles.map((pile) => bySeat(pile === this.stock ? stocked : 0, () => false));
    return Object.fromEntries(turnable.map((group) => [group.kind.name, this.nest(group, lists)]));
  }
}

function audienceFor({ seenBy }: PileKind, place: Place, players: number): Audience | undefined {
  const owner = place.player === undefined ? NOBODY : only(place.player, players);
  const all = everyone(players);
  return { all, owner, others: all - owner, nobody: NOBODY, rule: undefined }[seenBy];
}
