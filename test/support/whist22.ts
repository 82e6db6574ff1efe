import { whist22 } from 'tapete/whist22';
import { dealing, legalNow, playUntil, range, run } from './play';

export const bid = (player, tricks) => ({ type: 'bid', player, tricks });
export const play = (player, card) => ({ type: 'play', player, card });
export const playBlind = (player) => ({ type: 'playBlind', player });
export const declare = (player, value) => ({ type: 'declareJoker', player, value });

export const table = (state) => whist22.view(state, 'spectator');

const FIRST_HAND_SIZE = { 2: 9, 3: 7, 4: 5, 5: 4, 6: 3, 7: 3 };

/** The start of the round that deals these hands, with seat `first` to bid. */
export function roundWith(hands, { first = 0, ...options } = {}) {
  const players = hands.length;
  const earlier = FIRST_HAND_SIZE[players] - hands[0].length;
  const state = whist22.setup({
    players,
    startingPoints: 100,
    firstPlayer: (first + earlier * (players - 1)) % players,
    seed: 'whist',
    stack: [...range(earlier).map(() => []), dealing(hands, first)],
    ...options,
  });
  return playUntil(whist22, state, ({ round }) => round > earlier);
}

/** A shuffle in which the last of `seats` holds the highest cards, and so takes every trick. */
export function sweep(seats, size) {
  return dealing(range(seats).map((seat) => range(size, 1 + seat * size)));
}

/** Makes the bids, given in the order of bidding. */
export function bidAll(start, bids) {
  return bids.reduce(
    (state, tricks) => whist22.reduce(state, bid(whist22.activePlayers(state)[0], tricks)),
    start,
  );
}

/** Makes the bids and plays the round, up to the action that would end it. */
export function upToLastCard(start, bids) {
  let state = bidAll(start, bids);
  for (let left = table(start).handSize * bids.length; left > 1; left--) {
    state = whist22.reduce(state, legalNow(whist22, state)[0]);
  }
  return { state, action: legalNow(whist22, state)[0] };
}

export function playRound(start, bids) {
  const { state, action } = upToLastCard(start, bids);
  return run(whist22, state, [action]);
}
