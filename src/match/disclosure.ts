// Whom an action may have shown something that was hidden from them. There are three ways: the table
// shows it, the rules read it and so may pass it on, or chance decides it. Nothing here is sampled,
// and every doubt counts as a disclosure.
import { type Audience, audienceOf, covers, everyone, NOBODY } from '../base/audience';
import { isEqual, NONE, thaw } from '../base/json';
import { seatsFrom } from '../base/seats';
import type { Pile } from '../cards/layout';
import type { AnyAction } from '../definition/erased';
import { endByConcession } from '../engine/ending';
import type { Engine } from '../engine/engine';
import type { Runner } from '../engine/runner';
import { shownTo } from '../engine/sight';
import type { StoredState } from '../storage/state';
import { type AnyHostEvent, redactEvent } from '../views/events';
import type { Listeners } from '../views/knowledge';
import type { Memory, Records } from '../views/memory';
import { Trace } from './trace';

/** A roll or a drawn card is tried in all its values only if it has no more than this many. */
const MAX_POSSIBILITIES = 256;

/** A card that has moved or been shown, with who saw it before and who is shown it now. */
type ShownCard = Parameters<NonNullable<Listeners['moved']>>[0][number];

/** An action or a concession, about to be run on a state. */
interface Step {
  readonly engine: Engine;
  readonly state: StoredState;
  readonly player: number;
  act(runner: Runner): void;
}

/** What a player is taken to know already. */
interface PriorKnowledge {
  /** The records by which they may know a card, or `undefined` if the card is not to count. */
  recordsOf(card: ShownCard, player: number, memory: Memory): Records | undefined;
  /** Whether a fact that the rules tell about this pile is not to count. */
  excusesFact(pile: Pile, seeing: Audience): boolean;
}

interface Findings {
  readonly informed: Audience;
  /** Whether the rules used chance, or read what a spectator did not know. */
  readonly usedHidden: boolean;
}

function isNews({ move, before, shown }: ShownCard, player: number, records: Records): boolean {
  const { card, from, fromPosition } = move;
  const followed = ({ places, position, ...record }: Records[number]): boolean =>
    record.card === card &&
    places.length === 1 &&
    places[0] === from.place &&
    (from.sorted || position === fromPosition);
  return covers(shown & ~before, 1 << player) && !records.some(followed);
}

/** A card that the player picked, knowing what it was, and put somewhere else. */
function isLaid({ move, before }: ShownCard, { player, type, ...fields }: AnyAction): boolean {
  const picked = !move.from.sorted || Object.values(fields).flat(2).includes(move.card);
  return (
    picked &&
    move.from !== move.to &&
    move.from.place.player === player &&
    covers(before, 1 << player)
  );
}

/** Who is shown another player's secret that they had not seen. */
function shownSecrets({ position }: StoredState, events: readonly AnyHostEvent[]): Audience {
  const setAgain = new Set<string>();
  let informed = NOBODY;
  for (const { type, name, player, audience } of events) {
    if (type !== 'secretSet' && type !== 'secretRevealed') continue;
    const owner = player as number;
    const secret = `${name}/${owner}`;
    if (type === 'secretSet') setAgain.add(secret);
    const knew = setAgain.has(secret) ? NONE : shownTo(position, name as string)[owner];
    informed |= audienceOf(audience as number[]) & ~audienceOf([...knew, owner]);
  }
  return informed;
}

/** Who is shown a new order by a shuffle, as they see the pile. */
function seeingShuffle(trace: Trace, { type, pile: place }: AnyHostEvent): Audience {
  if (type !== 'shuffled') return NOBODY;
  const { layout, lists } = trace.runner;
  return layout.piles
    .filter((pile) => (place ? isEqual(pile.place, place) : lists[pile.id].length > 0))
    .reduce((seeing, pile) => seeing | trace.sightOf(pile), NOBODY);
}

/**
 * Who may learn of a value that the table handed to the rules. What rules do with a number cannot be
 * traced, so they are run with each value that it could have had, to see whose view depends on it.
 */
function learningHandedValue(step: Step, real: Trace, publicResult: unknown): Audience {
  const { engine, state, player, act } = step;
  const { players } = state.position.options;
  const { handed } = real;
  if (handed.length === 0) return NOBODY;
  const unaware = handed.reduce((all, { knownTo }) => all | (everyone(players) & ~knownTo), NOBODY);
  const [{ possibilities }] = handed;
  if (handed.length > 1 || !(possibilities <= MAX_POSSIBILITIES)) return unaware;

  const seenBy = ({ events }: Trace, seat: number): unknown =>
    events.map((event) => redactEvent(event, seat));
  const seen = seatsFrom(0, players).map((seat) => seenBy(real, seat));
  let learning = NOBODY;
  for (let pretend = 0; pretend < possibilities && !covers(learning, unaware); pretend++) {
    const other = new Trace(engine, state, { player, pretend, heard: () => (learning = unaware) });
    const same = isEqual(other.run(act), publicResult) && other.handed.length === 1;
    if (!same || other.readHidden) return unaware;
    for (let seat = 0; seat < players; seat++) {
      if (!isEqual(seenBy(other, seat), seen[seat])) learning |= 1 << seat;
    }
  }
  return learning & unaware;
}

function traceStep(step: Step, prior: PriorKnowledge): Findings {
  const { engine, state, player, act } = step;
  const seats = seatsFrom(0, state.position.options.players);
  let informed = NOBODY;
  const trace: Trace = new Trace(engine, state, {
    player,
    moved(cards, memory) {
      for (const card of cards) {
        for (const seat of seats) {
          const records = prior.recordsOf(card, seat, memory);
          if (records && isNews(card, seat, records)) informed |= 1 << seat;
        }
      }
    },
    heard({ pile, audience }) {
      const seeing = trace.sightOf(pile);
      if (!prior.excusesFact(pile, seeing)) informed |= audience & ~seeing;
    },
    event(event) {
      informed |= seeingShuffle(trace, event);
    },
  });
  const publicResult = trace.run(act);
  informed |= trace.unaware | shownSecrets(state, trace.events);
  informed |= learningHandedValue(step, trace, publicResult);
  const { chance } = trace.runner;
  const usedChance = chance.shuffles > state.shuffles || chance.rolls > state.rolls;
  return { informed, usedHidden: usedChance || trace.readHidden };
}

function findings(step: Step, prior: PriorKnowledge): Findings {
  try {
    return traceStep(step, prior);
  } catch {
    // Rules may fail on a pretended value, or clone a traced pile. Then nothing is proved.
    return { informed: everyone(step.state.position.options.players), usedHidden: true };
  }
}

function actionStep(engine: Engine, state: StoredState, action: AnyAction): Step {
  return { engine, state, player: action.player, act: (runner) => runner.perform(thaw(action)) };
}

const OWN_MEMORY: PriorKnowledge = {
  recordsOf: (_, player, memory) => memory[player],
  excusesFact: () => false,
};

/** The players whom a legal action may tell something new. */
export function informedByAction(engine: Engine, state: StoredState, action: AnyAction): Audience {
  return findings(actionStep(engine, state, action), OWN_MEMORY).informed;
}

export function informedByConcession(engine: Engine, state: StoredState, player: number): Audience {
  const act = (runner: Runner): void => endByConcession(runner, player);
  return findings({ engine, state, player, act }, OWN_MEMORY).informed;
}

/**
 * Whether a legal action may tell anyone something new, besides the cards that its player lays. The
 * answer goes to that player, so the others are taken to have known only what a spectator knew.
 */
export function mayDisclose(engine: Engine, state: StoredState, action: AnyAction): boolean {
  const { player } = action;
  const { players } = state.position.options;
  const { informed, usedHidden } = findings(actionStep(engine, state, action), {
    recordsOf(card, seat, memory) {
      if (isLaid(card, action)) return undefined;
      if (seat === player) return memory[player];
      const canTellWhich = !card.move.from.sorted || covers(card.shown, 1 << player);
      return canTellWhich ? memory[players] : NONE;
    },
    // Rules that read nothing hidden can tell only what the action itself shows, such as a void.
    excusesFact: (pile, seeing) => pile.place.player === player && covers(seeing, 1 << player),
  });
  return usedHidden || informed !== NOBODY;
}
