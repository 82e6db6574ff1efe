// Keeps every viewer's facts up to date. Viewers who know and are shown the same are updated together.
import { type Audience, everyone } from '../base/audience';
import { copyList, isEqual, mapList, NONE } from '../base/json';
import { isSameSet } from '../cards/card-bits';
import type { Pile } from '../cards/layout';
import type { PackedFacts, Place, Remembered } from '../cards/piles';
import type { Sight } from '../engine/sight';
import type { Telling } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import { implies } from './card-group';
import { FactUpdate } from './fact-update';
import { asSeenBy, type Memory, type WatchedMove } from './memory';
import { type Facts, type KeptFact, pack, type Told, unpack } from './told';

/** A bit for each seat. Unlike an `Audience`, it has one for a spectator, after the players'. */
type Viewers = number;

/** Something that has happened to some piles. */
interface Revision {
  readonly piles: readonly Pile[];
  /** Whose facts it changes. */
  readonly viewers: Viewers;
  /** Viewers are updated apart if one is in any of these and the other is not. */
  readonly witnesses?: readonly Viewers[];
  /** Those who did not see every card, and so must go by what they remembered before. */
  readonly recalling?: { readonly viewers: Viewers; readonly memory: Memory };
  apply(update: FactUpdate, viewer: Audience): void;
}

function firstSeat(viewers: Viewers): number {
  return 31 - Math.clz32(viewers & -viewers);
}

/** The records of cards that are in these piles for certain. */
function certainIn(records: readonly Remembered[], piles: readonly Pile[]): Remembered[] {
  const found: Remembered[] = [];
  for (const record of copyList(records)) {
    const { places } = record;
    if (places.length > 1) continue;
    const place = places[0];
    for (const pile of piles) if (pile.place === place && pile.remembered) found.push(record);
  }
  return found;
}

function areSameRecords(a: readonly Remembered[], b: readonly Remembered[]): boolean {
  const isSame = ({ card, places, position }: Remembered, at: number): boolean =>
    card === b[at].card && places[0] === b[at].places[0] && position === b[at].position;
  return a.length === b.length && a.every(isSame);
}

function areSameFacts(a: Facts, b: Facts): boolean {
  const isSame = ({ among, atLeast, positions }: KeptFact, at: number): boolean =>
    atLeast === b[at].atLeast &&
    isSameSet(among, b[at].among) &&
    isEqual(positions, b[at].positions);
  return a.length === b.length && a.every(isSame);
}

/** Some viewers' facts of one pile. They are unpacked, and packed again, only when they must be. */
class Entry {
  readonly place: Place;
  viewers: Viewers;
  private unpacked: Facts | undefined;
  private packed: PackedFacts | undefined;

  constructor(place: Place, viewers: Viewers, facts?: Facts, packed?: PackedFacts) {
    this.place = place;
    this.viewers = viewers;
    this.unpacked = facts;
    this.packed = packed;
  }

  get facts(): Facts {
    this.unpacked ??= unpack(this.packed as PackedFacts);
    return this.unpacked;
  }

  frozen(): PackedFacts {
    if (this.packed?.viewers !== this.viewers)
      this.packed = pack(this.place, this.viewers, this.facts);
    return this.packed;
  }
}

export class FactKeeper {
  private entries: Entry[];
  private readonly work: Workspace;
  private readonly sight: Sight;

  /** `sight` is kept up to date by its owner. */
  constructor(work: Workspace, sight: Sight, told: Told = NONE) {
    this.entries = mapList(
      told,
      (packed) => new Entry(packed.place, packed.viewers, undefined, packed),
    );
    this.work = work;
    this.sight = sight;
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  /** For a state to hold. */
  frozen(): Told | undefined {
    return this.isEmpty
      ? undefined
      : Object.freeze(mapList(this.entries, (entry) => entry.frozen()));
  }

  /** One viewer's facts: those of one pile, or else all of them. */
  of(seat: number, pile?: Pile): Facts {
    if (!pile)
      return this.isEmpty ? NONE : this.work.layout.piles.flatMap((it) => this.of(seat, it));
    for (const entry of this.entries) {
      if (entry.place === pile.place && entry.viewers & (1 << seat)) return entry.facts;
    }
    return NONE;
  }

  /** Who has any fact of the pile. */
  holders({ place }: Pile): Viewers {
    let viewers = 0;
    for (const entry of this.entries) if (entry.place === place) viewers |= entry.viewers;
    return viewers;
  }

  hear(telling: Telling): void {
    const { pile, audience } = telling;
    const viewers = this.viewersIn(audience) & this.needing(pile) & ~this.knowing(telling);
    this.revise({ piles: [pile], viewers, apply: (update) => update.hear(telling) });
  }

  /** Each batch of cards has gone from one pile to one pile. `memory` is from before. */
  follow(batches: readonly (readonly WatchedMove[])[], memory: Memory): void {
    const piles: Pile[] = [];
    const witnesses: Viewers[] = [];
    for (const batch of batches) {
      const { from, to } = batch[0].move;
      if (!piles.includes(from)) piles.push(from);
      if (!piles.includes(to)) piles.push(to);
      for (const { shown } of batch) witnesses.push(this.viewersIn(shown));
    }
    this.revise({
      piles,
      viewers: piles.reduce((viewers, pile) => viewers | this.holders(pile), 0),
      witnesses,
      recalling: { viewers: ~witnesses.reduce((all, some) => all & some), memory },
      apply: (update, viewer) => update.move(mapList(batches, (it) => asSeenBy(it, viewer))),
    });
  }

  /** With no pile, every card has been shuffled. `memory` is from before. */
  shuffle(pile: Pile | undefined, memory: Memory): void {
    if (!pile) {
      this.entries = [];
      return;
    }
    const viewers = this.holders(pile);
    const recalling = { viewers, memory };
    this.revise({ piles: [pile], viewers, recalling, apply: (update) => update.shuffle(pile) });
  }

  /** Drops the facts that are of no more use, now that the pile has other viewers. */
  changeSight(pile: Pile): void {
    const viewers = this.holders(pile) & this.viewersIn(this.sight[pile.id]);
    this.revise({ piles: [pile], viewers, apply: (update) => update.groupOf(pile) });
  }

  /** Who has a fact that says as much already. Rules often tell the same thing again. */
  private knowing({ pile, among, atLeast }: Telling): Viewers {
    if (!pile.sorted) return 0;
    const told = { among, atLeast: atLeast ?? this.work.lists[pile.id].length };
    let viewers = 0;
    for (const entry of this.entries) {
      if (entry.place !== pile.place) continue;
      if (entry.facts.some((fact) => implies(fact, told))) viewers |= entry.viewers;
    }
    return viewers;
  }

  private viewersIn(audience: Audience): Viewers {
    const { players } = this.work.layout;
    return audience === everyone(players) ? audience | (1 << players) : audience;
  }

  /** Those who see an ordered pile keep its facts too, to know what the others have been told. */
  private needing({ id, sorted }: Pile): Viewers {
    const seeing = this.sight[id];
    return sorted || seeing === everyone(this.work.layout.players) ? ~this.viewersIn(seeing) : ~0;
  }

  private revise(revision: Revision): void {
    const { work, sight } = this;
    const { piles, recalling } = revision;
    const { players } = work.layout;
    for (let left = revision.viewers; left !== 0; ) {
      const seat = firstSeat(left);
      const own = 1 << seat;
      let alike = left & this.sharingWith(own, revision);
      let records: readonly Remembered[] = NONE;
      if (recalling && recalling.viewers & own) {
        records = certainIn(recalling.memory[seat], piles);
        for (let other = seat + 1; other <= players; other++) {
          if ((alike & (1 << other)) === 0) continue;
          const theirs = certainIn(recalling.memory[other], piles);
          if (!areSameRecords(records, theirs)) alike ^= 1 << other;
        }
      }
      left ^= alike;

      const update = new FactUpdate(work, (pile) => this.of(seat, pile), records);
      revision.apply(update, seat < players ? own : everyone(players));
      for (const pile of piles) {
        const isSeen = (this.viewersIn(sight[pile.id]) & own) !== 0;
        this.put(pile, alike, this.needing(pile) & own ? update.factsOf(pile, isSeen) : NONE);
      }
    }
  }

  /** The viewers who had the same facts of the piles as this one, and who see the same. */
  private sharingWith(viewer: Viewers, { piles, witnesses = NONE }: Revision): Viewers {
    const sideOf = (viewers: Viewers): Viewers => (viewers & viewer ? viewers : ~viewers);
    let alike = ~0;
    for (let index = 0; index < witnesses.length; index++) alike &= sideOf(witnesses[index]);
    for (const { id, place } of piles) {
      alike &= sideOf(this.viewersIn(this.sight[id]));
      for (const entry of this.entries) if (entry.place === place) alike &= sideOf(entry.viewers);
    }
    return alike;
  }

  private put({ place }: Pile, viewers: Viewers, facts: Facts): void {
    const { entries } = this;
    let unplaced = facts.length > 0 ? viewers : 0;
    for (const entry of entries) {
      if (entry.place !== place) continue;
      entry.viewers &= ~viewers;
      if (unplaced === 0 || !areSameFacts(entry.facts, facts)) continue;
      entry.viewers |= unplaced;
      unplaced = 0;
    }
    // The new entry takes an old one's place in the list, so that the rest of a state stays as it
    // was.
    const isUnused = (entry: Entry): boolean => entry.viewers === 0;
    if (unplaced !== 0) {
      const free = entries.findIndex(isUnused);
      entries[free < 0 ? entries.length : free] = new Entry(place, unplaced, facts);
    }
    if (entries.some(isUnused)) this.entries = entries.filter((entry) => !isUnused(entry));
  }
}
