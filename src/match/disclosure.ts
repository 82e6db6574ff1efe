// Whom an action showed something that was hidden from them.
import { type Audience, audienceOf, covers, NOBODY } from '../base/audience';
import { checksum } from '../base/checksum';
import { NONE } from '../base/json';
import { quickRandom } from '../base/random';
import { seatsFrom } from '../base/seats';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { judge } from '../engine/judge';
import { Runner } from '../engine/runner';
import type { StoredState } from '../storage/state';
import { chanceOf, nextState, type Transition } from '../storage/transition';
import type { Sighting } from '../views/knowledge';
import type { Records } from '../views/memory';
import { Sampler } from '../views/sampler';
import { buildView } from '../views/view';

/** The player who acted is the one who could profit, so more worlds are tried for them. */
const WORLDS_FOR_ACTOR = 128;
const WORLDS_FOR_OTHERS = 16;

function isNews({ hop, before, shown }: Sighting, player: number, records: Records): boolean {
  const { card, from, fromPosition } = hop;
  const followed = ({ places, position, ...record }: Records[number]): boolean =>
    record.card === card &&
    places.length === 1 &&
    places[0] === from.place &&
    (from.sorted || position === fromPosition);
  return covers(shown & ~before, 1 << player) && !records.some(followed);
}

/** A card that the player picked, knowing what it was, and put somewhere else. */
function isLaid({ hop, before }: Sighting, { player, type, ...fields }: AnyAction): boolean {
  const picked = !hop.from.sorted || Object.values(fields).flat().includes(hop.card);
  return (
    picked && hop.from !== hop.to && hop.from.place.player === player && covers(before, 1 << player)
  );
}

/** A checksum of all that everyone is told by the action, apart from cards and secrets. */
function publicOutcome(
  engine: Engine,
  position: AnyPosition,
  action: AnyAction,
  chance: Chance,
): number {
  const runner = new Runner(engine, position.options, chance);
  const told: unknown[] = [];
  runner.resume(position);
  runner.watcher = {
    look() {},
    shuffled() {},
    changed: ({ hops, announcement }) =>
      told.push(checksum([hops.length, announcement?.event, announcement?.places])),
    told: (event, audience) => told.push(audience ?? checksum(event)),
  };
  runner.perform(action);
  const { state } = runner;
  return checksum([
    told,
    state.phase,
    state.turn,
    state.result,
    engine.publicFields.map((field) => state[field]),
  ]);
}

/** Whether the action could have turned out otherwise, for all that the player knew: "go fish!" */
function isTelling(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  player: number,
  real: number,
): boolean {
  const random = quickRandom(player);
  const chance = new Chance(fromTheStart(NONE), () => random);
  const sampler = new Sampler(engine, buildView(engine, state, player));
  for (
    let left = player === action.player ? WORLDS_FOR_ACTOR : WORLDS_FOR_OTHERS;
    left > 0;
    left--
  ) {
    const world = sampler.likely(random);
    const verdict = judge(engine, world, action);
    if (!verdict.error && publicOutcome(engine, world, verdict.action, chance) !== real)
      return true;
  }
  return false;
}

/** Whom a transition from `state` shows cards or secrets that they did not know. */
export function shownBy(
  transition: Transition,
  state: StoredState,
  counts: (sighting: Sighting) => boolean = () => true,
): Audience {
  const seats = seatsFrom(0, state.position.options.players);
  const shownTo = state.position.shownTo as Record<string, number[][]>;
  let news = NOBODY;
  let witnesses = NOBODY;
  const after = transition({
    sighted(sightings, memory) {
      for (const sighting of sightings.filter(counts)) {
        witnesses |= sighting.shown;
        news |= audienceOf(seats.filter((seat) => isNews(sighting, seat, memory[seat])));
      }
    },
    event({ type, name, player, audience }) {
      if (type !== 'secretSet' && type !== 'secretRevealed') return;
      const told = audienceOf(audience as number[]);
      const knew = audienceOf([...shownTo[name as string][player as number], player as number]);
      if (type === 'secretRevealed') news |= told & ~knew;
      witnesses |= told;
    },
  });
  // What chance picked is news even to one who had seen all that it picked from.
  return after.rolls > state.rolls ? news | witnesses : news;
}

/**
 * Adds to `informed` the players whom a legal action tells something new. With `laidAside`, cards
 * that its player chose to lay do not count.
 */
export function disclosed(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  informed: Audience,
  laidAside: boolean,
): Audience {
  const counts = (sighting: Sighting): boolean => !laidAside || !isLaid(sighting, action);
  const news =
    informed | shownBy((observer) => nextState(engine, state, action, observer), state, counts);
  const unsure = seatsFrom(0, state.position.options.players).filter(
    (seat) => !covers(news, 1 << seat),
  );
  if (unsure.length === 0) return news;
  const real = publicOutcome(engine, state.position, action, chanceOf(state));
  return news | audienceOf(unsure.filter((seat) => isTelling(engine, state, action, seat, real)));
}
