// Hidden cards that lie the same in every game are no secret from anyone who has played before.
import { isEqual, thaw } from '../../base/json';
import { quickRandom } from '../../base/random';
import type { Card } from '../../cards/cards';
import { entryOf, type Pile } from '../../cards/layout';
import type { CommonOptions } from '../../definition/common';
import type { AnyPosition } from '../../definition/erased';
import { Runner } from '../../engine/runner';
import { chanceOf, type StoredState } from '../../storage/state';
import { orThrow, tryAction } from '../../validation/read-action';
import { breach, type Law, positionOf, type Scene, type Step, seatsOf, storedOf } from '../law';

/**
 * The chance that two shuffled cards lie in the same order this many times running is one in 500
 * million.
 */
const DEALS = 30;
const SAMPLES = 8;
const REORDERINGS = 4;

/** What the opening deal leaves to chance, or fails to. */
interface Opening {
  readonly state: StoredState;
  /** The piles that are the same for every seed, though a sample takes them to be unknown. */
  readonly fixed: readonly Pile[];
  /** Those of them that are ordered, and that no player sees. */
  readonly faceDown: readonly Pile[];
  /** Whether the seed changes nothing at all. */
  readonly alwaysAlike: boolean;
}

function openingOf(scene: Scene): Opening {
  const { game, engine } = scene;
  const { stack: _, ...options } = scene.options;
  const deal = (seed: number) => game.setup({ ...thaw(options), seed });
  const state = deal(0);
  const position = positionOf(state);
  const view = game.view(state, 'spectator');
  const hides = (seen: object, pile: Pile): boolean =>
    entryOf<(Card | null)[]>(seen, pile).includes(null);
  const liesAlike = (other: AnyPosition, pile: Pile): boolean =>
    isEqual(entryOf(other, pile), entryOf(position, pile));

  let fixed = engine.layoutFor(position.options).piles.filter((pile) => hides(view, pile));
  let alwaysAlike = true;
  for (let seed = 1; seed < DEALS && fixed.length > 0; seed++) {
    const other = positionOf(deal(seed));
    fixed = fixed.filter((pile) => liesAlike(other, pile));
    alwaysAlike &&= isEqual(other, position);
  }
  const length = fixed.length > 0 ? SAMPLES : 0;
  const samples = Array.from({ length }, (_, seed) => positionOf(game.sample(view, seed)));
  fixed = fixed.filter((pile) => !samples.every((sample) => liesAlike(sample, pile)));
  const faceDown = fixed.filter(
    (pile) => !pile.sorted && seatsOf(scene).every((seat) => hides(game.view(state, seat), pile)),
  );
  return { state: storedOf(state), fixed, faceDown, alwaysAlike };
}

/** Whether the action would have turned out otherwise with the pile in another order. */
function dependsOnOrder({ engine }: Scene, step: Step, pile: Pile): boolean {
  const before = storedOf(step.previous);
  const action = orThrow(tryAction(engine, before.position, step.action));
  function outcome(reorder: (cards: Card[]) => void): AnyPosition {
    const runner = new Runner(engine, before.position.options, chanceOf(before));
    runner.resume(before.position);
    reorder(runner.lists[pile.id]);
    runner.perform(thaw(action));
    engine.deck.sort(runner.lists[pile.id]);
    return runner.state;
  }
  const real = outcome(() => {});
  const random = quickRandom(0);
  return Array.from({ length: REORDERINGS }).some(
    () =>
      !isEqual(
        real,
        outcome((cards) => random.shuffle(cards)),
      ),
  );
}

function neverShuffled(piles: readonly Pile[]): never {
  const names = [...new Set(piles.map(({ name }) => name))].join(' and ');
  return breach(
    `the hidden cards of ${names} lie the same for every seed.\n` +
      'Call table.shuffle before they are used. If everyone is meant to know where they are, ' +
      "say so with table.tell or table.reveal, or make the pile seenBy: 'all'.",
  );
}

export function shuffled(): Law {
  const openings = new WeakMap<CommonOptions, Opening>();
  return {
    name: 'shuffled',
    claim: 'hidden cards are left to chance before they come into play',
    period: 1,
    check(scene) {
      const { options, step } = scene;
      // A game may well shuffle after its first actions, so the opening deal alone proves nothing.
      if (!step) return;
      const opening = openings.get(options) ?? openingOf(scene);
      openings.set(options, opening);
      const { shuffles, rolls, position } = storedOf(scene.state);
      if (shuffles > opening.state.shuffles || rolls > opening.state.rolls) return;

      const used = opening.faceDown.filter((pile) => dependsOnOrder(scene, step, pile));
      if (used.length > 0) neverShuffled(used);
      const dealt = opening.fixed.filter(({ name }) => name !== 'stock');
      if (position.result && opening.alwaysAlike && dealt.length > 0) neverShuffled(dealt);
    },
  };
}
