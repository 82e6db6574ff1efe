// What the table shows a viewer, and keeps from them, during one act. By the definition alone.
import { covers, only } from '../base/audience';
import type { Viewer } from '../base/seats';
import type { CardBits } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { Place } from '../cards/piles';
import type { AnyAction, AnyEvent } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Telling } from '../engine/watcher';
import type { StoredState } from '../storage/state';
import { firstState, nextState, type Observer } from '../storage/transition';
import { orThrow, tryAction } from '../validation/read-action';
import { readOptions } from '../validation/read-options';
import { type AnyHostEvent, redactEvent } from '../views/events';
import type { WatchedMove } from '../views/memory';
import type { Snapshot } from '../views/view';
import { type Origin, positionOf, storedOf } from './law';
import type { Slot, Slots } from './slots';

/** Runs the definition's own rules over an action, or over the opening deal. */
export function replay(engine: Engine, { options, step }: Origin, observer: Observer): StoredState {
  if (!step) return firstState(engine, readOptions(engine, options), observer);
  const action: AnyAction = orThrow(tryAction(engine, positionOf(step.previous), step.action));
  return nextState(engine, storedOf(step.previous), action, observer);
}

export class Trace {
  /** All that the table did, without any card or secret. */
  readonly motions: unknown[] = [];
  /** Each shuffle, and each card, secret and fact that the viewer was given. */
  readonly shown: unknown[] = [];
  readonly unseenCards: Card[] = [];
  readonly unseenSecrets: unknown[] = [];
  readonly events: AnyHostEvent[] = [];
  /** Each shuffled pile, as it then lay. */
  readonly shuffles: Slot[][] = [];
  /** Where the slots that it was given have got to. */
  readonly slots: Slots | undefined;
  /** Of those, the ones that moved unseen. */
  readonly unseenSlots: Slot[] = [];
  /** What the viewer was told: that at least so many of these slots hold cards among those. */
  readonly facts: { slots: Slot[]; among: CardBits; atLeast: number }[] = [];
  /** Whether any card was taken from a sorted pile, or shown in one. */
  tookFromSorted = false;
  readonly end: StoredState;
  readonly rolled: boolean;
  private readonly engine: Engine;
  private readonly viewer: Viewer;
  private readonly layout: Layout;

  /** Given `slots`, it follows them, and pins each that the viewer is shown. */
  constructor(engine: Engine, origin: Origin, viewer: Viewer, slots?: Slots) {
    const before = origin.step && storedOf(origin.step.previous);
    this.engine = engine;
    this.viewer = viewer;
    this.layout = engine.layoutFor(
      (before?.position ?? readOptions(engine, origin.options)).options,
    );
    this.slots = slots?.map((own) => [...own]);
    this.end = replay(engine, origin, {
      moved: (watchedMoves) => this.moved(watchedMoves),
      heard: (telling) => this.heard(telling),
      event: (event, snapshot) => this.emitted(event, snapshot),
    });
    this.rolled = this.end.rolls > (before?.rolls ?? 0);
  }

  private sees(audience: number): boolean {
    return covers(audience, only(this.viewer, this.layout.players));
  }

  private heard({ pile, among, atLeast, positions, audience }: Telling): void {
    if (!this.sees(audience)) return;
    this.shown.push([pile.id, among, atLeast, positions]);
    const slots = (this.slots?.[pile.id] ?? []).filter((_, at) => positions?.includes(at) ?? true);
    this.facts.push({ slots, among, atLeast: atLeast ?? slots.length });
  }

  private moved(watchedMoves: readonly WatchedMove[]): void {
    for (const { move, shown } of watchedMoves) {
      const { card, from, to, isFaceUp } = move;
      const positions = [from.sorted || move.fromPosition, to.sorted || move.toPosition];
      const motion = [from.id, to.id, positions, isFaceUp, shown];
      this.motions.push(motion);
      this.tookFromSorted ||= from.sorted;
      if (this.sees(shown)) this.shown.push([motion, card]);
      else this.unseenCards.push(card);
    }
    if (this.slots) this.follow(this.slots, watchedMoves);
  }

  /** Taking all out, and then putting all in from the bottom up, serves for a swap as for a move. */
  private follow(slots: Slots, watchedMoves: readonly WatchedMove[]): void {
    const { deck } = this.engine;
    const moving = watchedMoves.map((it) => ({
      ...it,
      slot: slots[it.move.from.id][it.move.fromPosition],
    }));
    for (const { move, slot, shown } of moving) {
      slots[move.from.id].splice(slots[move.from.id].indexOf(slot), 1);
      if (this.sees(shown)) pin(slot);
      else this.unseenSlots.push(slot);
    }
    for (const { move, slot } of moving.sort((a, b) => a.move.toPosition - b.move.toPosition)) {
      const target = slots[move.to.id];
      target.splice(move.toPosition, 0, slot);
      if (move.to.sorted) target.sort((a, b) => deck.placeOf(a.card) - deck.placeOf(b.card));
    }
  }

  private emitted(event: AnyHostEvent, snapshot: () => Snapshot): void {
    this.events.push(event);
    if (event.type === 'shuffled') this.shuffled(event, snapshot());
    if (event.type !== 'secretSet' && event.type !== 'secretRevealed') return;
    const { value, ...motion } = event;
    this.motions.push(motion);
    if (redactEvent(event, this.viewer).value !== null) this.shown.push(event);
    else if (value !== null) this.unseenSecrets.push(value);
  }

  private shuffled(event: AnyEvent, { position, sight = [] }: Snapshot): void {
    const { layout, slots } = this;
    const pile = layout.pileAt((event.pile as Place) ?? layout.stock.place) as Pile;
    const cards = entryOf<Card[]>(position, pile);
    const seen = this.sees(sight[pile.id]);
    this.motions.push(pile.id);
    this.shown.push([pile.id, seen && cards]);
    if (!slots) return;
    // A shuffle of every card owes nothing to where they lay.
    const whole = !event.pile || cards.length === this.engine.deck.cards.length;
    const before = whole ? [] : slots[pile.id];
    // It also gathers each other deck, which lies in its pile until its own shuffle.
    for (const other of whole ? layout.piles : []) {
      const gathered = entryOf<Card[]>(position, other);
      slots[other.id] = gathered.map((card) => ({ card, pinned: false, tests: [] }));
    }
    slots[pile.id] = cards.map((card) => {
      const at = before.findIndex((slot) => slot.card === card);
      return {
        card,
        pinned: false,
        tests: [],
        earlier: at < 0 ? undefined : before.splice(at, 1)[0],
      };
    });
    if (seen) slots[pile.id].forEach(pin);
    this.shuffles.push([...slots[pile.id]]);
  }
}

export function pin(slot: Slot): void {
  slot.pinned = true;
  if (slot.earlier) pin(slot.earlier);
}

/** A trace, unless the rules fail. A twin may be a game that no play could reach. */
export function tryTrace(engine: Engine, origin: Origin, viewer: Viewer): Trace | undefined {
  try {
    return new Trace(engine, origin, viewer);
  } catch {
    return undefined;
  }
}
