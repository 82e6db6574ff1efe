// Twins in which a player chose otherwise, out of the viewer's sight. A field of an action is a
// hidden choice if its value is just what the table moves unseen, or keeps as a secret. Any other,
// such as a claim or a bid, is taken to be made aloud.
import { canonicalJson, isEqual, isObject } from '../base/json';
import type { Random } from '../base/random';
import type { Viewer } from '../base/seats';
import { without } from '../cards/cards';
import { subsets } from '../definition/choices';
import type { AnyAction, AnyChoices } from '../definition/erased';
import { isList, NO_VALUE, pickFrom } from '../engine/choices';
import { actionTypeOf } from '../engine/engine';
import { type Act, positionOf, type Scene, some } from './law';
import { type Trace, tryTrace } from './trace';
import { enact, looksAlike } from './twins';

const VALUES_TRIED = 5;

function pathsTo(value: unknown, within: unknown, path: string): string[] {
  if (isEqual(value, within)) return [path];
  if (!isObject(within)) return [];
  return Object.keys(within).flatMap((key) => pathsTo(value, within[key], `${path}.${key}`));
}

/** Where the value went out of sight. Dice could make a secret equal to it by accident. */
function hidingPlaces(value: unknown, { unseenCards, unseenSecrets, rolled }: Trace): string[] {
  const items = [value].flat();
  const moved = items.length > 0 && without(items, unseenCards).length === 0;
  const kept = rolled ? [] : unseenSecrets.flatMap((it, at) => pathsTo(value, it, `${at}`));
  return moved ? ['cards', ...kept] : kept;
}

/** A few other values. How many cards are laid is plain to see, so lists keep their length. */
function othersThan(value: unknown, choices: AnyChoices, random: Random): unknown[] {
  const sizeOf = (item: unknown): number => (Array.isArray(item) ? item.length : -1);
  const span =
    !isList(choices) && choices.kind === 'subsets'
      ? subsets(choices.items, sizeOf(value))
      : choices;
  const drawn = isList(span)
    ? some(
        span.filter((it) => sizeOf(it) === sizeOf(value)),
        VALUES_TRIED + 1,
        random,
      )
    : Array.from({ length: VALUES_TRIED }, () => pickFrom(span, random));
  const others = drawn.filter((it) => it !== NO_VALUE && !isEqual(it, value));
  return [...new Map(others.map((it) => [canonicalJson(it), it])).values()];
}

/** The scene's last action with one hidden choice made otherwise, in a few ways. */
export function twinChoices(scene: Scene, viewer: Viewer, random: Random): Act[] {
  const { engine, options, step } = scene;
  if (!step || step.action.player === viewer) return [];
  const { previous } = step;
  const action = step.action as AnyAction;
  const { fields, choices } = actionTypeOf(engine, action.type);
  const real = (fields.length > 0 || engine.secrets.length > 0) && tryTrace(engine, scene, viewer);
  if (!real) return [];

  // The type may be the choice too, as `rock` is where it is kept as a secret.
  return [...fields, 'type'].flatMap((field, index) => {
    let places = hidingPlaces(action[field], real);
    if (places.length === 0) return [];
    const offered =
      choices[index]?.(positionOf(previous), action.player, action) ??
      Object.keys(engine.schema.actions);
    const alike = othersThan(action[field], offered, random).flatMap((value) => {
      const origin = { options, step: { previous, action: { ...action, [field]: value } } };
      const twin = tryTrace(engine, origin, viewer);
      if (!twin || !isEqual([real.motions, real.shown], [twin.motions, twin.shown])) return [];
      // One value that does not go where the others went shows that their match was an accident.
      const followed = isEqual(unseenIn(real), unseenIn(twin)) ? [] : hidingPlaces(value, twin);
      places = places.filter((place) => followed.includes(place));
      return looksAlike(engine, real, twin, viewer, random) ? [origin] : [];
    });
    return places.length > 0 ? alike.flatMap((origin) => enact(scene, origin) ?? []) : [];
  });
}

function unseenIn({ unseenCards, unseenSecrets }: Trace): unknown {
  return [unseenCards, unseenSecrets];
}
