// What people are told of the moves that the server made in somebody's name.
import type { Text } from 'tapete/text';
import { endsMove, type Step } from '../steps';
import type { Words } from '../words';

export function noteOn(step: Step, text: Text, words: Words): string | undefined {
  const { view, standIn, missed } = step;
  if (standIn?.player === view.viewer) return words.standInForYou[standIn.cause];
  if (standIn) return words.standIn[standIn.cause](text.player(standIn.player));
  return missed ? words.missed(missed) : undefined;
}

/** The latest step with a note whose player has not moved for themselves since. */
export function standingNote(steps: readonly Step[]): Step | undefined {
  const back = new Set<unknown>();
  return steps.findLast(({ event, view, standIn, missed }, index) => {
    if (missed) return !back.has(view.viewer);
    // A player who has left is marked at their seat, which is enough.
    if (standIn) return standIn.cause !== 'left' && !back.has(standIn.player);
    const beginsMove = index > 0 && endsMove(steps[index - 1].view);
    if (beginsMove && event && 'player' in event) back.add(event.player);
    return false;
  });
}
