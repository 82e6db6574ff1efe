// What `npm run play` does with its arguments.
import { createMatch, RuleError } from 'tapete';
import { randomBot, searchBot } from 'tapete/bots';
import { findGames, gameNames, UsageError } from './find-games';
import { play } from './play';
import { pick, Quit, type Terminal } from './prompt';

const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
const USAGE = `Usage: npm run play -- [game or file] [option=value ...] [bots=${LEVELS.join('|')}]`;
const SETTING = /^(\w+)=(.*)$/s;

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readArguments(args: readonly string[]) {
  const [name, ...extra] = args.filter((arg) => !SETTING.test(arg));
  const settings = args.map((arg) => SETTING.exec(arg)).filter((found) => found !== null);
  const { bots = 'hard', ...options } = Object.fromEntries(
    settings.map(([, key, value]) => [key, jsonOrText(value)]),
  );
  const level = LEVELS.find((known) => known === bots);
  if (!level || extra.length > 0 || name?.startsWith('-')) throw new UsageError(USAGE);
  return { name: name as string | undefined, level, options };
}

async function start(args: readonly string[], folder: string, terminal: Terminal): Promise<void> {
  async function which<Item>(items: readonly Item[], label: (item: Item) => string): Promise<Item> {
    if (items.length === 1) return items[0];
    terminal.print('Which game? Type its number, or q to quit.');
    return items[await pick(terminal, items.map(label))];
  }

  const { name, level, options } = readArguments(args);
  const found = await findGames(name ?? (await which(gameNames(), String)), folder);
  const presentation = await which(found, ({ title }) => title);
  const { game } = presentation;
  const chosen = { ...presentation.options, ...options };
  const match = createMatch(game, chosen);
  const { seed } = chosen;
  const bot = level === 'random' ? randomBot(game, { seed }) : searchBot(game, { seed, level });
  await play(presentation, match, bot, terminal);
}

/** Paths start from `folder`. Gives the reason if the game could not be played. */
export async function runCommand(
  args: readonly string[],
  folder: string,
  terminal: Terminal,
): Promise<string | undefined> {
  try {
    await start(args, folder, terminal);
  } catch (error) {
    if (error instanceof UsageError || error instanceof RuleError) return error.message;
    if (!(error instanceof Quit)) throw error;
    terminal.print('\nGoodbye.');
  }
  return undefined;
}
