// What people are told of what the server did without them, or in somebody's name.
import type { Text } from 'tapete/text';
import { endsMove, type Step } from '../steps';
import type { Words } from '../words';

export function noteOn(step: Step, text: Text, words: Words): string | undefined {
  const { view, standIn, missed, missedEnd } = step;
  if (standIn?.player === view.viewer) return words.standInForYou[standIn.cause];
  if (standIn) return words.standIn[standIn.cause](text.player(standIn.player));
  const notes = [
    missedEnd && words.missedEnd(text.status(missedEnd)),
    missed && words.missed(missed),
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** The latest step with a note whose player has not moved for themselves since. */
export function standingNote(steps: readonly Step[]): Step | undefined {
  const back = new Set<unknown>();
  return steps.findLast(({ event, view, standIn, missed, missedEnd }, index) => {
    if (missed || missedEnd) return !back.has(view.viewer);
    // The table says who has left for as long as they are gone.
    if (standIn) return standIn.cause !== 'left' && !back.has(standIn.player);
    const beginsMove = index > 0 && endsMove(steps[index - 1].view);
    if (beginsMove && event && 'player' in event) back.add(event.player);
    return false;
  });
}
