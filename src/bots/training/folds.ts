// Finds out whether a player can fold: take a type of action after which they never win.
import type { Result } from '../../base/result';
import type { AnyAction } from '../../definition/erased';

/** Fewer losses in a row than this may be bad luck. */
const LEAST_LOSSES = 20;

export class Folds {
  /** By type of action: the players who have taken it in this round. */
  private readonly takers = new Map<string, Set<number>>();
  private readonly losses = new Map<string, number>();
  private readonly winningTypes = new Set<string>();

  get areFound(): boolean {
    return [...this.losses].some(
      ([type, losses]) => losses >= LEAST_LOSSES && !this.winningTypes.has(type),
    );
  }

  note({ type, player }: AnyAction): void {
    if (this.winningTypes.has(type)) return;
    this.takers.set(type, (this.takers.get(type) ?? new Set<number>()).add(player));
  }

  /** `result` is given if the round has ended the game. */
  endRound(result: Result | null): void {
    for (const [type, players] of result?.winners.length ? this.takers : []) {
      if (result?.winners.some((winner) => players.has(winner))) this.winningTypes.add(type);
      else this.losses.set(type, (this.losses.get(type) ?? 0) + 1);
    }
    this.takers.clear();
  }
}
