// What one viewer has been told of the piles, and how that follows the cards. Like memory, it is
// worked out from what that viewer was shown and nothing else, so it cannot leak.
import { type Audience, covers, everyone } from '../base/audience';
import { mapList, NONE } from '../base/json';
import { bySeat } from '../base/seats';
import { bitsOf, type CardBits, cardsIn, intersection, isWithin } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import { couldBe } from '../cards/could-be';
import type { Deck } from '../cards/deck';
import type { Pile } from '../cards/layout';
import type { StoredFact, ToldFact } from '../cards/piles';
import type { Sight } from '../engine/sight';
import type { Telling } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import {
  applyFullCounts,
  type CardGroup,
  type Count,
  fewestAmong,
  howManyMustBe,
  joinedCounts,
  type Member,
  mapMembers,
  mix,
  narrowed,
  rangeOf,
  splitOff,
  strongest,
  UNKNOWN,
} from './card-group';
import type { Glimpse, Records } from './memory';

export type Facts = readonly StoredFact[];

/** Past this many counts of one pile, the oldest are forgotten. */
export const MAX_COUNTS = 256;

export function factsForView(deck: Deck, facts: Facts): readonly ToldFact[] {
  const spelt = mapList(facts, (fact) =>
    Object.freeze({ ...fact, among: Object.freeze(cardsIn(deck, fact.among)) }),
  );
  return Object.freeze(spelt);
}

/** What `hints.policy` learns of a pile of that size from a player's facts. */
export function rangesIn(
  deck: Deck,
  facts: Facts,
  { place }: Pile,
  size: number,
): (readonly Card[] | null)[] {
  const toldFacts = facts
    .filter((fact) => fact.place === place)
    .map((fact) => ({ ...fact, among: cardsIn(deck, fact.among) }));
  return couldBe(
    { toldFacts },
    bySeat(size, () => null),
    place,
  );
}

export function speaksOf(facts: Facts, { place }: Pile): boolean {
  for (let index = 0; index < facts.length; index++) if (facts[index].place === place) return true;
  return false;
}

/** Works one change to the table into one viewer's facts. `finish` gives the new ones. */
export class FactUpdate {
  private readonly work: Workspace;
  private readonly facts: Facts;
  private readonly records: Records;
  private readonly piles: Pile[] = [];
  private readonly groups: CardGroup[] = [];

  /** The facts and the records are from before the change. */
  constructor(work: Workspace, facts: Facts, records: Records) {
    this.work = work;
    this.facts = facts;
    this.records = records;
  }

  hear({ pile, among, positions, atLeast }: Telling): void {
    const group = this.groupOf(pile);
    const { members } = group;
    if (atLeast !== undefined) group.counts.push({ among, atLeast });
    else if (positions) for (const at of positions) members[at] = narrowed(members[at], among);
    else group.members = mapMembers(members, (member) => narrowed(member, among));
  }

  shuffle(pile: Pile): void {
    mix(this.groupOf(pile));
  }

  /** Each list is of cards that have gone from one pile to one pile. All went at once. */
  move(batches: readonly (readonly Glimpse[])[]): void {
    const gain = (pile: Pile): number =>
      batches.reduce(
        (sum, batch) =>
          sum + batch.length * (Number(batch[0].to === pile) - Number(batch[0].from === pile)),
        0,
      );
    for (const [{ from, to }] of batches) {
      this.groupOf(from, gain(from));
      this.groupOf(to, gain(to));
    }
    const moving = mapList(batches, (batch) => this.take(batch));
    for (let index = 0; index < batches.length; index++) this.put(batches[index], moving[index]);
  }

  /** The pile as the viewer knew it. It has `gained` cards since. */
  groupOf(pile: Pile, gained = 0): CardGroup {
    const index = this.piles.indexOf(pile);
    if (index >= 0) return this.groups[index];
    const { facts, records, work } = this;
    const members: Member[] = [];
    for (let left = work.lists[pile.id].length - gained; left > 0; left--) members.push(UNKNOWN);
    for (let index = 0, next = 0; index < records.length && pile.remembered; index++) {
      const { card, places, position } = records[index];
      if (places[0] !== pile.place || places.length > 1) continue;
      const at = pile.sorted ? next++ : position;
      if (at !== undefined) members[at] = { known: this.only(card), told: undefined };
    }
    const group: CardGroup = { members, counts: [] };
    for (let index = 0; index < facts.length; index++) {
      const fact = facts[index];
      if (fact.place !== pile.place) continue;
      if (!fact.positions) group.counts.push(fact);
      else for (const at of fact.positions) members[at] = narrowed(members[at], fact.among);
    }
    applyFullCounts(group);
    this.piles.push(pile);
    this.groups.push(group);
    return group;
  }

  private only(card: Card): CardBits {
    return bitsOf(this.work.engine.deck, [card]);
  }

  private take(batch: readonly Glimpse[]): CardGroup {
    const { from, to } = batch[0];
    const group = this.groupOf(from);
    if (from.sorted && batch.some(({ card }) => card === null)) mix(group);
    const { members } = group;
    const taken = mapList(batch, ({ card, fromPosition }): Member => {
      const known = card === null ? undefined : this.only(card);
      if (!from.sorted) {
        const member = members[fromPosition];
        return known ? { known, told: member.told } : member;
      }
      // Remembered cards come first, and the others are all alike.
      const at = known ? members.findIndex((it) => it.known && isWithin(it.known, known)) : -1;
      const [{ told }] = members.splice(at, 1);
      return { known, told };
    });
    if (!from.sorted) {
      const gone = new Set(mapList(batch, ({ fromPosition }) => fromPosition));
      group.members = members.filter((_, at) => !gone.has(at));
    }
    return from === to ? { members: taken, counts: [] } : splitOff(group, taken);
  }

  private put(batch: readonly Glimpse[], arriving: CardGroup): void {
    const { from, to } = batch[0];
    const group = this.groupOf(to);
    if (!to.remembered) {
      arriving.members = mapList(arriving.members, ({ told }) => ({ known: undefined, told }));
    }
    if (from !== to) group.counts = joinedCounts(group, arriving, to.sorted);
    const upwards = [...batch.keys()].sort((a, b) => batch[a].toPosition - batch[b].toPosition);
    for (const index of upwards) {
      group.members.splice(to.sorted ? 0 : batch[index].toPosition, 0, arriving.members[index]);
    }
  }

  /** The viewer's facts now, in the order of the piles. */
  finish(sight: Sight, viewer: Audience): Facts {
    const { facts, piles, groups, work } = this;
    const all = everyone(work.layout.players);
    const next: StoredFact[] = [];
    let read = 0;
    for (const pile of work.layout.piles) {
      const index = piles.indexOf(pile);
      for (; read < facts.length && facts[read].place === pile.place; read++) {
        if (index < 0) next.push(facts[read]);
      }
      if (index < 0 || covers(sight[pile.id], pile.sorted ? viewer : all)) continue;
      const group = groups[index];
      applyFullCounts(group);
      // Those who see an ordered pile keep these too, as they know what its holder has been told.
      if (!pile.sorted) this.addPositions(next, pile, group);
      if (covers(sight[pile.id], viewer)) continue;
      for (const { among, atLeast } of this.countsToKeep(pile, group)) {
        next.push({ place: pile.place, among, atLeast });
      }
    }
    return next.length > 0 ? next : NONE;
  }

  private saysSomething(among: CardBits): boolean {
    return !isWithin(this.work.engine.everyKind, among);
  }

  private addPositions(facts: StoredFact[], { place }: Pile, { members }: CardGroup): void {
    const sets: { among: CardBits; positions: number[] }[] = [];
    for (let at = 0; at < members.length; at++) {
      const { told } = members[at];
      if (!told || !this.saysSomething(told)) continue;
      const same = sets.find(({ among }) => isWithin(among, told) && isWithin(told, among));
      if (same) same.positions.push(at);
      else sets.push({ among: told, positions: [at] });
    }
    for (const { among, positions } of sets) {
      facts.push({ place, among, atLeast: positions.length, positions });
    }
  }

  private countsToKeep({ sorted }: Pile, group: CardGroup): Count[] {
    const { members, counts } = group;
    const hidden = sorted ? rangeOf(members.filter(({ known }) => !known)) : undefined;
    if (hidden) counts.push({ among: hidden, atLeast: fewestAmong(group, hidden) });
    const range = rangeOf(members);
    const useful: Count[] = [];
    for (const count of counts) {
      const { atLeast } = count;
      const among = range ? intersection(count.among, range) : count.among;
      const follows = atLeast <= (sorted ? 0 : howManyMustBe(members, among));
      if (!follows && this.saysSomething(among)) useful.push({ among, atLeast });
    }
    return strongest(useful).slice(-MAX_COUNTS);
  }
}
