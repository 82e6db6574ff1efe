import { freeze } from 'immer';
import { fail, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { orRefuse, readInput } from '../base/input';
import { isEqual, isObject, NONE } from '../base/json';
import { quickRandom } from '../base/random';
import { bySeat } from '../base/seats';
import type { AnyAction, AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Known } from '../views/memory';
import { refuseView, Sampler } from '../views/sampler';
import { buildView, isOwnView } from '../views/view';
import { breaks, coreFacts, invariantsFor, isTrue, reviveRecords, shapeFacts } from './audit';
import { TELLS_NOTHING, validationExtras } from './extras';
import { MAX_STATE_VALUES } from './limits';

/** A view of the right shape: one that this game made, or else a validated copy. */
export function readView(engine: Engine, input: unknown): AnyView {
  if (isOwnView(engine, input)) return input as AnyView;
  if (isObject(input) && 'position' in input && !('viewer' in input)) {
    refuseView('is a state: pass game.view(state, viewer)');
  }
  const view = orRefuse('invalid-view', readInput(engine.validators.view, input, MAX_STATE_VALUES));
  if (view.toldFacts && !engine.extras) refuseView(TELLS_NOTHING);
  return view;
}

/** What is known in a sample, where only the viewer remembers or has been told anything. */
export function knownFrom(engine: Engine, view: AnyView): Known {
  const { viewer, options, remembered } = view;
  const layout = engine.layoutFor(options);
  const own = viewer === 'spectator' ? options.players : viewer;
  const records = reviveRecords(layout, remembered);
  const memory = bySeat(options.players + 1, (seat) => (seat === own ? records : NONE));
  const told = validationExtras(engine)?.toldInView(engine, view, own);
  return freeze({ memory, told }, true);
}

/** The view, as `readView` gave it, once it is known to add up. Views that this game made do. */
export function auditView(engine: Engine, view: AnyView): AnyView {
  if (isOwnView(engine, view)) return view;
  if (view.viewer !== 'spectator' && view.viewer >= view.options.players)
    refuseView('has no such viewer');
  const misshapen = breaks(shapeFacts(engine), view as unknown as AnyPosition);
  if (misshapen) refuseInput('invalid-view', misshapen);
  // Looking for a deal with that many could take minutes.
  const lists = [view.remembered, ...engine.layoutFor(view.options).listsIn(view)];
  if (lists.some(({ length }) => length > engine.deck.cards.length))
    refuseView('has more cards than the deck');
  const extras = validationExtras(engine);
  extras?.checkFactCount(engine, view);
  const sampler = new Sampler(engine, view);
  const example = sampler.example();
  const fault = breaks(coreFacts(engine), example);
  if (fault) refuseInput('invalid-view', fault);

  const invariants = invariantsFor(engine, view);
  const broken = breaks(invariants, example);
  let position = example;
  try {
    // Remembered cards, and invariants about hidden ones, call for a proper deal.
    if (broken || view.remembered.length > 0 || view.toldFacts)
      position = sampler.sample(quickRandom(0), invariants);
  } catch (error) {
    // mayHold may well fail on a view that breaks an invariant, which is then the better reason.
    if (!broken) throw error;
    refuseInput('invalid-view', broken);
  }
  const { memory, told } = knownFrom(engine, view);
  if (!isTrue(engine, position, memory)) refuseView('remembers what cannot be so');
  if (told && !extras?.wasToldTruly(engine, position, told))
    refuseView('has been told what cannot be so');
  const snapshot = { position: freeze(position, true), memory, told };
  const again = buildView(engine, snapshot, view.viewer, sampler.example());
  const differs = Object.keys(view).find((key) => !isEqual(again[key], view[key]));
  if (differs) refuseInput('invalid-view', inconsistent(differs, 'does not agree with the rest'));
  return again;
}

export function requireActions(actions: readonly unknown[]): readonly AnyAction[] {
  if (actions.length === 0) fail('no-legal-action', {});
  return actions as AnyAction[];
}
