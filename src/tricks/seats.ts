import { refuseRules } from '../base/fail';
import { nextSeat } from '../base/seats';
import type { AnyPosition } from '../definition/erased';
import type { PreparedRules } from './prepared-rules';

/** The seats that play to a trick, in order. */
export class Seats {
  readonly count: number;
  private readonly players: number;
  /** A bit for each seat that sits out. */
  private readonly out: number;

  constructor({ given }: PreparedRules, state: AnyPosition) {
    const { players } = state.options;
    let out = 0;
    let count = players;
    for (let seat = 0; given.sitsOut !== undefined && seat < players; seat++) {
      if (!given.sitsOut(state, seat)) continue;
      out |= 1 << seat;
      count--;
    }
    this.count = count;
    this.players = players;
    this.out = out;
    if (!this.includes(state.turn)) {
      refuseRules('trickPlay.sitsOut', `leaves out player ${state.turn}, whose turn it is`);
    }
  }

  private includes(seat: number): boolean {
    return ((this.out >> seat) & 1) === 0;
  }

  next(seat: number): number {
    let next = nextSeat(seat, this.players);
    while (!this.includes(next)) next = nextSeat(next, this.players);
    return next;
  }

  after(seat: number, steps: number): number {
    if (this.out === 0) return (seat + steps) % this.players;
    let reached = seat;
    for (let step = 0; step < steps; step++) reached = this.next(reached);
    return reached;
  }
}
