// One game of anything, with the user in seat 0 and bots in the others.
import { type Frame, feed, type Game, type GameTypes, type Match, RuleError, submit } from 'tapete';
import { type Bot, playBots } from 'tapete/bots';
import type { Terminal } from './prompt';

export const USER = 0;
export const NAMES = ['Guest', 'Ada', 'Bruno', 'Carmen', 'Dev', 'Elif', 'Femi', 'Greta'];

/** How a game looks in a terminal. */
export interface Presentation<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly title: string;
  /** Those to use unless the user gives others. */
  readonly options: T['options'];
  log(frames: readonly Frame<T>[]): string[];
  /** What the user needs to see to choose a move. */
  table(view: T['view']): string[];
  /** Gives nothing if the user, who is not awaited, lets an optional action go. */
  choose(view: T['view'], terminal: Terminal): Promise<unknown>;
}

export async function play(
  { game, title, log, table, choose }: Presentation,
  start: Match,
  bot: Bot,
  terminal: Terminal,
): Promise<void> {
  const bots = Array.from({ length: start.options.players }, (_, seat) =>
    seat === USER ? undefined : bot,
  );
  // One action at a time, so that the user can step in between any two.
  const afterBots = (match: Match) => playBots(game, match, bots, { limit: 1 });

  async function afterUser(match: Match, view: GameTypes['view']): Promise<Match | undefined> {
    if (view.legalActions.length === 0) return undefined;
    terminal.print(['', ...table(view)].join('\n'));
    const action = await choose(view, terminal);
    if (!action) return undefined;
    const outcome = submit(game, match, { player: USER, revision: match.revision, action });
    if (!outcome.ok) throw new RuleError(outcome.error);
    return outcome.match;
  }

  terminal.print(`\n${title}. You are ${NAMES[USER]}. Type q to quit at any time.\n`);
  for (let match = start, since = 0; ; ) {
    const { revision, view, frames } = feed(game, match, USER, { since });
    since = revision;
    for (const line of log(frames)) terminal.print(line);
    if (view.result) return;

    // Whoever is not awaited has the first chance, as the awaited action may take it away.
    if (view.activePlayers.includes(USER)) match = afterBots(match);
    if (match.revision !== revision) continue;
    match = (await afterUser(match, view)) ?? afterBots(match);
    if (match.revision === revision) throw new Error('The rules leave nobody a legal action.');
  }
}
