import { repeatable } from '../double-taps';
import { useWords } from '../preferences';
import type { Step } from '../steps';

interface Props {
  steps: readonly Step[];
  index: number;
  seek(index: number): void;
}

/** Steps through a finished game, an event at a time and a deal at once. */
export function Replay({ steps, index, seek }: Props) {
  const words = useWords();
  const stops = [...steps.keys()].filter((at) => {
    const next = steps.at(at + 1);
    return !next || (next.event && next.event.type !== 'dealt');
  });
  const stop = stops.indexOf(index);
  const last = stops.length - 1;
  const button = (label: string, symbol: string, to: number) => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={to === stop}
      onClick={() => seek(stops[to])}
    >
      {symbol}
    </button>
  );
  return (
    <nav className="replay" aria-label={words.replay} {...repeatable}>
      {button(words.first, '«', 0)}
      {button(words.previous, '‹', Math.max(stop - 1, 0))}
      <input
        type="range"
        aria-label={words.replay}
        max={last}
        value={stop}
        onChange={({ target }) => seek(stops[target.valueAsNumber])}
      />
      {button(words.next, '›', Math.min(stop + 1, last))}
      {button(words.last, '»', last)}
    </nav>
  );
}
