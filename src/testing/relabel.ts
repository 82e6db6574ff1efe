// Swapping the cards that a viewer cannot see, within what play has told them.
import { assignCards } from '../core/assignment';
import type { Card } from '../core/cards';
import type { AnyPosition, Engine } from '../core/engine';
import type { Random } from '../core/random';
import type { CardTest } from '../core/rules';
import type { Viewer } from '../core/seats';
import { buildView } from '../core/view';
import { holdings } from '../core/visibility';

export type Relabelling = (card: Card) => Card;

/** For each hidden card in a hand, the test that a card must pass to take its place. */
type Limits = ReadonlyMap<Card, CardTest<Card>>;

/** The limits that `mayHold` sets, and the players whose real cards do not keep to them. */
export function readLimits(
  engine: Engine,
  position: AnyPosition,
  viewer: Viewer,
  random: Random,
): { limits: Limits; misjudged: number[] } {
  const limits = new Map<Card, CardTest<Card>>();
  const misjudged: number[] = [];
  const { rules } = engine;
  if (!rules.mayHold) return { limits, misjudged };
  const view = buildView(engine, position, viewer);
  position.hands.forEach((hand, player) => {
    const hidden = hand.filter((card) => !view.hands[player].includes(card));
    if (hidden.length === 0) return;
    const given = rules.mayHold?.(view, player);
    const shared = Array.isArray(given) ? undefined : remembered(given);
    const tests = hidden.map((_, slot) => shared ?? remembered((given as CardTest<Card>[])[slot]));
    const slots = assignCards(
      tests.map((test) => hidden.filter(test)),
      random,
    );
    if (!slots) misjudged.push(player);
    for (const [card, slot] of slots ?? []) limits.set(card, tests[slot]);
  });
  return { limits, misjudged };
}

/** A test may read the whole history, and is asked about each card many times. */
function remembered(test: CardTest<Card> = () => true): CardTest<Card> {
  const answers = new Map<Card, boolean>();
  return (card) => answers.get(card) ?? (answers.set(card, test(card)).get(card) as boolean);
}

/** A random permutation of the deck that leaves the seen cards alone and keeps to the limits. */
export function relabelling(
  { deck }: Engine,
  seen: ReadonlySet<Card>,
  limits: readonly Limits[],
  random: Random,
): Relabelling {
  const hidden = deck.cards.filter((card) => !seen.has(card));
  const fits = (place: Card, card: Card): boolean =>
    limits.every((tests) => tests.get(place)?.(card) ?? true);
  // Swaps that start from the real deal can never get stuck, whatever the limits are.
  const labels = [...hidden];
  for (let last = labels.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    if (!fits(hidden[last], labels[other]) || !fits(hidden[other], labels[last])) continue;
    [labels[last], labels[other]] = [labels[other], labels[last]];
  }
  const map = new Map(hidden.map((card, index) => [card, labels[index]]));
  return (card) => map.get(card) ?? card;
}

/** The frozen position with its face-down cards relabelled. */
export function relabelPosition(
  engine: Engine,
  position: AnyPosition,
  relabel: Relabelling,
): AnyPosition {
  const twin = engine.layout.workingCopy(position);
  for (const { cards } of holdings(engine, twin)) cards.splice(0, Infinity, ...cards.map(relabel));
  for (const hand of twin.hands) engine.deck.sort(hand);
  twin.stock = twin.stock.map(relabel);
  twin.known = twin.known.map((cards) => cards.map(relabel));
  return engine.layout.freeze(twin, position);
}
