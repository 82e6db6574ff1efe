// Tables at which to time every member: the smallest, the largest, a long game and a huge deck.
import { createMatch, submit } from '../../dist/index.js';
import { knock } from '../../dist/knock.js';
import { createTrumps, trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';
import { cardCounter } from './opponents.js';

function hugeDeck() {
  const categories = Array.from({ length: 50 }, (_, index) => ({ id: `c${index}`, label: '' }));
  const cards = Array.from({ length: 1000 }, (_, index) => ({
    number: index + 1,
    name: '',
    values: Object.fromEntries(categories.map(({ id }) => [id, Math.random()])),
  }));
  return { id: 'huge', categories, cards };
}

const long = { players: 4, startingPoints: 1000 };

export const scenes = [
  ['Whist 22, 2 players', () => whist22, { players: 2 }, 10],
  ['Whist 22, 7 players', () => whist22, { players: 7 }, 40],
  ['Whist 22, action 100', () => whist22, long, 100],
  ['Whist 22, action 10,000', () => whist22, long, 10_000],
  ['Knock, 2 players', () => knock, { players: 2, knockLimit: 0 }, 0],
  ['Knock, 8 players', () => knock, { players: 8, knockLimit: 0 }, 12],
  ['Trumps 1, 2 players', () => trumps, { players: 2, tricksToWin: 13 }, 0],
  ['Trumps 2, 10 players', () => trumps, { players: 10, variant: 2, tricksToWin: 30 }, 10],
  ['Trumps 3, 1,000 × 50', () => createTrumps(hugeDeck()), { players: 6, variant: 3 }, 500],
];

const WINDOW = 20;

/** Each of up to 20 moments from that move on, with the action that comes next. */
export function momentsOf(game, options, from) {
  const counter = cardCounter();
  const moments = [];
  let match = createMatch(game, { ...options, seed: 'costs' });
  while (moments.length < WINDOW && !game.result(match.state)) {
    const { state, revision } = match;
    const [player] = game.activePlayers(state);
    const view = game.view(state, player);
    // Random bidders would run out of points long before action 10,000.
    const action = game.id === 'whist22' ? counter.choose(view) : view.legalActions[0];
    if (match.moves >= from) moments.push({ match, state, revision, player, view, action });
    match = submit(game, match, { player, revision, action }).match;
  }
  return moments;
}
