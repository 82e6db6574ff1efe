// A twin differs from the real game only in what one viewer may not know. Twins are built from the
// declaration, never from `view` or `sample`: a view that leaks a hand survives a trip through those.
import { audit } from '../core/audit';
import type { Card } from '../core/cards';
import type { AnyAction, AnyPosition, Engine } from '../core/engine';
import type { BaseAction, State } from '../core/game';
import { isEqual, snapshot } from '../core/json';
import type { Stack } from '../core/options';
import { KEY_LENGTH, type Random } from '../core/random';
import type { Viewer } from '../core/seats';
import { seal } from '../core/state';
import { visibleCards } from '../core/visibility';
import { positionOf, type Scene, storedOf } from './law';
import { type Relabelling, readLimits, relabelling, relabelPosition } from './relabel';
import { type Trace, trace } from './trace';

function randomKey(random: Random): string {
  return Array.from({ length: KEY_LENGTH }, () => random.below(16).toString(16)).join('');
}

/** The position as a state with another key and another stack, which sets its next `shuffles`. */
function reseal(
  engine: Engine,
  real: State,
  position: AnyPosition,
  shuffles: Stack,
  random: Random,
): State {
  const { stack: original, shuffles: made } = storedOf(real);
  let stack: Stack = original.length > 0 ? [] : [[random.pick(engine.deck.cards)]];
  if (shuffles.length > 0) stack = [...Array.from({ length: made }, () => []), ...shuffles];
  const deals = { key: randomKey(random), stack: snapshot(stack), shuffles: made };
  return seal(engine, deals, position) as unknown as State;
}

/** `sees` may depend on the card, and invariants may tie hidden cards to public facts. */
function passesFor(engine: Engine, twin: AnyPosition, real: AnyPosition, viewer: Viewer): boolean {
  const [inTwin, inReal] = [twin, real].map((position) => visibleCards(engine, position, viewer));
  return isEqual(inTwin, inReal) && !audit(engine, twin);
}

/** A twin of the scene's state. If the swap makes no valid state, only the key and stack differ. */
export function twinState({ engine, state }: Scene, viewer: Viewer, random: Random): State {
  const real = positionOf(state);
  const known = viewer === 'spectator' ? [] : real.known[viewer];
  const seen = new Set([...visibleCards(engine, real, viewer), ...known]);
  const { limits } = readLimits(engine, real, viewer, random);
  const twin = relabelPosition(engine, real, relabelling(engine, seen, [limits], random));
  return reseal(engine, state, passesFor(engine, twin, real, viewer) ? twin : real, [], random);
}

/** The action as it is, then with its cards relabelled: another player's may name hidden cards. */
function lookalikes(action: BaseAction, viewer: Viewer, relabel: Relabelling): BaseAction[] {
  if (action.player === viewer) return [action];
  const { type, player, ...fields } = action as AnyAction;
  const swap = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(swap) : relabel(value as Card);
  const swapping = (names: readonly string[]): BaseAction => ({
    ...action,
    ...Object.fromEntries(names.map((name) => [name, swap(fields[name])])),
  });
  // A number may be a card or a count, so the fields that are surely cards go first.
  const names = Object.keys(fields);
  return [action, swapping(names.filter((name) => /^cards?$/.test(name))), swapping(names)];
}

function showsTheSameCards(a: Trace, b: Trace): boolean {
  const [first, second] = [a, b].map(({ stretches }) => stretches.map(({ seen }) => [...seen]));
  return isEqual(first, second);
}

/**
 * A twin of the scene's last action, or of its opening deal. Every card that the viewer sees on the
 * way stays where it is. Gives nothing if the twin cannot be made to look alike.
 */
export function twinScene(scene: Scene, viewer: Viewer, random: Random): Scene | undefined {
  const { game, engine, options, state, step } = scene;
  const real = trace(scene, viewer);
  const { stretches, end } = real;
  // A wrapper that moves the cards in its own way is not described by the trace.
  if (!isEqual(end.hands, positionOf(state).hands)) return undefined;

  const relabellings = stretches.map(({ seen }, index) => {
    const bounds = index === stretches.length - 1 ? [end] : [];
    if (index === 0 && step) bounds.push(positionOf(step.previous));
    const limits = bounds.map((position) => readLimits(engine, position, viewer, random).limits);
    return relabelling(engine, seen, limits, random);
  });
  const stack = stretches.flatMap(({ shuffles }, index) =>
    shuffles.map((cards) => cards.map(relabellings[index])),
  );

  function deal(): Scene {
    const others = { ...options, seed: randomKey(random), stack };
    return { ...scene, options: others, state: game.setup(others) };
  }

  function act(before: State, played: BaseAction): Scene | undefined {
    const position = relabelPosition(engine, positionOf(before), relabellings[0]);
    if (!passesFor(engine, position, positionOf(before), viewer)) return undefined;
    const previous = reseal(engine, before, position, stack, random);
    for (const action of lookalikes(played, viewer, relabellings[0])) {
      const outcome = game.step(previous, action);
      if (!outcome.ok) continue;
      return { ...scene, state: outcome.state, step: { previous, action, events: outcome.events } };
    }
    return undefined;
  }

  const twin = step ? act(step.previous, step.action) : deal();
  return twin && showsTheSameCards(real, trace(twin, viewer)) ? twin : undefined;
}
