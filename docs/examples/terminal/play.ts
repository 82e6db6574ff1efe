// One game of anything, with the user in seat 0 and bots in the others.
import { createMatch, feed, type Game, type GameTypes, submit } from 'tapete';
import { searchBot } from 'tapete/bots';
import type { Text } from 'tapete/text';
import { pickInSteps } from './prompt';

export const NAMES = ['Guest', 'Ada', 'Bruno', 'Carmen'];
const USER = 0;

export interface Presentation<T extends GameTypes> {
  readonly options: T['options'];
  readonly text: Text<T>;
  /** What the user needs to see, besides the hands, to choose a move. */
  table(view: T['view']): string[];
  /** An action as one label, or as several to choose one after another. */
  steps(action: T['action'], view: T['view']): string[];
}

export function faces<T extends GameTypes>(
  text: Text<T>,
  cards: readonly (T['card'] | null)[],
): string {
  return cards.map((card) => text.card(card).face).join(', ');
}

export async function play<T extends GameTypes>(
  game: Game<T>,
  { options, text, table, steps }: Presentation<T>,
): Promise<void> {
  const bot = searchBot(game, { ms: 100 });
  let match = createMatch(game, options);
  let since = 0;

  function ask(view: T['view']): Promise<T['action']> {
    const hands = view.hands.flatMap((hand, seat) =>
      hand.some((card) => card !== null) ? `${NAMES[seat]} holds: ${faces(text, hand)}` : [],
    );
    console.log(['', ...table(view), ...hands, text.status(view)].join('\n'));
    return pickInSteps(view.legalActions, (action) => steps(action, view));
  }

  console.log(`\n${text.title}. You are ${NAMES[USER]}.\n`);
  for (;;) {
    const { revision, view, frames } = feed(game, match, USER, { since });
    since = revision;
    for (const line of text.log(frames)) console.log(line);
    if (view.result) return;

    const [player] = view.activePlayers;
    const action = player === USER ? await ask(view) : bot.choose(game.view(match.state, player));
    const outcome = submit(game, match, { player, revision, action });
    if (outcome.ok) match = outcome.match;
    else console.log(text.error(outcome.error));
  }
}
