// What a viewer is shown while a state comes about, by the declaration alone.
import type { Card } from '../core/cards';
import type { AnyPosition } from '../core/engine';
import { recordEvent, redactEvent } from '../core/events';
import { readAction } from '../core/legality';
import type { Viewer } from '../core/seats';
import type { StoredState } from '../core/state';
import type { Listener } from '../core/table';
import { firstState, nextState } from '../core/transition';
import { visibleCards } from '../core/visibility';
import { positionOf, type Scene, storedOf } from './law';

/** Runs the definition's own rules over the scene's last action, or over its opening deal. */
export function replay({ engine, options, state, step }: Scene, listener: Listener): StoredState {
  const { position, stack } = storedOf(state);
  if (!step) {
    return firstState(engine, { options: position.options, seed: options.seed, stack }, listener);
  }
  const reading = readAction(engine, step.action, position.options.players);
  const before = storedOf(step.previous);
  return reading.error ? before : nextState(engine, before, reading.action, listener);
}

/** A stretch of play. Each shuffle of the whole deck starts one that owes nothing to the last. */
interface Stretch {
  readonly seen: Set<Card>;
  /** The stock after each shuffle, top first. */
  readonly shuffles: Card[][];
}

export interface Trace {
  readonly stretches: readonly Stretch[];
  readonly end: AnyPosition;
}

export function trace(scene: Scene, viewer: Viewer): Trace {
  const { engine, step } = scene;
  let stretch: Stretch = { seen: new Set(), shuffles: [] };
  const stretches = [stretch];

  function look(position: AnyPosition): void {
    for (const card of visibleCards(engine, position, viewer)) stretch.seen.add(card);
    if (viewer !== 'spectator') for (const card of position.known[viewer]) stretch.seen.add(card);
  }

  if (step) look(positionOf(step.previous));
  const { position: end } = replay(scene, (event, working) => {
    if (event.type === 'shuffled') {
      if (working.stock.length === engine.deck.cards.length) {
        stretch = { seen: new Set(), shuffles: [] };
        stretches.push(stretch);
      }
      stretch.shuffles.push(working.stock.toReversed());
    }
    look(working);
    // The library's own events name a card that now lies in a hand, which `look` has judged.
    if (!(event.type in engine.schema.events)) return;
    const { card, cards } = redactEvent(recordEvent(engine, working, event), viewer);
    for (const named of [card, cards].flat()) if (named != null) stretch.seen.add(named as Card);
  });
  look(end);
  return { stretches, end };
}
