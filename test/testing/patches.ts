// Ways to make a variant of a sound game.
import { freeze } from 'immer';
import { defineGame } from 'tapete';
import * as z from 'zod/mini';

/** The game with one member replaced. `patch` is given the sound answer, then the arguments. */
export function patched(game, member, patch) {
  return { ...game, [member]: (...args) => patch(game[member](...args), ...args) };
}

export function patchedView(game, changes) {
  return patched(game, 'view', (view, state, viewer) =>
    Object.freeze({ ...view, ...changes(view, state.position, viewer, state) }),
  );
}

export function redefined(game, rules, schema = {}) {
  const { definition } = game;
  return defineGame({
    schema: { ...definition.schema, ...schema },
    rules: { ...definition.rules, ...rules },
    invariants: definition.invariants,
  });
}

/** The game with parts of one action's rule replaced. `changes` is given the sound rule. */
export function withAction(game, type, changes, schema = {}) {
  const { actions } = game.definition.rules;
  const rule = { ...actions[type], ...changes(actions[type]) };
  return redefined(game, { actions: { ...actions, [type]: rule } }, schema);
}

export function afterAction(game, type, more, schema = {}) {
  const changes = (sound) => ({
    apply(state, action, table) {
      sound.apply(state, action, table);
      more(state, action, table);
    },
  });
  return withAction(game, type, changes, schema);
}

/** The game with a public field, `note`, which `write` sets after each action of that type. */
export function withNote(game, type, write) {
  const { schema, rules } = game.definition;
  const noted = redefined(
    game,
    { initial: (options) => ({ ...rules.initial?.(options), note: null }) },
    { fields: { ...schema.fields, note: z.json() } },
  );
  return afterAction(noted, type, (state, action) => {
    state.note = write(state, action) ?? null;
  });
}

/** The game with its first position changed, unknown to the rules. */
export function corrupted(game, change) {
  return patched(game, 'setup', (sound) => {
    const state = structuredClone(sound);
    change(state.position);
    return freeze(state, true);
  });
}
