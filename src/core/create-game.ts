import * as z from 'zod/mini';
import { type AnyDefinition, createEngine, ENGINE, type Engine } from './engine';
import { attempt, fail } from './errors';
import { type AnyHostEvent, recordEvent, viewEvents } from './events';
import { film } from './frames';
import type { BaseAction, Game } from './game';
import type { TypesIn } from './infer';
import { readArguments } from './input';
import {
  acceptAction,
  activePlayers,
  judge,
  judgeTurn,
  legalActions,
  readOwnAction,
  tryAction,
} from './legality';
import { readOptions } from './options';
import { deriveKey, fullRandom, randomSeed, seedSchema } from './random';
import type { Definition } from './rules';
import type { Schema } from './schema';
import { readViewer } from './seats';
import { parseState, readState, type StoredState, seal } from './state';
import { capture, firstState, nextState } from './transition';
import { buildView, isOwnView, readView, requireActions } from './view';
import { Worlds } from './worlds';

/** A game, with the definition that it was made from. Spread that to write a house rule. */
export interface DefinedGame<S extends Schema> extends Game<TypesIn<S>> {
  readonly definition: Definition<S>;
}

const sampleArguments = z.object({ seed: seedSchema });

function members(engine: Engine): Record<Exclude<keyof Game, '~types'>, unknown> {
  const { schema, rules, validators } = engine;
  const open = (state: unknown): StoredState => readState(engine, state);
  return {
    id: schema.id,
    version: schema.version,

    setup: (options: unknown) => firstState(engine, readOptions(engine, options)),

    reduce(given: unknown, input: unknown) {
      const state = open(given);
      return nextState(engine, state, acceptAction(engine, state.position, input));
    },

    step: (given: unknown, input: unknown) =>
      attempt(() => {
        const before = open(given);
        const reading = tryAction(engine, before.position, input);
        if (reading.error) return { ok: false, error: reading.error };
        const events: AnyHostEvent[] = [];
        const state = nextState(engine, before, reading.action, (event, working) => {
          events.push(recordEvent(engine, working, event));
        });
        return { ok: true, state, events };
      }),

    activePlayers: (state: unknown) => [...activePlayers(engine, open(state).position)],

    legalActions(state: unknown, player: unknown) {
      const { position } = open(state);
      const seat = readViewer(player, position.options.players);
      return seat === 'spectator' ? [] : legalActions(engine, position, seat);
    },

    view(state: unknown, viewer: unknown) {
      const { position } = open(state);
      return buildView(engine, position, readViewer(viewer, position.options.players));
    },

    viewEvents,

    frames(given: unknown, input: unknown, who: unknown) {
      const state = open(given);
      const viewer = readViewer(who, state.position.options.players);
      const action = acceptAction(engine, state.position, input);
      return film(engine, viewer, state.position, (to) => nextState(engine, state, action, to));
    },

    setupFrames(input: unknown, who: unknown) {
      const setup = readOptions(engine, input);
      const viewer = readViewer(who, setup.options.players);
      if (setup.seed === undefined) {
        const message = 'Invalid options: seed is missing, so the frames would show another deal.';
        fail('invalid-options', message, { field: 'seed', problem: 'missing' });
      }
      return film(engine, viewer, undefined, (to) => firstState(engine, setup, to));
    },

    checkAction: (given: unknown, input: unknown) =>
      attempt(() => {
        const view = readView(engine, given);
        const reading = readOwnAction(engine, input, view.options.players, view.viewer);
        if (reading.error) return { ok: false, error: reading.error };
        const { action } = reading;
        const error =
          judgeTurn(view.result !== null, view.activePlayers, action.player) ??
          judge(engine, new Worlds(engine, view).example, action);
        return error ? { ok: false, error } : { ok: true };
      }),

    defaultAction(given: unknown): BaseAction {
      const view = readView(engine, given);
      const [first] = requireActions(view);
      return rules.defaultAction?.(view) ?? first;
    },

    sample(input: unknown, given: unknown = randomSeed()) {
      const view = readView(engine, input);
      const worlds = new Worlds(engine, view);
      const key = deriveKey('sample', readArguments(sampleArguments, { seed: given }).seed);
      const frozen = isOwnView(engine, view) ? view : undefined;
      const position = capture(engine, worlds.deal(fullRandom(key, 'unseen')), frozen);
      return seal(engine, { key, stack: Object.freeze([]), shuffles: 0 }, position);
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

/** `defineGame` without its check, which the built-in games pass in a test and need not ship. */
export function createGame<const S extends Schema>(definition: Definition<S>): DefinedGame<S> {
  const engine = createEngine(definition as unknown as AnyDefinition);
  return { ...members(engine), definition, [ENGINE]: engine } as unknown as DefinedGame<S>;
}
