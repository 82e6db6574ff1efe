// `sample` gives every world that fits a view, and no other.
import type { Card } from '../../core/cards';
import type { AnyPosition, Engine } from '../../core/engine';
import { buildView } from '../../core/view';
import { holdings } from '../../core/visibility';
import { Worlds } from '../../core/worlds';
import { breach, demandEqual, type Law, nameOf, positionOf, show, viewersOf } from '../law';
import { readLimits } from '../relabel';

const SEEDS = 2 ** 30;

export const mayHold: Law = {
  name: 'may-hold',
  claim: 'mayHold never rules out the cards that a player really holds',
  period: 4,
  check(scene, { random }) {
    const position = positionOf(scene.state);
    const viewer = random.pick(viewersOf(scene));
    for (const player of readLimits(scene.engine, position, viewer, random).misjudged) {
      const hand = show(position.hands[player]);
      breach(`it tells ${nameOf(viewer)} that player ${player} cannot hold ${hand}`);
    }
  },
};

export const sample: Law = {
  name: 'sample',
  claim: 'a sample is a valid state that gives the same view, and is fixed by its seed',
  period: 24,
  check(scene, { random }) {
    const { game, engine, state } = scene;
    const viewer = random.pick(viewersOf(scene));
    const view = game.view(state, viewer);
    const seed = random.below(SEEDS);
    const world = game.sample(view, seed);
    const which = `the sample for ${nameOf(viewer)} with seed ${seed}`;
    game.parseState(JSON.parse(JSON.stringify(world)));
    demandEqual(view, game.view(world, viewer), `the view and that of ${which}`);
    demandEqual(world, game.sample(view, seed), `two draws of ${which}`);
    for (const player of readLimits(engine, positionOf(world), viewer, random).misjudged) {
      breach(`${which} gives player ${player} cards that play has ruled out`);
    }
  },
};

/** Where each face-down card lies, as in `QS in hand 2`. */
function placings(engine: Engine, position: AnyPosition): string[] {
  const { stock } = position;
  const within = (cards: readonly Card[], where: string): string[] =>
    cards.map((card) => `${card} in ${where}`);
  return [
    ...holdings(engine, position).flatMap(({ place: { zone, player }, cards }) =>
      within(cards, player === undefined ? zone : `${zone} ${player}`),
    ),
    ...within(stock.slice(0, stock.length >> 1), 'the lower half of the stock'),
    ...within(stock.slice(stock.length >> 1), 'the upper half of the stock'),
  ];
}

const DEALS_TO_MATCH = 8;
const MAX_SAMPLES = 600;
/** A fair sampler loses this many times in a row to a fair deal with a chance of 2 ** -40. */
const DAMNING_LEAD = 40;

export const sampleVariety: Law = {
  name: 'sample-variety',
  claim: 'samples put each unseen card in every place where it could be',
  period: 600,
  check(scene, { random }) {
    const { game, engine, state } = scene;
    const viewer = random.pick(viewersOf(scene));
    const view = game.view(state, viewer);
    const worlds = new Worlds(engine, buildView(engine, positionOf(state), viewer));
    const fairDeal = (): string[] => placings(engine, worlds.deal(random));

    // For each placing that no sample has had yet, how many fair deals have had it since.
    const awaited = new Map<string, number>();
    for (const placing of Array.from({ length: DEALS_TO_MATCH }, fairDeal).flat()) {
      awaited.set(placing, 0);
    }
    for (let drawn = 1; drawn <= MAX_SAMPLES && awaited.size > 0; drawn++) {
      const world = positionOf(game.sample(view, random.below(SEEDS)));
      for (const placing of placings(engine, world)) awaited.delete(placing);
      for (const placing of fairDeal()) {
        const lead = awaited.get(placing);
        if (lead === undefined) continue;
        awaited.set(placing, lead + 1);
        if (lead < DAMNING_LEAD) continue;
        breach(`none of ${drawn} samples for ${nameOf(viewer)} has card ${placing}`);
      }
    }
  },
};
