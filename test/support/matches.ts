import { createMatch, defineGame, submit } from 'tapete';
import { hearts } from '../../docs/examples/games/hearts';
import { GALLERY } from './gallery';
import { chooser, json, legalNow } from './play';
import { TABLES } from './tables';

export const MATCH_TABLES = [
  ...TABLES,
  { name: 'hearts', game: hearts, options: { players: 4, limit: 30, seed: 'tapete' } },
];

/** The built-in games and the whole gallery, each with a seed. */
export const EVERY_TABLE = [
  ...TABLES,
  ...GALLERY.map((table) => ({ ...table, options: { ...table.options, seed: 'tapete' } })),
];

export function send(game, match, action, revision = match.revision) {
  return submit(game, match, { player: action.player, revision, action });
}

export function accept(game, match, action, revision = match.revision) {
  const outcome = send(game, match, action, revision);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.match;
}

/** Plays on at random for that many actions, or to the end. Nobody knocks. */
export function playOn(game, start, actions = Number.POSITIVE_INFINITY, seed = 1) {
  const choose = chooser(seed);
  let match = start;
  for (let done = 0; done < actions && !game.result(match.state); done++) {
    const legal = legalNow(game, match.state).filter(({ type }) => type !== 'knock');
    match = accept(game, match, choose(legal));
  }
  return match;
}

export const played = (game, options, actions) => playOn(game, createMatch(game, options), actions);

/** A copy as a database would give it, after `change` has been at it. */
export function altered(value, change) {
  const copy = json(value);
  change(copy);
  return copy;
}

/** The game with some of its schema, its rules, and the rules of its actions replaced. */
export function revised({ definition: old }, { schema, rules, actions = {}, migrations }) {
  const changed = Object.entries(old.rules.actions).map(([type, rule]) => [
    type,
    { ...rule, ...actions[type] },
  ]);
  return defineGame({
    schema: { ...old.schema, ...schema },
    rules: { ...old.rules, actions: Object.fromEntries(changed), ...rules },
    migrations: migrations ?? old.migrations,
  });
}
