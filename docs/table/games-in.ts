import type { Game } from 'tapete';
import { checkLook } from './check-look';
import type { Look } from './look';

export interface GameWithLook {
  readonly game: Game;
  readonly look: Look;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const isGame = (value: unknown): value is Game =>
  isObject(value) && 'id' in value && 'setup' in value && 'nextChoices' in value;

const namesGame = (value: unknown): value is Look & { game: Game } =>
  isObject(value) && 'game' in value && isGame(value.game);

/**
 * The games that a module exports, each once. A game's look is the export that names it as its
 * `game`, or else the export called `look`.
 */
export function gamesIn(module: object): GameWithLook[] {
  const exported = Object.values(module);
  const { look: common } = module as { look?: unknown };
  const shared: Look = isObject(common) && !namesGame(common) ? common : {};
  const looks = exported.filter(namesGame);
  const games = new Set([...exported.filter(isGame), ...looks.map(({ game }) => game)]);
  return [...games].map((game) => {
    const look = looks.find((named) => named.game === game) ?? shared;
    checkLook(game, look);
    return { game, look };
  });
}
