import { memo } from 'react';
import type { Text } from 'tapete/text';
import { useWords } from '../preferences';
import type { Step } from '../steps';
import { noteOn } from './notes';

/** Groups the steps by move, so that each group is put into words only once. */
function byMove(steps: readonly Step[]): Step[][] {
  // A deal is told when it is whole, so that a screen reader is not sent every draft.
  const end = steps.findLastIndex(
    ({ event, view }) => event?.type !== 'dealt' || view.activePlayers.length > 0,
  );
  const moves: Step[][] = [[]];
  for (const step of steps.slice(0, end + 1)) {
    moves[moves.length - 1].push(step);
    if (step.view.activePlayers.length > 0) moves.push([]);
  }
  return moves;
}

const Lines = memo(
  ({ steps, text }: { steps: Step[]; text: Text }) => {
    const words = useWords();
    const notes = steps.flatMap((step) => noteOn(step, text, words) ?? []);
    const frames = steps.flatMap(({ event, view }) => (event ? { event, view } : []));
    return [...notes, ...text.log(frames)].map((line, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: lines are only ever added at the end
      <p key={index} className={index < notes.length ? 'note' : undefined}>
        {line}
      </p>
    ));
  },
  (before, after) => before.text === after.text && before.steps.length === after.steps.length,
);

export function Log({ steps, text }: { steps: readonly Step[]; text: Text }) {
  const words = useWords();
  return (
    <section className="log">
      <h2>{words.log}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" aria-live="polite" aria-label={words.log} tabIndex={0}>
        <div>
          {byMove(steps).map((group, move) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: moves are only ever added at the end
            <Lines key={move} steps={group} text={text} />
          ))}
        </div>
      </div>
    </section>
  );
}
