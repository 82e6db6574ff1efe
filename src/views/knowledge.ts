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
import type { Change, Hop, Watcher } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import { type AnyHostEvent, recordEvent } from './events';
import { follow, forgetPositions, type Memory, type Records, ruleOut } from './memory';

/** A hop, with who saw the card before it, who sees it after, and all who are shown it. */
export interface Sighting {
  readonly hop: Hop;
  readonly before: Audience;
  readonly after: Audience;
  readonly shown: Audience;
}

export interface Listeners {
  /** Told of each event, once memory has taken it in. */
  readonly event?: ((event: AnyHostEvent) => void) | undefined;
  /** Told of cards on their way, with the memory from before. */
  readonly sighted?: ((sightings: readonly Sighting[], memory: Memory) => void) | undefined;
}

export function emptyMemory(players: number): Memory {
  return Object.freeze(bySeat(players + 1, () => NONE));
}

function isBlank(memory: Memory): boolean {
  for (let seat = 0; seat < memory.length; seat++) if (memory[seat].length > 0) return false;
  return true;
}

/** Watches the table, and works out who is shown what, and what each viewer remembers. */
export class Knowledge implements Watcher {
  /** By pile, as of the table's latest act. */
  readonly sight: Audience[];
  listeners: Listeners | undefined;
  private memory: Memory;
  /** The same as `memory` while nobody remembers anything. */
  private empty: Memory | undefined;
  private readonly work: Workspace;
  private readonly all: Audience;

  constructor(work: Workspace, memory: Memory) {
    this.sight = sightOf(work.engine, work.layout, work.state);
    this.memory = memory;
    this.empty = isBlank(memory) ? memory : undefined;
    this.work = work;
    this.listeners = undefined;
    this.all = everyone(work.layout.players);
  }

  remembered(): Memory {
    return freeze(this.memory, true);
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
    this.takeIn(
      mapList(hops, (hop) => this.sighting(hop, before, NOBODY)),
      false,
    );
    this.update((records, viewer) => (covers(after, viewer) ? ruleOut(records, pile) : records));
  }

  waives(from: Pile, to: Pile): boolean {
    const { sight, memory, listeners } = this;
    return memory === this.empty && !listeners && covers(sight[to.id], sight[from.id]);
  }

  changed({ hops, shifts, audience, announcement }: Change): void {
    const sightings = mapList(hops, (hop) => this.sighting(hop, this.sight[hop.from.id], audience));
    // To keep a promise reorders the stock, which would falsify what is known of it.
    if (sightings.some(({ hop, shown }) => shown && hop.to === this.work.layout.stock))
      this.work.chance.checkPromises();
    this.takeIn(sightings, shifts);
    if (!announcement || !this.listeners?.event) return;
    const { event, key, places } = announcement;
    const cards = mapList(hops, ({ card }) => card);
    const added = [key === 'card' ? { card: cards[0] } : { cards }, places];
    this.tell(
      event,
      mapList(sightings, ({ shown }) => shown),
      added,
    );
  }

  shuffled(pile: Pile | undefined): void {
    this.update((records) => (pile ? forgetPositions(records, pile) : NONE));
    this.tell(pile ? { type: 'shuffled', pile: pile.place } : { type: 'shuffled' }, NONE);
  }

  told(event: AnyEvent, audience?: Audience): void {
    this.tell(event, audience === undefined ? NONE : [audience]);
  }

  private tell(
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
    this.listeners?.sighted?.(sightings, this.memory);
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
      const glimpses = mapList(sightings, ({ hop, before, after, shown }) => ({
        card: covers(shown, viewer) ? hop.card : null,
        from: hop.from,
        fromPosition: hop.fromPosition,
        to: hop.to,
        toPosition: hop.toPosition,
        sawBefore: covers(before, viewer),
        seesAfter: covers(after, viewer),
      }));
      // With the source ruled out, no record can name every hidden pile.
      if (emptied) {
        return ruleOut(follow(layout, before, glimpses, shifts, Number.POSITIVE_INFINITY), source);
      }
      const hidden = this.sight.reduce((count, it) => count + Number(!covers(it, viewer)), 0);
      return follow(layout, before, glimpses, shifts, hidden);
    });
  }
}
