import { useState } from 'react';
import { repeatable } from '../double-taps';
import { Choice } from '../table/move';
import { useBoard } from './board';
import type { Question } from './draft';
import { valueIn } from './piles';
import { useBoardWords } from './words';

/** The numbers that a question allows, in order, without listing the long stretches. */
function scaleOf({ values, ranges }: Question) {
  const singles = (values as number[]).map((value) => ({ min: value, max: value, step: 1 }));
  const runs = [...singles, ...ranges].sort((first, second) => first.min - second.min);
  const sizes = runs.map(({ min, max, step }) => (max - min) / step + 1);
  return {
    last: sizes.reduce((total, size) => total + size) - 1,
    at(notch: number): number {
      let [run, left] = [0, notch];
      while (left >= sizes[run]) left -= sizes[run++];
      return runs[run].min + left * runs[run].step;
    },
    /** The notch of the highest number that is not above this one, or else the first. */
    notchOf(number: number): number {
      const upTo = runs.map(({ min, step }, run) =>
        Math.max(0, Math.min(sizes[run], Math.floor((number - min) / step) + 1)),
      );
      return Math.max(0, upTo.reduce((total, count) => total + count) - 1);
    },
  };
}

/** A number on a slider, which can also be typed or stepped. */
export function Amount({ question }: { question: Question }) {
  const { scene, move } = useBoard();
  const { text, hint } = scene;
  const words = useBoardWords();
  const { action, field } = question;
  const scale = scaleOf(question);
  const advised = hint?.type === action.type ? valueIn(hint, field) : undefined;
  const [entry, setEntry] = useState<{ typed: string; hint: unknown }>();
  // A hint that comes later moves the slider.
  const isCurrent = entry && (advised === undefined || entry.hint === hint);
  const typed = isCurrent ? entry.typed : `${advised ?? scale.at(0)}`;
  const notch = scale.notchOf(Number(typed));
  const value = scale.at(notch);
  const type = (next: string | number) => setEntry({ typed: `${next}`, hint });
  const moveTo = (to: number) => type(scale.at(Math.max(0, Math.min(to, scale.last))));
  const answer = move.answer(question, value);
  const label = text.label(field);

  return (
    <div className="amount">
      <span {...repeatable}>
        <button type="button" aria-label={words.less} onClick={() => moveTo(notch - 1)}>
          −
        </button>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text.number(value)}
          max={scale.last}
          value={notch}
          onChange={({ target }) => moveTo(target.valueAsNumber)}
        />
        <button type="button" aria-label={words.more} onClick={() => moveTo(notch + 1)}>
          +
        </button>
      </span>
      <input
        type="number"
        aria-label={label}
        min={scale.at(0)}
        max={scale.at(scale.last)}
        value={typed}
        onChange={({ target }) => type(target.value)}
        onBlur={() => type(value)}
        onKeyDown={({ key }) =>
          key === 'Enter' && (`${value}` === typed ? move.take(answer) : type(value))
        }
      />
      <Choice hinted={move.isHinted(answer)} onClick={() => move.take(answer)}>
        {text.actionType(action.type)} {text.choice(action.type, field, value)}
      </Choice>
    </div>
  );
}
