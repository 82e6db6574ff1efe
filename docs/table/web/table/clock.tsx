import { useEffect, useReducer } from 'react';
import { useWords } from '../preferences';
import type { RunningCountdown } from '../session';

/** Counts down to the moment when the server moves for a player. The time of day plays no part. */
export function Clock({ countdown }: { countdown: RunningCountdown }) {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  const { msLeft, msAllowed, heard } = countdown;
  const left = Math.min(msLeft - (performance.now() - heard), msAllowed);
  return (
    <span className="clock" role="timer" aria-label={useWords().secondsLeft}>
      {Math.max(0, Math.ceil(left / 1000))} s
    </span>
  );
}
