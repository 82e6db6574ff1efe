// Whom an action showed something that was hidden from them.

import { current, isDraft } from 'immer';
import { type Audience, audienceOf, covers, NOBODY, only } from '../base/audience';
import { checksum } from '../base/checksum';
import { attempt } from '../base/errors';
import { NONE } from '../base/json';
import { quickRandom } from '../base/random';
import { seatsFrom, type Viewer } from '../base/seats';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { judge } from '../engine/judge';
import { Runner } from '../engine/runner';
import { shownTo } from '../engine/sight';
import { viewOf } from '../storage/inspect';
import { chanceOf, type StoredState } from '../storage/state';
import { nextState, type Transition } from '../storage/transition';
import type { Sighting } from '../views/knowledge';
import type { Memory, Records } from '../views/memory';
import { Sampler } from '../views/sampler';

/** The player who acted is the one who could profit, so more worlds are tried for them. */
const WORLDS_FOR_ACTOR = 128;
const WORLDS_FOR_OTHERS = 16;

/** The records by which a player may already know a card, or `undefined` if it is not to count. */
type Recall = (sighting: Sighting, player: number, memory: Memory) => Records | undefined;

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
  const picked = !hop.from.sorted || Object.values(fields).flat(2).includes(hop.card);
  return (
    picked && hop.from !== hop.to && hop.from.place.player === player && covers(before, 1 << player)
  );
}

/** A checksum of all that these eyes are told by the action, apart from cards. */
function outcomeFor(
  engine: Engine,
  position: AnyPosition,
  action: AnyAction,
  chance: Chance,
  eyes: Audience,
): number {
  const runner = new Runner(engine, position.options, chance);
  const told: unknown[] = [];
  runner.resume(position);
  runner.watcher = {
    look() {},
    shuffled() {},
    changed: ({ hops, announcement }) =>
      told.push(checksum([hops.length, announcement?.event, announcement?.places])),
    exchanged(_, changes) {
      for (const change of changes) this.changed(change);
    },
    heard({ pile, among, atLeast = null, positions = null, audience }) {
      if (covers(audience, eyes)) told.push([pile.id, among, atLeast, positions]);
    },
    told: (event, audience = eyes) =>
      told.push(covers(audience, eyes) ? checksum(event) : audience),
  };
  runner.perform(action);
  const { state } = runner;
  // A long history is a draft, and untouched it is the frozen list whose sum is known.
  const fields = engine.publicFields.map((field) =>
    isDraft(state[field]) ? checksum(current(state[field]), engine.sums) : state[field],
  );
  return checksum([told, state.phase, state.turn, state.result, fields]);
}

/** Whether the action could have turned out otherwise, for all that the viewer knew: "go fish!" */
function isTelling(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  viewer: Viewer,
  worlds: number,
): boolean {
  const eyes = only(viewer, state.position.options.players);
  const real = outcomeFor(engine, state.position, action, chanceOf(state), eyes);
  const random = quickRandom(viewer);
  const chance = new Chance(fromTheStart(NONE), () => random);
  const sampler = new Sampler(engine, viewOf(engine, state, viewer));
  const differs = attempt(() => {
    for (let tried = 0; tried < worlds; tried++) {
      const world = sampler.likely(random);
      const verdict = judge(engine, world, action);
      if (verdict.error) continue;
      if (outcomeFor(engine, world, verdict.action, chance, eyes) !== real) return true;
    }
    return false;
  });
  // Where no world can be sampled, it is safer to say that it may have.
  return differs !== false;
}

/** Whom a transition from `state` shows cards or secrets that they did not know. */
export function shownBy(
  transition: Transition,
  state: StoredState,
  recall: Recall = (_, player, memory) => memory[player],
): Audience {
  const seats = seatsFrom(0, state.position.options.players);
  const setAgain = new Set<string>();
  let news = NOBODY;
  let witnesses = NOBODY;
  const after = transition({
    sighted(sightings, memory) {
      for (const sighting of sightings) {
        for (const seat of seats) {
          const records = recall(sighting, seat, memory);
          if (records) witnesses |= sighting.shown & (1 << seat);
          if (records && isNews(sighting, seat, records)) news |= 1 << seat;
        }
      }
    },
    event({ type, name, player, audience }) {
      if (type !== 'secretSet' && type !== 'secretRevealed') return;
      const told = audienceOf(audience as number[]);
      const secret = `${name}/${player}`;
      if (type === 'secretSet') setAgain.add(secret);
      const knew = setAgain.has(secret)
        ? NONE
        : shownTo(state.position, name as string)[player as number];
      news |= told & ~audienceOf([...knew, player as number]);
      witnesses |= told;
    },
  });
  // What chance picked is news even to one who had seen all that it picked from.
  return after.rolls > state.rolls ? news | witnesses : news;
}

/** Adds to `informed` the players whom a legal action tells something new. */
export function disclosed(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  informed: Audience,
): Audience {
  const news = informed | shownBy((observer) => nextState(engine, state, action, observer), state);
  const learns = (seat: number): boolean =>
    covers(news, 1 << seat) ||
    isTelling(
      engine,
      state,
      action,
      seat,
      seat === action.player ? WORLDS_FOR_ACTOR : WORLDS_FOR_OTHERS,
    );
  return audienceOf(seatsFrom(0, state.position.options.players).filter(learns));
}

/**
 * Whether a legal action may tell anyone something new, besides the cards that its player lays. The
 * answer goes to that player, so the others are taken to have known only what a spectator knew.
 */
export function mayDisclose(engine: Engine, state: StoredState, action: AnyAction): boolean {
  const { player } = action;
  const { players } = state.position.options;
  const recall: Recall = (sighting, seat, memory) => {
    if (isLaid(sighting, action)) return undefined;
    if (seat === player) return memory[player];
    const canTellWhich = !sighting.hop.from.sorted || covers(sighting.shown, 1 << player);
    return canTellWhich ? memory[players] : NONE;
  };
  return (
    shownBy((observer) => nextState(engine, state, action, observer), state, recall) !== NOBODY ||
    isTelling(engine, state, action, player, WORLDS_FOR_ACTOR) ||
    (players > 1 && isTelling(engine, state, action, 'spectator', WORLDS_FOR_ACTOR))
  );
}
