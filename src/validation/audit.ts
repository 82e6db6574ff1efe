// Whether a position of the right shape makes sense.
import { covers, only } from '../base/audience';
import { inconsistent, type WordedFault } from '../base/faults';
import { isEqual } from '../base/json';
import { quickRandom } from '../base/random';
import { type Card, without } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { Remembered } from '../cards/piles';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { shownTo, sightOf } from '../engine/sight';
import { canMatch } from '../views/assignment';
import type { Memory, Records } from '../views/memory';
import { firstBroken } from '../views/sampler';

type Facts = Record<string, (state: AnyPosition) => boolean>;

function areSeats(seats: readonly number[], players: number): boolean {
  return seats.every((seat, index) => seat < (seats[index + 1] ?? players));
}

/** What must hold before the piles of a position or a view can be read at all. */
export function shapeFacts(engine: Engine): Facts {
  return {
    'the options go together': ({ options }) => {
      const settled = { ...options };
      return !engine.rules.settleOptions?.(settled) && isEqual(settled, options);
    },
    'each player and row has its piles': (state) => {
      const layout = engine.layoutFor(state.options);
      const lists = layout.listsIn(state);
      return (
        layout.groups.every((group) =>
          isEqual(layout.nest(group, lists), state[group.kind.name]),
        ) && lists.every(Array.isArray)
      );
    },
    'each secret is shown to its owner, or is not set': (state) =>
      engine.secrets.every((name) => {
        const audiences = shownTo(state, name);
        const { players } = state.options;
        return (
          [audiences, state[name] as unknown[]].every(({ length }) => length === players) &&
          audiences.every(
            (seats, owner) =>
              areSeats(seats, players) && seats.includes(owner) === seats.length > 0,
          )
        );
      }),
  };
}

/** What holds in every position of every game. The kit holds each state that it meets to these. */
export function coreFacts(engine: Engine): Facts {
  const { deck } = engine;
  const everyPile =
    (holds: (cards: Card[], pile: Pile, state: AnyPosition) => boolean) =>
    (state: AnyPosition): boolean =>
      engine
        .layoutFor(state.options)
        .piles.every((pile) => holds(entryOf(state, pile), pile, state));
  return {
    ...shapeFacts(engine),
    'the turn is at the table': ({ turn, options }) => turn < options.players,
    'each card is in exactly one place': (state) => {
      const cards = ([] as Card[]).concat(...engine.layoutFor(state.options).listsIn<Card>(state));
      return cards.length === deck.cards.length && without(deck.cards, cards).length === 0;
    },
    'sorted piles are in order': everyPile((cards, { sorted }) => !sorted || deck.isSorted(cards)),
    'each card of a turnable pile is face up or down': everyPile(
      (cards, pile, { faceUp }) =>
        !pile.turnable || entryOf<[]>(faceUp, pile).length === cards.length,
    ),
    'a secret has a value just when it is set': (state) =>
      engine.secrets.every((name) =>
        shownTo(state, name).every(
          ({ length }, owner) => length > 0 === ((state[name] as unknown[])[owner] !== null),
        ),
      ),
    'the game is over just when it has a result': ({ phase, result }) =>
      (phase === 'over') === (result !== null),
    'the result fits the table': ({ result, options: { players } }) =>
      !result || (result.scores.length === players && areSeats(result.winners, players)),
  };
}

export function breaks(facts: Facts | undefined, state: AnyPosition): WordedFault | undefined {
  const broken = firstBroken(facts, state);
  return broken === undefined ? undefined : inconsistent('', `breaks the rule that ${broken}`);
}

/** The game's own invariants. They describe play, which a concession breaks off. */
export function invariantsFor(engine: Engine, { result }: Pick<AnyPosition, 'result'>): Facts {
  return result?.reason === 'conceded' ? {} : (engine.invariants ?? {});
}

export function audit(engine: Engine, state: AnyPosition): WordedFault | undefined {
  return breaks(coreFacts(engine), state) ?? breaks(invariantsFor(engine, state), state);
}

/**
 * Stored records with the layout's own place objects, since memory tells piles apart by the
 * identity of those.
 */
export function reviveRecords(layout: Layout, records: Records): Remembered[] {
  return records.map((record) => ({
    ...record,
    places: record.places.map((place) => layout.pileAt(place)?.place ?? place),
  }));
}

/**
 * Whether all that each viewer remembers is true. Each record must match a different card that is
 * out of their sight.
 */
export function isTrue(engine: Engine, state: AnyPosition, memory: Memory): boolean {
  const layout = engine.layoutFor(state.options);
  const sight = sightOf(engine, layout, state);
  const { players } = layout;
  const holds = (records: Records, seat: number): boolean => {
    if (records.length === 0) return true;
    const eyes = only(seat < players ? seat : 'spectator', players);
    const piles = layout.piles.filter(({ id }) => !covers(sight[id], eyes));
    const hidden = piles.flatMap((pile) =>
      entryOf<Card[]>(state, pile).map((card, at) => ({ card, at, pile })),
    );
    const tests = records.map(
      ({ card, places, position }) =>
        ({ card: lying, at, pile }: (typeof hidden)[number]) =>
          lying === card &&
          places.includes(pile.place) &&
          (position === undefined || (position === at && places.length === 1 && !pile.sorted)),
    );
    const areHidden = ({ places }: Remembered): boolean =>
      piles.filter(({ place }) => places.includes(place)).length === places.length;
    // The length comes first, as matching a damaged list could take long.
    return (
      records.length <= hidden.length &&
      records.every(areHidden) &&
      canMatch(tests, hidden, quickRandom(0))
    );
  };
  return memory.length === players + 1 && memory.every(holds);
}
