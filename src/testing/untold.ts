// Finds what play gave away and the rules did not tell. A sample from after an act is traced back to
// before it, and the act is played again. If it then goes otherwise, a player could rule that sample out.
import { attempt } from '../base/errors';
import { frozenCopy } from '../base/frozen-copy';
import { isEqual } from '../base/json';
import type { Random } from '../base/random';
import type { Viewer } from '../base/seats';
import { hasCard } from '../cards/card-bits';
import { type Card, without } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import type { State } from '../game/game';
import { seal } from '../storage/state';
import { redactEvent } from '../views/events';
import { emptyMemory } from '../views/knowledge';
import { Sampler } from '../views/sampler';
import { buildView } from '../views/view';
import { nameOf, type Origin, positionOf, type Scene, show, storedOf, viewersOf } from './law';
import type { Untold } from './report';
import { recordsOf, type Slot, type Slots, slotsOf } from './slots';
import { Trace } from './trace';
import { unshuffled, valuesIn } from './twins';

/** Each kind of act is looked at this many times, and then ever more seldom. */
const FIRST_LOOKS = 32;
const SAMPLES = 4;
/** A sorted hand does not say which of its cards has just come, so that is guessed again and again. */
const GUESSES = 100;

type CardOf = (slot: Slot) => Card;

/** One act, as one viewer followed it. */
class Replay {
  private readonly scene: Scene;
  private readonly viewer: Viewer;
  private readonly starts: Slots;
  private readonly trace: Trace;

  constructor(scene: Scene, viewer: Viewer, starts: Slots) {
    this.scene = scene;
    this.viewer = viewer;
    this.starts = starts;
    this.trace = new Trace(scene.engine, scene, viewer, starts);
  }

  /** False if the player or the dice chose hidden cards, as they would choose others in a sample. */
  canBeRepeated(): boolean {
    const { scene, trace } = this;
    const named = valuesIn({ ...scene.step?.action, type: null, player: null });
    const hand = scene.step ? this.starts[scene.step.action.player] : [];
    const isChosen = (slot: Slot): boolean =>
      named.includes(slot.card) && (typeof slot.card === 'string' || hand.includes(slot));
    return (
      isEqual(trace.end.position, positionOf(scene.state)) &&
      !trace.unseenSlots.some(isChosen) &&
      !(trace.rolled && trace.tookFromSorted)
    );
  }

  /** Why the act cannot have led to this world, if it cannot. */
  objectionTo(world: AnyPosition, random: Random): string | undefined {
    let objection: string | undefined;
    for (let guesses = this.trace.unseenSlots.length > 0 ? GUESSES : 1; guesses > 0; guesses--) {
      const cardOf = this.guessCards(world, random);
      if (!cardOf) return undefined;
      if (this.deniesWhatWasTold(cardOf)) continue;
      objection = this.objectionWith(cardOf, world);
      if (!objection) return undefined;
    }
    return objection;
  }

  /** Gives each slot a card of its pile in the world, unless that is not as the viewer saw. */
  private guessCards(world: AnyPosition, random: Random): CardOf | undefined {
    const layout = this.scene.engine.layoutFor(world.options);
    const guessed = new Map<Slot, Card>();
    const cardOf: CardOf = (slot) => guessed.get(slot) ?? slot.card;
    function inOrder(slots: readonly Slot[], cards: readonly Card[]): boolean {
      for (const [at, slot] of slots.entries()) guessed.set(slot, cards[at]);
      return slots.every((slot) => !slot.pinned || cardOf(slot) === slot.card);
    }
    function inAnyOrder(slots: readonly Slot[], cards: readonly Card[]): boolean {
      const seen = slots.flatMap(({ card, pinned }) => (pinned ? card : []));
      const loose = slots.filter(({ pinned }) => !pinned);
      const rest = random.shuffle(without(cards, seen));
      return rest.length === loose.length && inOrder(loose, rest);
    }

    const { slots: ends = [], shuffles } = this.trace;
    for (const [id, cards] of layout.listsIn<Card>(world).entries()) {
      const fill = layout.piles[id].sorted ? inAnyOrder : inOrder;
      if (!fill(ends[id], cards)) return undefined;
    }
    // Before a shuffle, its pile had the same cards.
    for (const slots of [...shuffles].reverse()) {
      const earlier = slots.flatMap((slot) => slot.earlier ?? []);
      if (earlier.length > 0 && !inAnyOrder(earlier, slots.map(cardOf))) return undefined;
    }
    return cardOf;
  }

  /** The rules did tell this, although a viewer's facts could not hold all of it. */
  private deniesWhatWasTold(cardOf: CardOf): boolean {
    const { deck } = this.scene.engine;
    return this.trace.facts.some(
      ({ slots, among, atLeast }) =>
        slots.filter((slot) => hasCard(deck, among, cardOf(slot))).length < atLeast,
    );
  }

  private originWith(cardOf: CardOf): Origin {
    const { engine, options, step } = this.scene;
    const stack = this.trace.shuffles.map((slots) => slots.map(cardOf).reverse());
    if (!step) return { options: { ...options, stack } };
    const before = storedOf(step.previous);
    const layout = engine.layoutFor(before.position.options);
    const lists = this.starts.map((slots) => slots.map(cardOf));
    for (const { id, sorted } of layout.piles) if (sorted) engine.deck.sort(lists[id]);
    const position = { ...before.position };
    layout.arrange(lists, position);
    const source = { ...before, stack: frozenCopy(stack) };
    const memory = emptyMemory(layout.players);
    const previous = seal(engine, source, frozenCopy(position), { memory }) as unknown as State;
    return { options, step: { previous, action: step.action } };
  }

  private objectionWith(cardOf: CardOf, world: AnyPosition): string | undefined {
    const { scene, viewer, trace } = this;
    const { engine } = scene;
    const twin = attempt(() => new Trace(engine, this.originWith(cardOf), viewer));
    if ('error' in twin) return `it would have been refused as '${twin.error.code}'`;

    const [real, other] = [trace, twin].map(({ events }) =>
      events.map((event) => redactEvent(event, viewer)),
    );
    const at = [...real, undefined].findIndex((event, index) => !isEqual(event, other[index]));
    if (at === real.length) return `it would also have given ${show(other[at])}`;
    if (at === other.length) return `it would not have given ${show(real[at])}`;
    if (at >= 0) return `it would have given ${show(other[at])}, not ${show(real[at])}`;

    const { position } = twin.end;
    const piles = engine.pileKinds.map(({ name }) => name);
    const differing = ['phase', 'turn', ...engine.ownFields, ...piles].find(
      (key) => !isEqual(position[key], world[key]),
    );
    return differing && `it would have left ${differing} as ${show(position[differing])}`;
  }
}

/** The piles in which a sample has imagined cards. */
function imagined({ engine }: Scene, world: AnyPosition, view: object): string {
  const names = engine.pileKinds.map(({ name }) => name);
  const guessed = names.filter((name) => !isEqual(world[name], view[name as keyof object]));
  return guessed.map((name) => `${name} ${show(world[name])}`).join(', ');
}

function impossibleSample(scene: Scene, viewer: Viewer, random: Random): string | undefined {
  const { engine, step } = scene;
  const before = step && storedOf(step.previous);
  const starts = before
    ? slotsOf(engine, before.position, viewer, recordsOf(before, viewer), random)
    : unshuffled(scene).map((slots) => slots.map((slot) => ({ ...slot, pinned: false })));
  const replay = starts && new Replay(scene, viewer, starts);
  if (!replay?.canBeRepeated()) return undefined;

  const view = buildView(engine, storedOf(scene.state), viewer);
  const sampler = new Sampler(engine, view);
  for (let drawn = 0; drawn < SAMPLES; drawn++) {
    const world = sampler.sample(random);
    const objection = replay.objectionTo(world, random);
    if (!objection) continue;
    const act = step ? show(step.action) : 'the opening deal';
    const sample = `a sample for ${nameOf(viewer)} has ${imagined(scene, world, view)}`;
    return `After ${act}, ${sample}. With those cards ${objection}.`;
  }
  return undefined;
}

/** Collects an example for each kind of act. Some things cannot be told, so it never fails a check. */
export class UntoldFinder {
  readonly found: Untold[] = [];
  private readonly meetings = new Map<string, number>();
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  look(scene: Scene): void {
    const { found, meetings, random } = this;
    const { step, state, engine } = scene;
    if (positionOf(state).result || engine.deck.cards.length === 0) return;
    const after = step?.action.type ?? 'start';
    const events = [...new Set(step?.events.map(({ type }) => type))];
    if (found.some((it) => it.after === after && isEqual(it.events, events))) return;

    const kind = JSON.stringify([after, events]);
    const met = (meetings.get(kind) ?? 0) + 1;
    meetings.set(kind, met);
    if (random.below(met) >= FIRST_LOOKS) return;
    try {
      const viewer = step ? random.pick(viewersOf(scene)) : 'spectator';
      const example = impossibleSample(scene, viewer, random);
      if (example) found.push({ after, events, example });
    } catch {
      // The rules may fail in a world that no play could reach. Real faults are for the laws.
    }
  }
}
