import type { ValueDescription } from 'tapete/text';
import { itemOf } from './description';
import { wordsIn } from './names';
import { useBoardWords } from './words';

/** By face, the cells of a grid of three by three that have a pip. */
// biome-ignore format: one face after another
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DICE_WORDS = ['die', 'dice', 'cup', 'roll', 'rolled', 'face', 'pip'];

/** Whether a field of that name holds the faces of six-sided dice. */
export function holdsDice(name: string, value: ValueDescription): boolean {
  const { kind, values, min = values?.at(0), max = values?.at(-1) } = itemOf(value);
  const isNamedSo = wordsIn(name).some((word) => DICE_WORDS.includes(word));
  return isNamedSo && kind === 'number' && Number(min) >= 1 && max === PIPS.length;
}

export function Die({ pips }: { pips: number }) {
  return (
    <svg className="die" viewBox="0 0 40 40" role="img" aria-label={useBoardWords().die(pips)}>
      {PIPS[pips - 1].map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r="3.8" />
      ))}
    </svg>
  );
}

export function Dice({ value }: { value: unknown }) {
  return (
    <span className="dice">
      {([value].flat() as number[]).map((pips, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have nothing else to tell them apart
        <Die key={index} pips={pips} />
      ))}
    </span>
  );
}

export function Cup() {
  return (
    <svg className="cup" viewBox="0 0 44 40" role="img" aria-label={useBoardWords().hiddenDice}>
      <path d="M12 3q10-3 20 0l6 30H6z" fill="#6b3c1d" />
      <path d="M15 5l-4 26" stroke="#fff3" strokeWidth="3" />
      <rect x="3" y="32" width="38" height="6" rx="3" fill="#c9a552" />
    </svg>
  );
}
