import { freeze } from 'immer';
import { type Audience, covers, everyone, NOBODY } from '../base/audience';
import { copyList, type JsonObject, mapList, NONE } from '../base/json';
import { bySeat } from '../base/seats';
import type { Pile } from '../cards/layout';
import type { Remembered } from '../cards/piles';
import type { AnyEvent } from '../definition/erased';
import { inPlace } from '../engine/reveals';
import { topPositions } from '../engine/selection';
import { audienceOfPile, sightOf } from '../engine/sight';
import type { Change, Hop, Telling, Watcher } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import { type AnyHostEvent, recordEvent } from './events';
import { FactKeeper } from './fact-keeper';
import {
  follow,
  forgetPositions,
  glimpsesOf,
  type Known,
  type Memory,
  passOn,
  type Records,
  ruleOut,
  type Sighting,
} from './memory';

export type { Sighting };

export interface Listeners {
  /** Told of each event, once memory has taken it in. */
  readonly event?: ((event: AnyHostEvent) => void) | undefined;
  /** Told of cards on their way, with the memory from before. */
  readonly sighted?: ((sightings: readonly Sighting[], memory: Memory) => void) | undefined;
  /** Told of each fact that the rules tell. */
  readonly heard?: ((telling: Telling) => void) | undefined;
}

export function emptyMemory(players: number): Memory {
  return Object.freeze(bySeat(players + 1, () => NONE));
}

function isBlank(memory: Memory): boolean {
  for (let seat = 0; seat < memory.length; seat++) if (memory[seat].length > 0) return false;
  return true;
}

/** Watches the table, and works out what each viewer is shown, remembers and has been told. */
export class Knowledge implements Watcher {
  /** By pile, as of the table's latest act. */
  readonly sight: Audience[];
  listeners: Listeners | undefined;
  /** It is never changed in place, and is not frozen until `known` is called. */
  memory: Memory;
  readonly facts: FactKeeper;
  /** The same as `memory` while nobody remembers anything. */
  private empty: Memory | undefined;
  private readonly work: Workspace;
  private readonly all: Audience;

  constructor(work: Workspace, { memory, told }: Known) {
    this.sight = sightOf(work.engine, work.layout, work.state);
    this.memory = memory;
    this.facts = new FactKeeper(work, this.sight, told);
    this.empty = isBlank(memory) ? memory : undefined;
    this.work = work;
    this.listeners = undefined;
    this.all = everyone(work.layout.players);
  }

  known(): Known {
    return { memory: freeze(this.memory, true), told: this.facts.frozen() };
  }

  look(): void {
    const { work, sight } = this;
    const { engine, layout, state } = work;
    for (let index = 0; index < layout.ruled.length; index++) {
      const pile = layout.ruled[index];
      const after = audienceOfPile(engine, state, pile);
      if (after !== sight[pile.id]) this.changeSight(pile, after);
    }
  }

  private changeSight(pile: Pile, after: Audience): void {
    const { work, sight } = this;
    const before = sight[pile.id];
    sight[pile.id] = after;
    const list = work.lists[pile.id];
    const hops = inPlace(work, pile, topPositions(list, list.length));
    const sightings = mapList(hops, (hop) => this.sighting(hop, before, NOBODY));
    this.report(sightings);
    this.lookAgain(pile, sightings);
    this.facts.changeSight(pile);
  }

  /** Takes in that all of a pile's cards have stayed where they are, but have other viewers. */
  private lookAgain(pile: Pile, sightings: readonly Sighting[]): void {
    const seeing = this.sight[pile.id];
    this.takeIn(sightings, false);
    this.update((records, viewer) => (covers(seeing, viewer) ? ruleOut(records, pile) : records));
  }

  waives(from: Pile, to: Pile): boolean {
    const { sight, memory, facts, listeners } = this;
    if (facts.holders(from) || facts.holders(to)) return false;
    return memory === this.empty && !listeners && covers(sight[to.id], sight[from.id]);
  }

  changed({ hops, shifts, audience, announcement }: Change): void {
    const sightings = mapList(hops, (hop) => this.sighting(hop, this.sight[hop.from.id], audience));
    const { memory, facts } = this;
    const { stock } = this.work.layout;
    if (sightings.some(({ hop, shown }) => (shown || !facts.isEmpty) && hop.to === stock))
      this.endStackedDeal();
    this.report(sightings);
    this.takeIn(sightings, shifts);
    if (!facts.isEmpty && hops.length > 0) {
      const { from, to, fromPosition, toPosition } = hops[0];
      const stays = from === to && (from.sorted || (!shifts && fromPosition === toPosition));
      const isSwap = !shifts && from !== to;
      if (!stays) facts.follow(isSwap ? sightings.map((it) => [it]) : [sightings], memory);
    }
    this.announce(announcement, sightings);
  }

  exchanged(piles: readonly Pile[], changes: readonly Change[]): void {
    const { work, sight, memory } = this;
    const batches = changes.map(({ hops }) =>
      hops.map((hop) => this.sighting(hop, sight[hop.from.id], NOBODY)),
    );
    if (piles.includes(work.layout.stock)) this.endStackedDeal();
    this.report(batches.flat());
    // To memory, it is as if the piles had changed names, and so changed viewers.
    this.update((records) => passOn(work.layout, records, piles));
    for (const [index, batch] of batches.entries()) {
      const to = piles[(index + 1) % piles.length];
      const landed = batch.map((it) => ({ ...it, hop: { ...it.hop, from: to } }));
      this.lookAgain(to, landed);
    }
    const moved = batches.filter(({ length }) => length > 0);
    if (moved.length > 0) this.facts.follow(moved, memory);
    for (const [index, batch] of batches.entries()) {
      this.announce(changes[index].announcement, batch);
    }
  }

  heard(telling: Telling): void {
    const { pile, positions } = telling;
    if (positions && pile === this.work.layout.stock) this.endStackedDeal();
    this.listeners?.heard?.(telling);
    this.facts.hear(telling);
  }

  /** Dealing the hands that `stack` chose reorders the stock, so it must end once a position is known. */
  private endStackedDeal(): void {
    this.work.chance.releaseReserved();
  }

  private report(sightings: readonly Sighting[]): void {
    if (sightings.length > 0) this.listeners?.sighted?.(sightings, this.memory);
  }

  private announce(announcement: Change['announcement'], sightings: readonly Sighting[]): void {
    if (!announcement || !this.listeners?.event) return;
    const { event, key, places } = announcement;
    const cards = mapList(sightings, ({ hop }) => hop.card);
    const added = [key === 'card' ? { card: cards[0] } : { cards }, places];
    this.emit(
      event,
      mapList(sightings, ({ shown }) => shown),
      added,
    );
  }

  shuffled(pile: Pile | undefined): void {
    this.facts.shuffle(pile, this.memory);
    this.update((records) => (pile ? forgetPositions(records, pile) : NONE));
    this.emit(pile ? { type: 'shuffled', pile: pile.place } : { type: 'shuffled' }, NONE);
  }

  told(event: AnyEvent, audience?: Audience): void {
    this.emit(event, audience === undefined ? NONE : [audience]);
  }

  private emit(
    event: AnyEvent,
    shown: readonly Audience[],
    added: readonly JsonObject[] = NONE,
  ): void {
    this.listeners?.event?.(recordEvent(event, added, shown, this.work.layout.players));
  }

  private sighting(hop: Hop, sawSource: Audience, audience: Audience): Sighting {
    const before = hop.wasFaceUp ? this.all : sawSource;
    const after = hop.isFaceUp ? this.all : this.sight[hop.to.id];
    return { hop, before, after, shown: before | after | audience };
  }

  /** Changes each viewer's records. A viewer is given as the audience that stands for them. */
  private update(change: (records: Records, viewer: Audience) => Records): void {
    const { memory, all } = this;
    let next: Records[] | undefined;
    for (let seat = 0; seat < memory.length; seat++) {
      const records = change(memory[seat], seat + 1 < memory.length ? 1 << seat : all);
      if (records === memory[seat] || records.length + memory[seat].length === 0) continue;
      next ??= [...memory];
      next[seat] = records;
    }
    if (!next) return;
    const blank = isBlank(next);
    if (blank) this.empty ??= next;
    this.memory = (blank && this.empty) || next;
  }

  private takeIn(sightings: readonly Sighting[], shifts: boolean): void {
    if (sightings.length === 0) return;
    const { layout, lists } = this.work;
    const leavesSight = sightings.some(({ shown, after }) => shown !== after);
    if (!leavesSight && this.memory === this.empty) return;
    const source = sightings[0].hop.from;
    const emptied = lists[source.id].length === 0;
    const laidOpen =
      !shifts &&
      sightings.length === lists[source.id].length &&
      sightings.every(({ hop }) => hop.to === source);
    const isConcerned = ({ card, position, places }: Remembered): boolean =>
      position !== undefined ||
      sightings.some(({ hop }) => hop.card === card) ||
      (emptied && places.includes(source.place));
    const seeingAll = sightings.reduce((seeing, { after }) => seeing & after, this.all);
    this.update((before, viewer) => {
      if (covers(seeingAll, viewer)) {
        const records = copyList(before);
        // A pile is in sight, and no record can stand for a card that lies elsewhere.
        if (laidOpen && records.every(({ places }) => places.length === 1))
          return records.filter(({ places }) => places[0] !== source.place);
        if (!records.some(isConcerned)) return before;
      }
      const glimpses = glimpsesOf(sightings, viewer);
      // With the source ruled out, no record can name every hidden pile.
      if (emptied) {
        return ruleOut(follow(layout, before, glimpses, shifts, Number.POSITIVE_INFINITY), source);
      }
      const hidden = this.sight.reduce((count, it) => count + Number(!covers(it, viewer)), 0);
      return follow(layout, before, glimpses, shifts, hidden);
    });
  }
}
