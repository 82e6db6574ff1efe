// A game goes on until it ends, and does end.
import { breach, type Law, seatsOf, show } from '../law';

function areAscendingSeats(list: readonly number[], seats: readonly number[]): boolean {
  return list.every((seat, at) => seats.includes(seat) && (at === 0 || seat > list[at - 1]));
}

export const progress: Law = {
  name: 'progress',
  claim: 'a game has active players, each with a legal action, until it is over',
  period: 1,
  check(scene) {
    const { game, state } = scene;
    const active = game.activePlayers(state);
    const over = game.result(state) !== null;
    if (over && active.length > 0) breach(`the game is over, but ${show(active)} are active`);
    if (!over && active.length === 0) breach('the game is not over, but nobody is active');
    if (!areAscendingSeats(active, seatsOf(scene))) {
      breach(`the active players, ${show(active)}, are not seats in ascending order`);
    }
    const stuck = active.find((player) => scene.listed(player).length === 0);
    if (stuck !== undefined) breach(`player ${stuck} is active, but has no legal action`);
  },
};

export function termination(maxMoves: number): Law {
  return {
    name: 'termination',
    claim: `a game ends within maxMoves (${maxMoves}) actions`,
    period: 1,
    check({ game, state, actions }) {
      if (actions.length >= maxMoves && !game.result(state)) breach('the game is not over');
    },
  };
}
