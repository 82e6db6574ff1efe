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
import type { CardMove, Change, Telling, Watcher } from '../engine/watcher';
import type { Workspace } from '../engine/workspace';
import { type AnyHostEvent, recordEvent } from './events';
import { viewExtras } from './extras';
import type { FactKeeper } from './fact-keeper';
import {
  asSeenBy,
  follow,
  forgetPositions,
  type Known,
  type Memory,
  type Records,
  ruleOut,
  type WatchedMove,
} from './memory';

export interface Listeners {
  /** Told of each event, once memory has taken it in. */
  readonly event?: ((event: AnyHostEvent) => void) | undefined;
  /** Told of cards on their way, with the memory from before. */
  readonly moved?: ((watchedMoves: readonly WatchedMove[], memory: Memory) => void) | undefined;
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
  /** Absent if the game has no extras, and so tells nothing. */
  readonly facts: FactKeeper | undefined;
  /** The same as `memory` while nobody remembers anything. */
  private empty: Memory | undefined;
  private readonly work: Workspace;
  private readonly all: Audience;

  constructor(work: Workspace, { memory, told }: Known) {
    this.sight = sightOf(work.engine, work.layout, work.state);
    this.memory = memory;
    this.facts = viewExtras(work.engine)?.keepFacts(work, this.sight, told);
    this.empty = isBlank(memory) ? memory : undefined;
    this.work = work;
    this.listeners = undefined;
    this.all = everyone(work.layout.players);
  }

  known(): Known {
    return { memory: freeze(this.memory, true), told: this.facts?.frozen() };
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
    const moves = inPlace(work, pile, topPositions(list, list.length));
    const watchedMoves = mapList(moves, (move) => this.watchedMove(move, before, NOBODY));
    this.report(watchedMoves);
    this.lookAgain(pile, watchedMoves);
    this.facts?.changeSight(pile);
  }

  /** Takes in that all of a pile's cards have stayed where they are, but have other viewers. */
  private lookAgain(pile: Pile, watchedMoves: readonly WatchedMove[]): void {
    const seeing = this.sight[pile.id];
    this.remember(watchedMoves, false);
    this.update((records, viewer) => (covers(seeing, viewer) ? ruleOut(records, pile) : records));
  }

  needsNoReport(from: Pile, to: Pile): boolean {
    const { sight, memory, facts, listeners } = this;
    if (facts?.holders(from) || facts?.holders(to)) return false;
    return memory === this.empty && !listeners && covers(sight[to.id], sight[from.id]);
  }

  changed({ moves, shifts, audience, announcement }: Change): void {
    const watchedMoves = mapList(moves, (move) =>
      this.watchedMove(move, this.sight[move.from.id], audience),
    );
    const { memory, facts } = this;
    const { stock } = this.work.layout;
    const hasFacts = facts !== undefined && !facts.isEmpty;
    if (watchedMoves.some(({ move, shown }) => (shown || hasFacts) && move.to === stock))
      this.endStackedDeal();
    this.report(watchedMoves);
    this.remember(watchedMoves, shifts);
    if (hasFacts && moves.length > 0) {
      const { from, to, fromPosition, toPosition } = moves[0];
      const stays = from === to && (from.sorted || (!shifts && fromPosition === toPosition));
      const isSwap = !shifts && from !== to;
      if (!stays) facts.follow(isSwap ? watchedMoves.map((it) => [it]) : [watchedMoves], memory);
    }
    this.announce(announcement, watchedMoves);
  }

  exchanged(piles: readonly Pile[], changes: readonly Change[]): void {
    const { work, sight, memory } = this;
    const batches = changes.map(({ moves }) =>
      moves.map((move) => this.watchedMove(move, sight[move.from.id], NOBODY)),
    );
    if (piles.includes(work.layout.stock)) this.endStackedDeal();
    this.report(batches.flat());
    // To memory, it is as if the piles had changed names, and so changed viewers.
    this.update(
      (records) => viewExtras(work.engine)?.passOn(work.layout, records, piles) ?? records,
    );
    for (const [index, batch] of batches.entries()) {
      const to = piles[(index + 1) % piles.length];
      const landed = batch.map((it) => ({ ...it, move: { ...it.move, from: to } }));
      this.lookAgain(to, landed);
    }
    const moved = batches.filter(({ length }) => length > 0);
    if (moved.length > 0) this.facts?.follow(moved, memory);
    for (const [index, batch] of batches.entries()) {
      this.announce(changes[index].announcement, batch);
    }
  }

  heard(telling: Telling): void {
    const { pile, positions } = telling;
    if (positions && pile === this.work.layout.stock) this.endStackedDeal();
    this.listeners?.heard?.(telling);
    this.facts?.hear(telling);
  }

  /**
   * Dealing the hands that `stack` chose reorders the stock. That must stop once anyone knows where
   * a card of the stock lies, or their memory would be false.
   */
  private endStackedDeal(): void {
    this.work.chance.releaseReserved();
  }

  private report(watchedMoves: readonly WatchedMove[]): void {
    if (watchedMoves.length > 0) this.listeners?.moved?.(watchedMoves, this.memory);
  }

  private announce(
    announcement: Change['announcement'],
    watchedMoves: readonly WatchedMove[],
  ): void {
    if (!announcement || !this.listeners?.event) return;
    const { event, key, places } = announcement;
    const cards = mapList(watchedMoves, ({ move }) => move.card);
    const added = [key === 'card' ? { card: cards[0] } : { cards }, places];
    this.emit(
      event,
      mapList(watchedMoves, ({ shown }) => shown),
      added,
    );
  }

  shuffled(pile: Pile | undefined): void {
    this.facts?.shuffle(pile, this.memory);
    this.update((records) => (pile ? forgetPositions(records, pile) : NONE));
    this.emit(pile ? { type: 'shuffled', pile: pile.place } : { type: 'shuffled' }, NONE);
  }

  emitted(event: AnyEvent, audience?: Audience): void {
    this.emit(event, audience === undefined ? NONE : [audience]);
  }

  private emit(
    event: AnyEvent,
    shown: readonly Audience[],
    added: readonly JsonObject[] = NONE,
  ): void {
    this.listeners?.event?.(recordEvent(event, added, shown, this.work.layout.players));
  }

  private watchedMove(move: CardMove, sawSource: Audience, audience: Audience): WatchedMove {
    const before = move.wasFaceUp ? this.all : sawSource;
    const after = move.isFaceUp ? this.all : this.sight[move.to.id];
    return { move, before, after, shown: before | after | audience };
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

  private remember(watchedMoves: readonly WatchedMove[], shifts: boolean): void {
    if (watchedMoves.length === 0) return;
    const { layout, lists } = this.work;
    const leavesSight = watchedMoves.some(({ shown, after }) => shown !== after);
    if (!leavesSight && this.memory === this.empty) return;
    const source = watchedMoves[0].move.from;
    const emptied = lists[source.id].length === 0;
    const laidOpen =
      !shifts &&
      watchedMoves.length === lists[source.id].length &&
      watchedMoves.every(({ move }) => move.to === source);
    const isConcerned = ({ card, position, places }: Remembered): boolean =>
      position !== undefined ||
      watchedMoves.some(({ move }) => move.card === card) ||
      (emptied && places.includes(source.place));
    const seeingAll = watchedMoves.reduce((seeing, { after }) => seeing & after, this.all);
    this.update((before, viewer) => {
      if (covers(seeingAll, viewer)) {
        const records = copyList(before);
        // A pile is in sight, and no record can stand for a card that lies elsewhere.
        if (laidOpen && records.every(({ places }) => places.length === 1))
          return records.filter(({ places }) => places[0] !== source.place);
        if (!records.some(isConcerned)) return before;
      }
      const seenMoves = asSeenBy(watchedMoves, viewer);
      // With the source ruled out, no record can name every hidden pile.
      if (emptied) {
        return ruleOut(follow(layout, before, seenMoves, shifts, Number.POSITIVE_INFINITY), source);
      }
      const hidden = this.sight.reduce((count, it) => count + Number(!covers(it, viewer)), 0);
      return follow(layout, before, seenMoves, shifts, hidden);
    });
  }
}
