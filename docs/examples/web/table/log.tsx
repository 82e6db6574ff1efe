import { memo } from 'react';
import type { Frame } from 'tapete';
import type { Text } from 'tapete/text';
import { useWords } from '../preferences';
import type { Step } from '../session';

/** Groups the frames by move, so that each group is put into words only once. */
function byMove(steps: readonly Step[]): Frame[][] {
  // A deal is told when it is whole, so that a screen reader is not sent every draft.
  const end = steps.findLastIndex(
    ({ event, view }) => event?.type !== 'dealt' || view.activePlayers.length > 0,
  );
  const moves: Frame[][] = [[]];
  for (const { event, view } of steps.slice(0, end + 1)) {
    if (event) moves[moves.length - 1].push({ event, view });
    if (view.activePlayers.length > 0) moves.push([]);
  }
  return moves;
}

const Lines = memo(
  ({ frames, text }: { frames: Frame[]; text: Text }) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: lines are only ever added at the end
    text.log(frames).map((line, index) => <p key={index}>{line}</p>),
  (before, after) => before.text === after.text && before.frames.length === after.frames.length,
);

export function Log({ steps, text }: { steps: readonly Step[]; text: Text }) {
  const words = useWords();
  return (
    <section className="log">
      <h2>{words.log}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div role="log" aria-live="polite" aria-label={words.log} tabIndex={0}>
        <div>
          {byMove(steps).map((frames, move) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: moves are only ever added at the end
            <Lines key={move} frames={frames} text={text} />
          ))}
        </div>
      </div>
    </section>
  );
}
