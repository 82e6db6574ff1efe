// What one viewer has been told of the piles, and how that follows the cards. Like memory, it is
// worked out from what that viewer was shown and nothing else, so it cannot leak.
import { mapList } from '../base/json';
import {
  bitsOf,
  type CardBits,
  intersection,
  isSameSet,
  isWithin,
  sizeOf,
} from '../cards/card-bits';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { Telling } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import {
  applyFullCounts,
  type CardGroup,
  type Count,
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
import type { Records, SeenMove } from './memory';
import type { Facts, KeptFact } from './told';

/** Past this many counts of one pile, the oldest are forgotten. */
export const MAX_COUNTS = 256;

/** Works one change to the table into one viewer's facts.  */
export class FactUpdate {
  private readonly work: Workspace;
  private readonly factsBefore: (pile: Pile) => Facts;
  private readonly records: Records;
  private readonly piles: Pile[] = [];
  private readonly groups: CardGroup[] = [];

  /** `records` are of the cards that were certain to be in the piles. It can do without them. */
  constructor(work: Workspace, factsBefore: (pile: Pile) => Facts, records: Records) {
    this.work = work;
    this.factsBefore = factsBefore;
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
  move(batches: readonly (readonly SeenMove[])[]): void {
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
    const { records, work } = this;
    const facts = this.factsBefore(pile);
    const members: Member[] = [];
    for (let left = work.lists[pile.id].length - gained; left > 0; left--) members.push(UNKNOWN);
    for (let index = 0, next = 0; index < records.length; index++) {
      const { card, places, position } = records[index];
      if (places[0] !== pile.place) continue;
      const at = pile.sorted ? next++ : position;
      if (at !== undefined) members[at] = { known: this.only(card), told: undefined };
    }
    const group: CardGroup = { members, counts: [] };
    for (let index = 0; index < facts.length; index++) {
      const fact = facts[index];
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

  private take(batch: readonly SeenMove[]): CardGroup {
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

  private put(batch: readonly SeenMove[], arriving: CardGroup): void {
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

  /** The viewer's facts of the pile now. Counts are of no use to one who sees it. */
  factsOf(pile: Pile, isSeen: boolean): Facts {
    const { sorted } = pile;
    const group = this.groupOf(pile);
    if (!sorted) applyFullCounts(group);
    const facts = sorted ? [] : this.byPosition(pile, group);
    if (isSeen) return facts;
    const counts = this.countsToKeep(pile, group);
    return sorted ? counts : [...facts, ...counts];
  }

  /** False if any pile of that size would have that many of those cards. */
  private saysSomething({ among, atLeast }: Count, size: number): boolean {
    const mostOutside = this.work.engine.deck.cards.length - sizeOf(among);
    return atLeast > size - mostOutside && !isWithin(this.work.engine.everyKind, among);
  }

  private byPosition({ place }: Pile, { members }: CardGroup): KeptFact[] {
    const sets: { among: CardBits; positions: number[] }[] = [];
    for (let at = 0; at < members.length; at++) {
      const { told } = members[at];
      if (!told || isWithin(this.work.engine.everyKind, told)) continue;
      const same = sets.find(({ among }) => isSameSet(among, told));
      if (same) same.positions.push(at);
      else sets.push({ among: told, positions: [at] });
    }
    return mapList(sets, ({ among, positions }) => ({
      place,
      among,
      atLeast: positions.length,
      positions,
    }));
  }

  private countsToKeep({ place, sorted }: Pile, { members, counts }: CardGroup): KeptFact[] {
    const hidden = sorted ? rangeOf(members.filter(({ known }) => !known)) : undefined;
    if (hidden) counts.push({ among: hidden, atLeast: howManyMustBe(members, hidden) });
    const range = rangeOf(members);
    const useful: KeptFact[] = [];
    for (const count of counts) {
      const { atLeast } = count;
      const among = range ? intersection(count.among, range) : count.among;
      const fact = { place, among, atLeast, positions: undefined };
      // An ordered pile's facts by position may say as much.
      const isNew = atLeast > (sorted ? 0 : howManyMustBe(members, among));
      if (isNew && this.saysSomething(fact, members.length)) useful.push(fact);
    }
    const kept = strongest(useful);
    return kept.length > MAX_COUNTS ? kept.slice(-MAX_COUNTS) : kept;
  }
}
