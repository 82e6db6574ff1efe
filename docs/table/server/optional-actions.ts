// Actions that a player may take without being awaited. It is safe to import in a browser.
import type { BaseView, Game } from 'tapete';
import { describeGame, type GameDescription } from 'tapete/text';

const descriptions = new WeakMap<Game, GameDescription>();

/** The types of the game's optional actions, or of those that belong to one phase. */
export function optionalTypes(game: Game, phase?: string): string[] {
  const description = descriptions.get(game) ?? describeGame(game);
  descriptions.set(game, description);
  return Object.entries(description.actions).flatMap(([type, { optional, phases }]) =>
    optional && (!phase || phases.includes(phase)) ? type : [],
  );
}

export function hasOptionalAction(game: Game, view: BaseView): boolean {
  const types = optionalTypes(game);
  return view.legalActions.some(({ type }) => types.includes(type));
}
