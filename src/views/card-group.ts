// Reasoning about some cards that lie or move together, from what one viewer knows of them.
// Each step concludes only what must be so. It may conclude less than a logician could.
import { mapList } from '../base/json';
import { type CardBits, intersection, isWithin, overlaps, union } from '../cards/card-bits';

/** One card of a group. */
export interface Member {
  /** The card itself, if the viewer sees or remembers it. */
  readonly known: CardBits | undefined;
  /** What it has been told to be among, if anything. */
  readonly told: CardBits | undefined;
}

/** At least so many of a group's cards are among these. One card may serve several counts. */
export interface Count {
  readonly among: CardBits;
  readonly atLeast: number;
}

export interface CardGroup {
  /** In the pile's order, if it has one. */
  members: Member[];
  counts: Count[];
}

export const UNKNOWN: Member = { known: undefined, told: undefined };

export function narrowed(member: Member, among: CardBits): Member {
  const told = member.told ? intersection(member.told, among) : among;
  return told === member.told ? member : { known: member.known, told };
}

/** Changes each member. Neighbours are often one object, and are then changed only once. */
export function mapMembers(members: Member[], change: (member: Member) => Member): Member[] {
  let changed = UNKNOWN;
  return mapList(members, (member, at) => {
    if (at === 0 || member !== members[at - 1]) changed = change(member);
    return changed;
  });
}

function mayBeAmong({ known, told }: Member, among: CardBits): boolean {
  const set = known ?? told;
  return !set || overlaps(set, among);
}

function howManyMayBe(members: readonly Member[], among: CardBits): number {
  let count = 0;
  for (const member of members) if (mayBeAmong(member, among)) count++;
  return count;
}

/** How many members must be among these, and cannot be among those `apart`. */
export function howManyMustBe(
  members: readonly Member[],
  among: CardBits,
  apart?: CardBits,
): number {
  let count = 0;
  for (const { known, told } of members) {
    const set = known ?? told;
    if (set && isWithin(set, among) && !(apart && overlaps(set, apart))) count++;
  }
  return count;
}

/** A number of the group's cards that are certainly among these. */
function fewestAmong({ members, counts }: CardGroup, among: CardBits): number {
  const certain = howManyMustBe(members, among);
  let fewest = certain;
  // Counts that have no card in common add up.
  let added: CardBits | undefined;
  let total = 0;
  for (const count of counts) {
    if (!isWithin(count.among, among)) continue;
    fewest = Math.max(
      fewest,
      count.atLeast + (certain && howManyMustBe(members, among, count.among)),
    );
    if (added && overlaps(added, count.among)) continue;
    added = added ? union(added, count.among) : count.among;
    total += count.atLeast;
  }
  return added
    ? Math.max(fewest, total + (certain && howManyMustBe(members, among, added)))
    : fewest;
}

/** All that any of these members can be, unless one of them can be anything. */
export function rangeOf(members: readonly Member[]): CardBits | undefined {
  let range: CardBits | undefined;
  let last: CardBits | undefined;
  for (const { known, told } of members) {
    const set = known ?? told;
    if (!set) return undefined;
    if (set === last) continue;
    last = set;
    range = range ? union(range, set) : set;
  }
  return range;
}

/** Where a count needs every card that could serve it, each of those is among its cards. */
export function applyFullCounts(group: CardGroup): void {
  let unknown = 0;
  for (const { known, told } of group.members) if (!known && !told) unknown++;
  for (const { among, atLeast } of group.counts) {
    if (unknown > atLeast || howManyMayBe(group.members, among) > atLeast) continue;
    group.members = mapMembers(group.members, (member) =>
      !member.known && mayBeAmong(member, among) ? narrowed(member, among) : member,
    );
  }
}

/** The sets that have been told of the group's unknown cards. */
function toldSets({ members }: CardGroup): CardBits[] {
  const sets: CardBits[] = [];
  for (const { known, told } of members)
    if (told && !known && !sets.includes(told)) sets.push(told);
  return sets;
}

/** The viewer no longer knows which card is which, but still knows how many there are of each set. */
export function mix(group: CardGroup): void {
  const sets = [...mapList(group.counts, ({ among }) => among), ...toldSets(group)];
  group.counts = mapList(sets, (among) => ({ among, atLeast: fewestAmong(group, among) }));
  group.members.fill({ known: undefined, told: rangeOf(group.members) });
}

/** What is left of the counts without these members. */
function countsWithout(counts: readonly Count[], members: readonly Member[]): Count[] {
  const left: Count[] = [];
  for (const count of counts) {
    const atLeast = count.atLeast - howManyMayBe(members, count.among);
    if (atLeast > 0) left.push(atLeast === count.atLeast ? count : { among: count.among, atLeast });
  }
  return left;
}

/** Makes a group of members that have just been taken out of this one, and shares out its counts. */
export function splitOff(group: CardGroup, taken: Member[]): CardGroup {
  const { counts, members } = group;
  group.counts = countsWithout(counts, taken);
  return { members: taken, counts: countsWithout(counts, members) };
}

/** The counts of two groups once they are one. A sorted pile keeps only counts of what arrives. */
export function joinedCounts(pile: CardGroup, arriving: CardGroup, sorted: boolean): Count[] {
  const counts: Count[] = [];
  function add(own: CardGroup, other: CardGroup): void {
    const count = (among: CardBits, atLeast: number): Count => ({
      among,
      atLeast: atLeast + fewestAmong(other, among),
    });
    for (const { among, atLeast } of own.counts) counts.push(count(among, atLeast));
    if (!sorted) return;
    for (const among of toldSets(own)) counts.push(count(among, fewestAmong(own, among)));
  }
  add(pile, arriving);
  add(arriving, pile);
  return counts;
}

export function implies(a: Count, b: Count): boolean {
  return a.atLeast >= b.atLeast && isWithin(a.among, b.among);
}

/** The counts, less each that follows from another. */
export function strongest<Item extends Count>(counts: readonly Item[]): Item[] {
  const kept: Item[] = [];
  for (const count of counts) {
    if (kept.some((other) => implies(other, count))) continue;
    let length = 0;
    for (const other of kept) if (!implies(count, other)) kept[length++] = other;
    while (kept.length > length) kept.pop();
    kept.push(count);
  }
  return kept;
}
