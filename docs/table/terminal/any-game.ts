// Any game, in the words of its look or the default ones.
import { createText, describeGame } from 'tapete/text';
import type { GameWithLook } from '../games-in';
import { buildAction } from './build-action';
import { describeView } from './describe-view';
import { NAMES, type Presentation } from './play';

const USUAL_PLAYERS = 4;

export function presentAnyGame({ game, look }: GameWithLook): Presentation {
  const description = describeGame(game);
  const text = createText(game, look.words, { names: NAMES, locale: 'en' });
  const { min, max } = description.players;
  const worded = { game, description, text };
  return {
    game,
    title: text.title,
    options: { players: Math.min(max, Math.max(min, USUAL_PLAYERS)) },
    log: text.log,
    table: (view) => describeView(worded, view),
    choose: (view, terminal) => buildAction(worded, view, terminal),
  };
}
