// A twin differs from the real game only in what one viewer may not know. Twins are built from the
// definition, never from `view` or `sample`: a view that leaks a hand survives a trip through those.
import { frozenCopy } from '../base/frozen-copy';
import { isEqual, isObject, NONE } from '../base/json';
import { deriveKey } from '../base/keys';
import type { Random } from '../base/random';
import type { Viewer } from '../base/seats';
import { without } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import type { Stack } from '../engine/chance';
import type { Engine } from '../engine/engine';
import type { State } from '../game/game';
import { type StoredState, seal } from '../storage/state';
import { breaks, invariantsFor } from '../validation/audit';
import { redactEvent } from '../views/events';
import { factsOf, toldToOne } from '../views/told';
import { buildView } from '../views/view';
import { type Act, type Origin, positionOf, type Scene, SEEDS, storedOf } from './law';
import { addLimits, EFFORTS, imagineSecrets, relabel, type Secrets } from './relabel';
import { recordsOf, ruledOut, type Slots, slotsOf } from './slots';
import { pin, Trace, tryTrace } from './trace';

type SecretEvent = { type: string; name: string; player: number; value: unknown };

/** A state in which only the viewer remembers, or has been told, anything. */
function reseal(engine: Engine, source: StoredState, position: AnyPosition, viewer: Viewer): State {
  const own = viewer === 'spectator' ? position.options.players : viewer;
  const memory = Object.freeze(source.memory.map((kept, seat) => (seat === own ? kept : NONE)));
  const layout = engine.layoutFor(position.options);
  const told = toldToOne(layout, factsOf(layout, source.told, own), own);
  const stack = frozenCopy(source.stack);
  return seal(engine, { ...source, stack }, position, {
    memory,
    told: told && Object.freeze(told),
  }) as unknown as State;
}

function otherKey(random: Random): string {
  return deriveKey('twin', random.below(SEEDS));
}

function knownSlots(
  engine: Engine,
  state: StoredState,
  viewer: Viewer,
  random: Random,
): Slots | undefined {
  const slots = slotsOf(engine, state.position, viewer, recordsOf(state, viewer), random);
  if (slots) addLimits(engine, state, viewer, slots, random);
  return slots;
}

/** A twin of the scene's state. If no swap makes a valid state, only the key and stack differ. */
export function twinState({ engine, state }: Scene, viewer: Viewer, random: Random): State {
  const real = storedOf(state);
  const slots = knownSlots(engine, real, viewer, random);
  let twin: AnyPosition | undefined;
  const secrets = (): Secrets => imagineSecrets(engine, real, viewer, random);
  for (const swaps of EFFORTS) {
    twin ??= slots && relabel(engine, real.position, { slots, secrets: secrets(), swaps }, random);
  }
  const stack = real.stack.length > 0 ? [] : [[]];
  return reseal(engine, { ...real, key: otherKey(random), stack }, twin ?? real.position, viewer);
}

/**
 * Whether the viewer has no right to tell two acts apart: the table showed them the same, as many
 * cards moved, the result is the same, and neither `mayHold` nor an invariant declares that the
 * real act ruled the other out.
 */
export function looksAlike(
  engine: Engine,
  real: Trace,
  twin: Trace,
  viewer: Viewer,
  random: Random,
): boolean {
  const { position } = real.end;
  const lookOf = ({ shown, motions, end }: Trace): unknown => [
    shown,
    motions.length,
    end.position.result,
  ];
  if (!isEqual(lookOf(real), lookOf(twin))) return false;
  const blend = { ...twin.end.position };
  for (const field of ['phase', 'turn', ...Object.keys(engine.schema.fields ?? {})]) {
    blend[field] = position[field];
  }
  if (breaks(invariantsFor(engine, blend), blend)) return false;
  return (
    !engine.rules.mayHold || !ruledOut(engine, buildView(engine, real.end, viewer), blend, random)
  );
}

/** The act as the game's own members play it out, unless they refuse it. */
export function enact({ game }: Scene, { options, step }: Origin): Act | undefined {
  if (!step) return { options, state: game.setup(options), step };
  const outcome = game.step(step.previous, step.action);
  if (!outcome.ok) return undefined;
  return { options, state: outcome.state, step: { ...step, events: outcome.events } };
}

/**
 * A `stack` that leaves each card that the viewer was shown where it fell, and moves the others.
 */
function stackFor({ deck }: Engine, { shuffles }: Trace, random: Random): Stack {
  return shuffles.map((slots) => {
    const pinned = slots.map(({ card, pinned }) => (pinned ? card : null)).reverse();
    // What a part of the deck holds in the twin is not known yet, so that is left to chance.
    if (slots.length < deck.cards.length) return pinned;
    const rest = random.shuffle(without(deck.cards, pinned));
    return pinned.map((card) => card ?? rest.pop() ?? null);
  });
}

/**
 * Other secrets for an act to start from. One that outlasts the act is imagined from the view after
 * it, so that `imagine` can declare what the act has told. One that it reveals comes out as it was.
 */
function secretsBefore(
  engine: Engine,
  before: StoredState,
  { events, end }: Trace,
  viewer: Viewer,
  random: Random,
): Secrets {
  const secrets = imagineSecrets(engine, end, viewer, random);
  const earlier = imagineSecrets(engine, before, viewer, random);
  // Backwards, so that the first thing to happen to a secret decides.
  for (const event of [...events].reverse()) {
    const { type, name, player, value } = redactEvent(event, viewer) as SecretEvent;
    if (type === 'secretSet') secrets[name][player] = earlier[name][player];
    if (type === 'secretRevealed' && value !== null) secrets[name][player] = value;
  }
  return secrets;
}

export function valuesIn(value: unknown): unknown[] {
  return isObject(value) ? Object.values(value).flatMap(valuesIn) : [value];
}

/** The same action, or opening deal, among other hidden cards and secrets. */
export function twinWorld(scene: Scene, viewer: Viewer, random: Random): Act | undefined {
  const { engine, options, state, step } = scene;
  const before = step && storedOf(step.previous);
  const slots = before ? knownSlots(engine, before, viewer, random) : unshuffled(scene);
  if (!slots) return undefined;
  const real = new Trace(engine, scene, viewer, slots);
  // A wrapper that moves the cards in its own way is not described by the trace.
  if (!isEqual(real.end.position, positionOf(state))) return undefined;
  addLimits(engine, real.end, viewer, real.slots as Slots, random);
  // The action must stay legal. `twinChoices` varies the cards that it names.
  const named = valuesIn({ ...step?.action, type: null, player: null });
  for (const slot of real.unseenSlots) if (named.includes(slot.card)) pin(slot);

  function originWith(swaps: number): Origin | undefined {
    const stack = stackFor(engine, real, random);
    // Dice may be thrown in the open, so they must fall the same. `twinDice` varies them.
    if (!step || !before) {
      return { options: { ...options, stack, ...(!real.rolled && { seed: otherKey(random) }) } };
    }
    const secrets = secretsBefore(engine, before, real, viewer, random);
    const position = relabel(
      engine,
      before.position,
      { slots: slots as Slots, secrets, swaps },
      random,
    );
    const key = real.rolled ? before.key : otherKey(random);
    const previous = position && reseal(engine, { ...before, key, stack }, position, viewer);
    return previous && { options, step: { previous, action: step.action } };
  }

  for (const swaps of EFFORTS) {
    const origin = originWith(swaps);
    const twin = origin && tryTrace(engine, origin, viewer);
    if (twin && looksAlike(engine, real, twin, viewer, random)) return enact(scene, origin);
  }
  return undefined;
}

/** The table before the opening deal, with every card in the stock. */
export function unshuffled({ engine, state }: Scene): Slots {
  const { piles, stock } = engine.layoutFor(positionOf(state).options);
  return piles.map((pile) =>
    pile === stock ? engine.deck.cards.map((card) => ({ card, pinned: true, tests: [] })) : [],
  );
}
