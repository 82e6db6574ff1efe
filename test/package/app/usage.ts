// Compiled, never run. Each expected error shows that a type has not decayed to `any`.
import { createMatch, defineGame, feed, RuleError } from 'tapete';
import { searchBot } from 'tapete/bots';
import { type KnockView, knock } from 'tapete/knock';
import { createText, knockEs } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

// Exported without annotations: a user's own declarations must be able to name these types.
export const match = createMatch(knock, { players: 2 });
export const update = feed(knock, match, 0);
export const bot = searchBot(knock);
export const text = createText(knock, knockEs);
const state = whist22.setup({ players: 4 });
export const houseRule = defineGame({ ...knock.definition });

export const view: KnockView = update.view;
export const codeOf = (error: unknown) => error instanceof RuleError && error.code;

// @ts-expect-error: a bid needs its tricks
whist22.reduce(state, { type: 'bid', player: 0 });
// @ts-expect-error: there are three variants
trumps.setup({ players: 2, variant: 4 });
// @ts-expect-error: the state of another game
knock.view(state, 0);
// @ts-expect-error: a bot is given a view
bot.choose(match.state);
// @ts-expect-error: no such card
text.card('1X');
// @ts-expect-error: no such option
createMatch(knock, { players: 2, hook: true });
