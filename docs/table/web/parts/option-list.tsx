import type { Kit, LabelledText } from '../games/kit';
import { useWords } from '../preferences';
import { useSession } from '../session';

export interface Setup {
  kit: Kit;
  text: LabelledText;
  options: object;
}

/** The caption of a value that is picked from a list. Seats are numbered from 1, as at the table. */
export function choiceLabel(text: LabelledText, option: string, value: string | number): string {
  if (option === 'firstPlayer') return `${Number(value) + 1}. ${text.player(Number(value))}`;
  return text.labels[value] ?? `${value}. ${text.labels[option + value]}`;
}

export function OptionList({ kit, text, options }: Setup) {
  const words = useWords();
  const { source } = useSession();

  function describe(option: string, value: string | number | boolean | null): string {
    if (value === null) return text.labels.noLimit;
    if (typeof value === 'boolean') return value ? words.yes : words.no;
    const listed = option === 'firstPlayer' || option in kit.choices;
    return listed ? choiceLabel(text, option, value) : text.number(Number(value));
  }

  return (
    <dl className="options" aria-label={words.options}>
      {Object.entries(options).map(([option, value]) => (
        <div key={option}>
          <dt>{text.labels[option]}</dt>
          <dd>{describe(option, value)}</dd>
        </div>
      ))}
      {source && (
        <div>
          <dt>{words.level}</dt>
          <dd>{words.levels[source.level]}</dd>
        </div>
      )}
    </dl>
  );
}
