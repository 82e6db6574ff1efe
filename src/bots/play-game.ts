// Plays one whole game, for `simulate` and `compare`.
import { refuseRules } from '../base/fail';
import { frozenCopy } from '../base/frozen-copy';
import type { Result } from '../base/result';
import type { AnyAction, AnyView } from '../definition/erased';
import { judge } from '../engine/judge';
import { activePlayers } from '../engine/legality';
import type { RandomPlay } from '../engine/random-play';
import type { Runner } from '../engine/runner';
import { orThrow, readOwnAction } from '../validation/read-action';
import { emptyMemory, Knowledge } from '../views/knowledge';
import { buildView } from '../views/view';
import { interjection, type Seating } from './seating';

const MAX_MOVES_IN_A_GAME = 1_000_000;

/** Games are played from the definition, without these members. */
export const BYPASSED = [
  'setup',
  'reduce',
  'step',
  'activePlayers',
  'legalActions',
  'view',
  'result',
] as const;

/** The next action at a table with bots. A bot's choice is judged like any player's. */
function nextWithBots(
  runner: Runner,
  knowledge: Knowledge,
  play: RandomPlay,
  bots: Seating,
): AnyAction {
  const { engine, state } = runner;
  let position: typeof state | undefined;
  function viewOf(player: number): AnyView {
    position ??= frozenCopy(state);
    return buildView(engine, { position, ...knowledge.known() }, player, state);
  }
  const judged = (player: number, choice: unknown): AnyAction =>
    orThrow(
      judge(engine, state, orThrow(readOwnAction(engine, choice, state.options.players, player))),
    );

  const offer = interjection(engine, bots, activePlayers(engine, state), viewOf);
  if (offer) return judged(offer.player, offer.action);
  const player = play.nextPlayer(state);
  const bot = bots[player];
  return (
    play.interruption(state, (seat) => !bots[seat]) ??
    (bot ? judged(player, bot.choose(viewOf(player))) : play.choose(state, player))
  );
}

/** A seat without a bot plays at random. */
export function playGame(runner: Runner, play: RandomPlay, bots: Seating | undefined): Result {
  runner.prepare();
  const { state } = runner;
  // Only bots are given views, so only they need anyone to remember.
  const knowledge = bots && new Knowledge(runner, { memory: emptyMemory(state.options.players) });
  runner.watcher = knowledge;
  runner.start();
  while (state.result === null) {
    if (state.moves >= MAX_MOVES_IN_A_GAME) {
      refuseRules('rules', `have not ended a game in ${MAX_MOVES_IN_A_GAME} actions`);
    }
    if (!knowledge && play.playTricks(runner) > 0) continue;
    runner.perform(
      knowledge
        ? nextWithBots(runner, knowledge, play, bots)
        : (play.interruption(state) ?? play.choose(state, play.nextPlayer(state))),
    );
  }
  return state.result;
}
