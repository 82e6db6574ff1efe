// `sample` gives every world that fits a view, and no other.
import type { Card } from '../../cards/cards';
import { entryOf } from '../../cards/layout';
import type { AnyPosition, AnyView } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { Sampler } from '../../views/sampler';
import { buildView } from '../../views/view';
import {
  breach,
  demandEqual,
  type Law,
  nameOf,
  positionOf,
  SEEDS,
  show,
  storedOf,
  viewerFor,
} from '../law';
import { ruledOut } from '../slots';

export const sample: Law = {
  name: 'sample',
  claim: 'a sample is a valid state that gives the same view, and is fixed by its seed',
  period: 24,
  check(scene, probe) {
    const { random } = probe;
    const { game, engine, state } = scene;
    const viewer = viewerFor(scene, probe);
    const view = game.view(state, viewer);
    const seed = random.below(SEEDS);
    const world = game.sample(view, seed);
    const which = `the sample for ${nameOf(viewer)} with seed ${seed}`;
    game.parseState(JSON.parse(JSON.stringify(world)));
    demandEqual(view, game.view(world, viewer), `the view and that of ${which}`);
    demandEqual(world, game.sample(view, seed), `two draws of ${which}`);
    const pile = ruledOut(engine, view as AnyView, positionOf(world), random);
    if (pile) breach(`${which} puts cards in ${show(pile.place)} that play has ruled out`);
  },
};

/** Where each card lies, as in `QS in hand 2`, and what each secret is. */
function placings(engine: Engine, position: AnyPosition): string[] {
  const found: string[] = [];
  for (const pile of engine.layoutFor(position.options).piles) {
    const cards = entryOf<Card[]>(position, pile);
    const name = Object.values(pile.place).join(' ');
    const halves = pile.sorted
      ? [name, name]
      : ['lower', 'upper'].map((it) => `the ${it} half of ${name}`);
    for (const [at, card] of cards.entries()) {
      found.push(`card ${card} in ${halves[at < cards.length >> 1 ? 0 : 1]}`);
    }
  }
  for (const name of engine.secrets) {
    for (const [owner, value] of (position[name] as unknown[]).entries()) {
      found.push(`${show(value)} as the ${name} of player ${owner}`);
    }
  }
  return found;
}

const DEALS_TO_MATCH = 8;
const MAX_SAMPLES = 300;
/**
 * How often fair deals may show a placing before any sample has. A fair sampler gets this far with
 * a chance of 2 ** -40.
 */
const MAX_MISSES = 40;

export const sampleVariety: Law = {
  name: 'sample-variety',
  claim: 'samples put each unseen card in every place where it could be, and vary each secret',
  period: 600,
  check(scene, probe) {
    const { random } = probe;
    const { game, engine, state } = scene;
    const viewer = viewerFor(scene, probe);
    const view = game.view(state, viewer);
    const worlds = new Sampler(engine, buildView(engine, storedOf(state), viewer));
    const fairDeal = (): string[] => placings(engine, worlds.sample(random));

    // For each placing that no sample has had yet, how many fair deals have had it since.
    const awaited = new Map<string, number>();
    for (const placing of Array.from({ length: DEALS_TO_MATCH }, fairDeal).flat()) {
      awaited.set(placing, 0);
    }
    for (let drawn = 1; drawn <= MAX_SAMPLES && awaited.size > 0; drawn++) {
      const world = positionOf(game.sample(view, random.below(SEEDS)));
      for (const placing of placings(engine, world)) awaited.delete(placing);
      for (const placing of new Set(fairDeal())) {
        const lead = awaited.get(placing);
        if (lead === undefined) continue;
        awaited.set(placing, lead + 1);
        if (lead < MAX_MISSES) continue;
        breach(`none of ${drawn} samples for ${nameOf(viewer)} has ${placing}`);
      }
    }
  },
};
