// Keeps every viewer's facts up to date. Viewers who know and are shown the same are updated together.
import { freeze } from 'immer';
import { type Audience, everyone } from '../base/audience';
import { copyList, isEqual, mapList, NONE } from '../base/json';
import type { Pile } from '../cards/layout';
import type { PackedFacts, Remembered } from '../cards/piles';
import type { Sight } from '../engine/sight';
import type { Telling } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import { FactUpdate } from './fact-update';
import { glimpsesOf, type Memory, type Sighting } from './memory';
import { type Facts, factsOf, pack, type Told, unpack } from './told';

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
  return copyList(records).filter(
    ({ places }) =>
      places.length === 1 && piles.some((pile) => pile.place === places[0] && pile.remembered),
  );
}

function areSameRecords(a: readonly Remembered[], b: readonly Remembered[]): boolean {
  const isSame = ({ card, places, position }: Remembered, at: number): boolean =>
    card === b[at].card && places[0] === b[at].places[0] && position === b[at].position;
  return a.length === b.length && a.every(isSame);
}

function areSameFacts(a: PackedFacts, b: PackedFacts): boolean {
  return (
    isEqual(a.counts, b.counts) && isEqual(a.sets, b.sets) && isEqual(a.positions, b.positions)
  );
}

export class FactKeeper {
  private entries: Told;
  private readonly work: Workspace;
  private readonly sight: Sight;

  /** `sight` is kept up to date by its owner. */
  constructor(work: Workspace, sight: Sight, told: Told | undefined) {
    this.entries = told ? copyList(told) : NONE;
    this.work = work;
    this.sight = sight;
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  /** For a state to hold. */
  frozen(): Told | undefined {
    return this.isEmpty ? undefined : freeze(copyList(this.entries), true);
  }

  /** One viewer's facts: all of them, or those of one pile. */
  of(seat: number, pile?: Pile): Facts {
    if (!pile) return factsOf(this.work.layout, this.entries, seat);
    const own = this.entries.find((it) => it.place === pile.place && it.viewers & (1 << seat));
    return own ? unpack(own) : NONE;
  }

  /** Who has any fact of the pile. */
  holders({ place }: Pile): Viewers {
    const { entries } = this;
    let viewers = 0;
    for (let index = 0; index < entries.length; index++) {
      if (entries[index].place === place) viewers |= entries[index].viewers;
    }
    return viewers;
  }

  hear(telling: Telling): void {
    const { pile, audience } = telling;
    const viewers = this.viewersIn(audience) & this.needing(pile);
    this.revise({ piles: [pile], viewers, apply: (update) => update.hear(telling) });
  }

  /** Each batch of cards has gone from one pile to one pile. `memory` is from before. */
  follow(batches: readonly (readonly Sighting[])[], memory: Memory): void {
    const piles: Pile[] = [];
    const witnesses: Viewers[] = [];
    for (const batch of batches) {
      const { from, to } = batch[0].hop;
      if (!piles.includes(from)) piles.push(from);
      if (!piles.includes(to)) piles.push(to);
      for (const { shown } of batch) witnesses.push(this.viewersIn(shown));
    }
    this.revise({
      piles,
      viewers: piles.reduce((viewers, pile) => viewers | this.holders(pile), 0),
      witnesses,
      recalling: { viewers: ~witnesses.reduce((all, some) => all & some), memory },
      apply: (update, viewer) => update.move(mapList(batches, (it) => glimpsesOf(it, viewer))),
    });
  }

  /** With no pile, every card has been shuffled. `memory` is from before. */
  shuffle(pile: Pile | undefined, memory: Memory): void {
    if (!pile) {
      this.entries = NONE;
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
    let added = facts.length > 0 ? pack(place, viewers, facts) : undefined;
    const entries: PackedFacts[] = [];
    for (const entry of this.entries) {
      let holders = entry.place === place ? entry.viewers & ~viewers : entry.viewers;
      if (added && entry.place === place && areSameFacts(entry, added)) {
        holders |= viewers;
        added = undefined;
      }
      if (holders === entry.viewers) entries.push(entry);
      else if (holders !== 0) entries.push({ ...entry, viewers: holders });
    }
    if (added) entries.push(added);
    this.entries = entries;
  }
}
