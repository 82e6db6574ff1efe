import { freeze } from 'immer';
import * as z from 'zod/mini';
import { copyInput } from '../base/copy-input';
import { attempt } from '../base/errors';
import { refuseInput } from '../base/fail';
import { readArguments } from '../base/input';
import { isObject, NONE } from '../base/json';
import { deriveKey, fullRandom, randomSeed, seedSchema } from '../base/keys';
import { readViewer } from '../base/seats';
import type { AnyView } from '../definition/erased';
import { fromTheStart } from '../engine/chance';
import { actionTypeOf, type Engine } from '../engine/engine';
import { judge, judgeTurn } from '../engine/judge';
import { activePlayers, listActions } from '../engine/legality';
import { waysOn } from '../engine/next-choices';
import { recordFrames } from '../storage/frames';
import { inspect, readFrozen, tryOn, viewOf } from '../storage/inspect';
import { parseState, readState } from '../storage/read-state';
import { type StoredState, seal } from '../storage/state';
import { firstState, nextState } from '../storage/transition';
import { invariantsFor } from '../validation/audit';
import { MAX_ACTION_VALUES } from '../validation/limits';
import { orThrow, readOwnAction, tryAction } from '../validation/read-action';
import { readOptions } from '../validation/read-options';
import { auditView, knownFrom, readView, requireActions } from '../validation/read-view';
import { type AnyHostEvent, viewEvents } from '../views/events';
import { Sampler } from '../views/sampler';
import { buildOpenView } from '../views/view';
import type { Game } from './game';

const sampleArguments = z.object({ seed: seedSchema });

export type Members = Record<Exclude<keyof Game, '~types'>, unknown>;

export function membersOf(engine: Engine): Members {
  const { schema, rules, validators } = engine;
  const open = (state: unknown): StoredState => readState(engine, state);
  const samplerFor = (view: AnyView): Sampler => new Sampler(engine, auditView(engine, view));
  return {
    id: schema.id,
    version: schema.version,

    setup: (options: unknown) => firstState(engine, readOptions(engine, options)),

    reduce(given: unknown, input: unknown) {
      const state = open(given);
      return nextState(engine, state, orThrow(tryOn(engine, state, input)));
    },

    step: (given: unknown, input: unknown) =>
      attempt(() => {
        const before = open(given);
        const verdict = tryOn(engine, before, input);
        if (verdict.error) return { ok: false, error: verdict.error };
        const events: AnyHostEvent[] = [];
        const state = nextState(engine, before, verdict.action, {
          event: (event) => events.push(event),
        });
        return { ok: true, state, events };
      }),

    activePlayers: (state: unknown) =>
      readFrozen(open(state).position, (position) => [...activePlayers(engine, position)]),

    legalActions(given: unknown, player: unknown) {
      const state = open(given);
      const seat = readViewer(player, state.position.options.players);
      if (seat === 'spectator') return [];
      return inspect(engine, state, (plain) => listActions(engine, plain, seat).actions);
    },

    view(given: unknown, viewer: unknown) {
      const state = open(given);
      return viewOf(engine, state, readViewer(viewer, state.position.options.players));
    },

    openView: (state: unknown) => buildOpenView(engine, open(state)),

    viewEvents,

    frames(given: unknown, input: unknown, who: unknown) {
      const state = open(given);
      const viewer = readViewer(who, state.position.options.players);
      const action = orThrow(tryOn(engine, state, input));
      return recordFrames(engine, viewer, (observer) => nextState(engine, state, action, observer))
        .frames;
    },

    setupFrames(input: unknown, who: unknown) {
      const setup = readOptions(engine, input);
      const viewer = readViewer(who, setup.options.players);
      if (setup.seed === undefined) {
        const rule = 'is missing, so the frames would show another deal';
        refuseInput('invalid-options', { field: 'seed', problem: 'missing', rule });
      }
      return recordFrames(engine, viewer, (observer) => firstState(engine, setup, observer)).frames;
    },

    checkAction: (given: unknown, input: unknown) =>
      attempt(() => {
        const view = readView(engine, given);
        const reading = readOwnAction(engine, input, view.options.players, view.viewer);
        if (reading.error) return { ok: false, error: reading.error };
        const { action } = reading;
        const type = actionTypeOf(engine, action.type);
        const error =
          judgeTurn(type, view.result !== null, view.activePlayers, action.player) ??
          judge(engine, samplerFor(view).example(), action).error;
        return error ? { ok: false, error } : { ok: true };
      }),

    nextChoices(given: unknown, input: unknown) {
      const view = readView(engine, given);
      const { viewer: player, legalActions, moreActions } = view;
      const copy = copyInput(input, MAX_ACTION_VALUES);
      const partial =
        !copy.fault && isObject(copy.value) && !Array.isArray(copy.value) && copy.value;
      if (!partial || player === 'spectator' || (legalActions.length === 0 && !moreActions)) {
        return { complete: false, next: [] };
      }
      const position = samplerFor(view).example();
      if (partial.player === player) delete partial.player;
      const complete =
        !tryAction(engine, position, { ...partial, player }).error && !('player' in partial);
      return { complete, next: waysOn(engine, position, player, partial).next };
    },

    defaultAction(given: unknown) {
      const view = readView(engine, given);
      const required = view.legalActions.filter(({ type }) => !actionTypeOf(engine, type).optional);
      const [first] = requireActions(required);
      return rules.defaultAction?.({ ...view, legalActions: required }) ?? first;
    },

    sample(input: unknown, given: unknown = randomSeed()) {
      const view = auditView(engine, readView(engine, input));
      const key = deriveKey('sample', readArguments(sampleArguments, { seed: given }).seed);
      const position = new Sampler(engine, view).sample(
        fullRandom(key, 'unseen'),
        invariantsFor(engine, view),
      );
      return seal(
        engine,
        { key, ...fromTheStart(NONE) },
        freeze(Object.assign({}, position), true),
        knownFrom(engine, view),
      );
    },

    result: (state: unknown) => open(state).position.result,

    parseState: (value: unknown) => parseState(engine, value),

    schemas: {
      options: validators.options,
      action: validators.action,
      view: validators.view,
      event: validators.event,
    },
  };
}
