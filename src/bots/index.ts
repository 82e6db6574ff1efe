export type { Bot, BotSettings } from './bot';
export { type CompareSettings, type Comparison, compare } from './compare';
export type { Estimate } from './intervals';
export { playBots } from './play-bots';
export { randomBot } from './random-bot';
export { type Analysis, type SearchBot, type SearchSettings, searchBot } from './search-bot';
export { type SimulationSettings, simulate } from './simulate';
export type { SimulationReport } from './tally';
