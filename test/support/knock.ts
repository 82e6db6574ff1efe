import { standardDeck } from 'tapete';
import { knock } from 'tapete/knock';
import { dealing, playout, range } from './play';

export const cards = (text) => text.split(' ').filter(Boolean);

export const play = (player, text) => ({ type: 'play', player, cards: cards(text) });
export const draw = (player) => ({ type: 'draw', player });
export const pass = (player) => ({ type: 'pass', player });
export const knocks = (player) => ({ type: 'knock', player });

/** The event in which a player's hand is shown to a table of two. */
export const revealed = (player, cards) => ({
  type: 'revealed',
  player,
  cards,
  at: { zone: 'hand', player },
  audience: [0, 1],
});

export const table = (state) => knock.view(state, 'spectator');

/** A game with these hands. `rest` is the card turned up, then the top of the stock. */
export function dealt(hands, rest, options = {}) {
  const stack = [[...dealing(hands.map(cards), options.firstPlayer), ...cards(rest)]];
  return knock.setup({ players: hands.length, seed: 'knock', stack, ...options });
}

/** Plays each card or set in turn, as in `'QH, 5C 5D'`. The word `draw` draws. */
export function turns(start, text) {
  return text.split(', ').reduce((state, turn) => {
    const [player] = knock.activePlayers(state);
    return knock.reduce(state, turn === 'draw' ? draw(player) : play(player, turn));
  }, start);
}

/**
 * Eight players lay every club and every 2, ending on the 2 of clubs, and draw the stock dry.
 * Seat 2 is to act. The hands then have 5, 5, 4, 4, 4, 4, 4 and 6 cards, and no card is playable.
 */
export function deadEnd(options = {}) {
  const laid = cards('4C 5C 6C 7C 8C 9C TC JC QC KC AC 2D 2H 2S 2C');
  const others = standardDeck().filter((card) => card !== '3C' && !laid.includes(card));
  const stack = [[...laid, ...others.slice(0, 25), '3C', ...others.slice(25)]];
  const start = knock.setup({ players: 8, seed: 'knock', stack, ...options });
  return turns(start, [...laid, ...range(11).map(() => 'draw')].join(', '));
}

/** A random game of eight that runs the stock dry, and goes on through many passes. */
export const longGame = () => playout(knock, { players: 8, knockLimit: 0, seed: 59 });
