import type { Card } from '../core/cards';
import { type AnyPosition, type Engine, engineOf } from '../core/engine';
import { recordEvent, redactEvent } from '../core/events';
import type { Game, GameTypes } from '../core/game';
import { acceptAction } from '../core/legality';
import { bySeat } from '../core/seats';
import { readState, type StoredState } from '../core/state';
import { nextState } from '../core/transition';
import { visibleCards } from '../core/visibility';
import { firstTurns, turnAt } from './history';
import { type Checkpoint, checkpointMoves, type Match, markRewind } from './match';
import { readMatch } from './read-match';
import { readMoves, replay } from './replay';

/** Whether the match's actions from `start` on show any player a card that they did not see then. */
function reveals(engine: Engine, match: Match, start: StoredState): boolean {
  const sight = (position: AnyPosition): Set<Card>[] =>
    bySeat(match.options.players, (player) => new Set(visibleCards(engine, position, player)));
  let seen = sight(start.position);
  let revealed = false;

  function watch(position: AnyPosition, named: (player: number) => unknown[] = () => []): void {
    revealed ||= seen.some((cards, player) =>
      [...visibleCards(engine, position, player), ...named(player)].some(
        (card) => card != null && !cards.has(card as Card),
      ),
    );
  }

  let state = start;
  for (let index = start.position.moves; index < match.moves && !revealed; index++) {
    const action = acceptAction(engine, state.position, turnAt(match.history, index).action);
    state = nextState(engine, state, action, (event, working) => {
      const recorded = recordEvent(engine, working, event);
      watch(working, (player) => {
        const told = redactEvent(recorded, player);
        return [told.card, told.cards].flat();
      });
      // Where a card goes after a shuffle is news, even to one who had seen it before.
      if (event.type === 'shuffled') seen = sight(working);
    });
    watch(state.position);
  }
  return revealed;
}

/**
 * Takes the match back to just after `moves` actions, at a new revision. `revealed` says whether
 * the actions taken back showed any player a card that they had not seen: the same cards will come
 * again, so a host may want to refuse. Throws `invalid-argument` unless `moves` is 0 to `match.moves`.
 */
export function rewind<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  moves: number,
): { readonly match: Match<T>; readonly revealed: boolean } {
  const current = readMatch(game, match);
  const target = readMoves(current, moves);
  const checkpoints: Checkpoint<T>[] = [];
  const stateAfter = (at: number): Match<T>['state'] =>
    replay(game, checkpoints.length > 0 ? { ...current, checkpoints } : current, at);
  for (const at of checkpointMoves(target)) checkpoints.push({ moves: at, state: stateAfter(at) });
  const state = stateAfter(target);

  const history = firstTurns(current.history, target);
  const engine = engineOf(game);
  return {
    match: markRewind(
      game,
      { ...current, moves: target, state, history, checkpoints },
      current.revision + 1,
    ),
    revealed: reveals(engine, current, readState(engine, state)),
  };
}
