import { type BaseAction, type Game, type Match, seatsFrom } from 'tapete';
import type { Level } from '../../server/protocol';
import { think } from './think';

/**
 * What the bots round one person would do next: the first optional action that one of them wants,
 * clockwise from who is awaited, or else an awaited bot's move. The person goes first if awaited.
 */
export async function nextBotMove(
  game: Game,
  { state, options }: Match,
  person: number,
  level: Level,
): Promise<BaseAction | undefined> {
  const awaited = game.activePlayers(state);
  if (awaited.length === 0) return undefined;
  for (const player of seatsFrom(awaited[0], options.players)) {
    if (player === person || awaited.includes(player)) continue;
    if (game.legalActions(state, player).length === 0) continue;
    const action = await think('consider', game.view(state, player), level);
    if (action) return action;
  }
  if (awaited.includes(person)) return undefined;
  return think('choose', game.view(state, awaited[0]), level);
}
