// What a viewer is told of things that they cannot see is true.

import { validate } from '../../base/input';
import { canonicalJson } from '../../base/json';
import { bitsOf } from '../../cards/card-bits';
import { type Card, without } from '../../cards/cards';
import { entryOf } from '../../cards/layout';
import { isTrue, reviveRecords } from '../../validation/audit';
import { isFactTrue, wasToldTruly } from '../../validation/told-facts';
import { Sampler } from '../../views/sampler';
import { buildView } from '../../views/view';
import { breach, type Law, nameOf, show, storedOf, viewerFor } from '../law';
import { ruledOut, slotsOf } from '../slots';

export const memory: Law = {
  name: 'memory',
  claim: 'what a viewer sees, remembers or has been told is never false',
  period: 3,
  check(scene, probe) {
    const { random } = probe;
    const { game, engine, state } = scene;
    const { position, memory: stored, told } = storedOf(state);
    if (!isTrue(engine, position, stored)) breach(`the state remembers ${show(stored)}`);
    if (!wasToldTruly(engine, position, told)) breach(`the state has been told ${show(told)}`);
    const viewer = viewerFor(scene, probe);
    const view = game.view(state, viewer);
    const layout = engine.layoutFor(position.options);
    if (!slotsOf(engine, position, viewer, reviveRecords(layout, view.remembered), random)) {
      breach(`${nameOf(viewer)} remembers ${show(view.remembered)}`);
    }
    for (const fact of view.toldFacts ?? []) {
      if (isFactTrue(engine, position, { ...fact, among: bitsOf(engine.deck, fact.among) }))
        continue;
      breach(`${nameOf(viewer)} has been told ${show(fact)}`);
    }
    for (const pile of layout.piles) {
      const [shown, cards] = [view, position].map((it) => entryOf<(Card | null)[]>(it, pile));
      const wrong = pile.sorted
        ? without(shown, cards).some((card) => card !== null)
        : shown.some((card, at) => card !== null && card !== cards[at]);
      if (!wrong && shown.length === cards.length) continue;
      breach(`${nameOf(viewer)} has ${show(shown)} for ${show(cards)} in ${show(pile.place)}`);
    }
  },
};

export const mayHold: Law = {
  name: 'may-hold',
  claim: 'mayHold never rules out the cards that a pile really holds',
  period: 3,
  check(scene, probe) {
    const { random } = probe;
    const { engine } = scene;
    if (!engine.rules.mayHold) return;
    const state = storedOf(scene.state);
    const viewer = viewerFor(scene, probe);
    const pile = ruledOut(engine, buildView(engine, state, viewer), state.position, random);
    if (!pile) return;
    const cards = show(entryOf(state.position, pile));
    breach(`it tells ${nameOf(viewer)} that ${show(pile.place)} cannot hold ${cards}`);
  },
};

/** With more values than this, missing the true one proves nothing. */
const FEW_VALUES = 12;
const MAX_IMAGINED = 5_000;

export const imagine: Law = {
  name: 'imagine',
  claim: "imagine gives values that fit the secret's schema, and can give the true one",
  period: 12,
  check(scene, probe) {
    const { random } = probe;
    const { engine } = scene;
    if (engine.secrets.length === 0) return;
    const state = storedOf(scene.state);
    const viewer = viewerFor(scene, probe);
    const view = buildView(engine, state, viewer);
    const name = random.pick(engine.secrets);
    const [seen, real] = [view[name], state.position[name]] as unknown[][];
    const owner = random.pick([...real.keys()].filter((seat) => seen[seat] !== real[seat]));
    if (owner === undefined) return;

    const sampler = new Sampler(engine, view);
    const schema = engine.schema.secrets?.[name];
    const whose = `for ${nameOf(viewer)}, the ${name} of player ${owner}`;
    const values = new Set<string>();
    for (let drawn = 0; drawn < MAX_IMAGINED; drawn++) {
      const value = (sampler.deal(random)[name] as unknown[])[owner];
      const text = canonicalJson(value);
      const fault = schema && !values.has(text) && validate(schema, value).fault;
      if (fault) breach(`${whose} is imagined as ${show(value)}, which ${fault.rule}`);
      if (values.add(text).size > FEW_VALUES || text === canonicalJson(real[owner])) return;
    }
    breach(`${whose} is ${show(real[owner])}, but is only imagined as ${[...values].join(' or ')}`);
  },
};
