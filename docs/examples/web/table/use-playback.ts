import { useEffect, useState } from 'react';
import type { Step } from '../session';

/** How long the table rests before it shows each kind of event, in milliseconds. */
const PAUSES: Record<string, number | undefined> = {
  dealt: 70,
  drew: 350,
  revealed: 450,
  roundStarted: 200,
  shuffled: 1400,
  trickWon: 1700,
};
const USUAL_PAUSE = 700;

function pauseBetween(shown: Step, { event }: Step): number {
  const ownMove = shown.view.legalActions.length > 0;
  return ownMove || !event ? 0 : (PAUSES[event.type] ?? USUAL_PAUSE);
}

/** The index of the step on show. It follows the steps as they arrive, until `seek` moves it. */
export function usePlayback(steps: readonly Step[], pace: number) {
  // After a reload, the steps up to the reset are old news.
  const [reached, setReached] = useState(() =>
    Math.max(
      0,
      steps.findLastIndex(({ event }) => !event),
    ),
  );
  const [sought, seek] = useState<number>();
  if (pace === 0 && reached < steps.length - 1) setReached(steps.length - 1);

  const [shown, next] = [steps[reached], steps.at(reached + 1)];
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => setReached(reached + 1), pauseBetween(shown, next) * pace);
    return () => clearTimeout(timer);
  }, [reached, shown, next, pace]);

  return { index: sought ?? reached, finished: shown.view.result !== null, seek };
}
