import { useEffect, useState } from 'react';
import { useWords } from '../preferences';

/** Counts down to the moment when the server moves for a slow player. */
export function Clock({ deadline }: { deadline: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    <span className="clock" role="timer" aria-label={useWords().secondsLeft}>
      {Math.max(0, Math.floor((deadline - now) / 1000))} s
    </span>
  );
}
