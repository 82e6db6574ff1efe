// It is safe to import in a browser.
import { type Frame, type Game, type Match, RuleError, replay, type Viewer } from 'tapete';

/** A viewer's frames after `from` actions. A match that was played by other rules has none. */
export function framesSoFar(game: Game, match: Match, viewer: Viewer, from = 0): Frame[] {
  try {
    return [...replay(game, match, viewer, { from })];
  } catch (error) {
    if (error instanceof RuleError && error.code === 'invalid-state') return [];
    throw error;
  }
}
