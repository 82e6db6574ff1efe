// Cards that leave a sorted pile together lie from low to high, and every player knows that. It does
// no harm while they stay together, but once one is singled out, its position gives away its rank.
import { everyone } from '../../base/audience';
import { isEqual, isObject, type JsonObject, thaw } from '../../base/json';
import { deriveKey } from '../../base/keys';
import type { Card } from '../../cards/cards';
import { entryOf } from '../../cards/layout';
import type { BaseAction } from '../../definition/common';
import type { AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { Runner } from '../../engine/runner';
import type { State } from '../../game/game';
import { chanceOf, type StoredState } from '../../storage/state';
import { breaks, invariantsFor } from '../../validation/audit';
import { orThrow, tryAction } from '../../validation/read-action';
import { type Batch, followBatches } from '../batches';
import { breach, type Law, type Origin, positionOf, type Scene, type Step, storedOf } from '../law';

/** The chance that dice put two cards in the same order this many times running is one in a billion. */
const THROWS = 30;

/** The first and the last card of a batch. */
type Ends = readonly [Card, Card];

function endsOf({ cards }: Batch): Ends {
  return [cards[0].card, cards[cards.length - 1].card];
}

/** `'level'` is for one card, or for copies of one. */
function orderOf({ deck }: Engine, { cards }: Batch): 'rising' | 'falling' | 'level' | 'mixed' {
  const places = cards.map(({ card }) => deck.placeOf(card));
  const rises = places.some((place, index) => place > places[index - 1]);
  const falls = places.some((place, index) => place < places[index - 1]);
  if (rises) return falls ? 'mixed' : 'rising';
  return falls ? 'falling' : 'level';
}

/** A copy of the value in which each of the two cards stands for the other. */
function renamed(value: unknown, [a, b]: Ends): unknown {
  if (!isObject(value)) return value === a ? b : value === b ? a : value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, [a, b]));
  return Object.fromEntries(Object.keys(value).map((key) => [key, renamed(value[key], [a, b])]));
}

/** The same act, had the player named the two cards the other way round, or the dice fallen otherwise. */
function* alternatives({ engine, options, state, step }: Scene, ends: Ends): Generator<Origin> {
  const before = step && storedOf(step.previous);
  const from = (changes: Partial<StoredState>, action = step?.action): Origin => ({
    options,
    step: { previous: { ...before, ...changes } as unknown as State, action: action as BaseAction },
  });
  if (step && before) {
    const { type, player, ...fields }: JsonObject = { ...step.action };
    // A number in another field may be equal to a card, so each field is also tried alone.
    for (const part of [fields, ...Object.keys(fields).map((key) => ({ [key]: fields[key] }))]) {
      const action = { ...step.action, ...(renamed(part, ends) as object) };
      if (!isEqual(action, step.action)) yield from({}, action);
    }
    for (const name of engine.secrets) {
      const { position } = before;
      yield from({ position: { ...position, [name]: renamed(position[name], ends) } });
    }
  }
  const rolled = storedOf(state).rolls > (before?.rolls ?? 0);
  for (let seed = 0; rolled && seed < THROWS; seed++) {
    yield step ? from({ key: deriveKey('twin', seed) }) : { options: { ...options, seed } };
  }
}

/** Whether a batch, by its number in the act, lies in an order that no player and no dice chose. */
function isInForcedOrder(scene: Scene, batch: Batch, index: number): boolean {
  const { engine } = scene;
  const order = orderOf(engine, batch);
  if (order === 'level' || order === 'mixed') return false;
  for (const origin of alternatives(scene, endsOf(batch))) {
    try {
      const other = followBatches(engine, origin).made[index];
      const isAlike = other?.from === batch.from && other.to === batch.to;
      if (isAlike && ![order, 'level'].includes(orderOf(engine, other))) return false;
    } catch {
      // The rules do not allow that alternative.
    }
  }
  return true;
}

/** A copy of the position in which the first and the last card of the batch have changed places. */
function withEndsSwapped(position: AnyPosition, { cards }: Batch): AnyPosition {
  const copy = thaw(position);
  const [first, last] = [cards[0], cards[cards.length - 1]];
  const list = entryOf<Card[]>(copy, first.pile);
  list[first.position as number] = last.card;
  list[last.position as number] = first.card;
  return copy;
}

/** A copy of the value in which each list that holds both cards is sorted. */
function withoutOrder(value: unknown, ends: Ends): unknown {
  if (!isObject(value)) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(
      Object.keys(value).map((key) => [key, withoutOrder(value[key], ends)]),
    );
  }
  const items = value.map((item) => withoutOrder(item, ends));
  return ends.every((card) => items.includes(card)) ? items.sort() : items;
}

/** Whether the action would have turned out otherwise with the batch in another order. */
function dependsOnOrder(engine: Engine, step: Step, batch: Batch): boolean {
  // What comes out of one pile's shuffle depends on the order that went in, though nobody can tell how.
  if (step.events.some((event) => event.type === 'shuffled' && 'pile' in event)) return false;
  const before = storedOf(step.previous);
  const action = orThrow(tryAction(engine, before.position, step.action));
  function outcome(position: AnyPosition): unknown {
    const runner = new Runner(engine, position.options, chanceOf(before));
    runner.resume(position);
    runner.perform(thaw(action));
    return withoutOrder(runner.state, endsOf(batch));
  }
  try {
    return !isEqual(outcome(before.position), outcome(withEndsSwapped(before.position, batch)));
  } catch {
    // The other order may be one that no play could reach.
    return false;
  }
}

function givesAwayRank(engine: Engine, batch: Batch): never {
  const { from, to } = batch;
  const order = orderOf(engine, batch) === 'rising' ? 'low to high' : 'high to low';
  return breach(
    `hidden cards that went from ${from.name} to ${to.name} lay there from ${order}, and their ` +
      'positions have now come into play.\n' +
      `Call table.shuffle on ${to.name} first, or move them in the order of ` +
      'table.random.shuffle([...cards]). If everyone is meant to know the order, say so with an invariant.',
  );
}

export function sortedOrder(): Law {
  /** By state: the batches that still lie together, in their forced order, hidden from somebody. */
  const batchesIn = new WeakMap<State, readonly Batch[]>();
  return {
    name: 'sorted-order',
    claim: 'the position of a hidden card does not give away its rank',
    period: 1,
    check(scene) {
      const { engine, state, step } = scene;
      const position = positionOf(state);
      const earlier = (step && batchesIn.get(step.previous)) ?? [];
      const used = step && earlier.find((batch) => dependsOnOrder(engine, step, batch));
      if (used) givesAwayRank(engine, used);

      const all = everyone(position.options.players);
      const isHidden = ({ cards }: Batch): boolean => cards.some(({ shown }) => shown !== all);
      const { kept, made } = followBatches(engine, scene, earlier);
      const forced = made.filter(
        (batch, at) => isHidden(batch) && isInForcedOrder(scene, batch, at),
      );
      const hidden = [...kept.filter(isHidden), ...forced];
      const parted = hidden.find(({ cards }) =>
        cards.some(({ pile, shown }) => pile !== cards[0].pile || shown !== cards[0].shown),
      );
      if (parted) givesAwayRank(engine, parted);

      const isFollowed = ({ cards }: Batch): boolean =>
        cards.every((it) => it.position !== undefined);
      const isDeclared = (batch: Batch): boolean =>
        breaks(invariantsFor(engine, position), withEndsSwapped(position, batch)) !== undefined;
      batchesIn.set(
        state,
        hidden.filter((batch) => isFollowed(batch) && !isDeclared(batch)),
      );
    },
  };
}
