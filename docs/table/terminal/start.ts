// Picks a game and its options, and plays it.
import { createMatch } from 'tapete';
import { randomBot, searchBot } from 'tapete/bots';
import { UsageError } from '../command/errors';
import type { GameWithLook } from '../games-in';
import { presentAnyGame } from './any-game';
import { BUILT_IN } from './built-in';
import { type Presentation, play } from './play';
import { pick, Quit, type Terminal } from './prompt';

const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readSettings(settings: readonly string[]) {
  const pairs = settings.map((setting) => setting.split(/=(.*)/s));
  const { bots = 'hard', ...options } = Object.fromEntries(
    pairs.map(([key, value]) => [key, jsonOrText(value)]),
  );
  const level = LEVELS.find((known) => known === bots);
  if (!level) throw new UsageError(`bots is one of ${LEVELS.join(', ')}.`);
  return { level, options };
}

async function choose(games: readonly GameWithLook[], terminal: Terminal): Promise<Presentation> {
  const all = games.map(
    (found) => BUILT_IN.find(({ game }) => game === found.game) ?? presentAnyGame(found),
  );
  if (all.length === 1) return all[0];
  terminal.print('Which game? Type its number, or q to quit.');
  return all[
    await pick(
      terminal,
      all.map(({ title }) => title),
    )
  ];
}

/** Each of the `settings` is an `option=value`, or the bots' level. */
export async function playInTerminal(
  games: readonly GameWithLook[],
  settings: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const { level, options } = readSettings(settings);
  try {
    const presentation = await choose(games, terminal);
    const { game } = presentation;
    const chosen = { ...presentation.options, ...options };
    const match = createMatch(game, chosen);
    const { seed } = chosen;
    const bot = level === 'random' ? randomBot(game, { seed }) : searchBot(game, { seed, level });
    await play(presentation, match, bot, terminal);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    terminal.print('\nGoodbye.');
  }
}
