import { describeGame, type Text, type ValueDescription } from 'tapete/text';
import type { Kit } from '../games/kit';
import { isSeat } from '../lobby/options';
import { useWords } from '../preferences';
import { useSession } from '../session';
import type { Words } from '../words';

export interface Setup {
  kit: Kit;
  text: Text;
  options: object;
}

/** The caption of an option's value. Seats are numbered from 1, as at the table. */
export function optionText(
  option: ValueDescription & { readonly name: string },
  value: unknown,
  text: Text,
  words: Words,
): string {
  const { name, kind, values } = option;
  // A game's words may have a caption for no number at all, and for each of a list of numbers.
  const { labels = {} } = text as { labels?: Partial<Record<string, string>> };
  if (value === null || value === undefined) return (kind === 'number' && labels.noLimit) || '—';
  if (typeof value === 'boolean') return value ? words.yes : words.no;
  if (typeof value === 'number' && isSeat(option)) return `${value + 1}. ${text.player(value)}`;
  if (values && labels[name + value]) return `${value}. ${labels[name + value]}`;
  if (values && kind === 'text') return text.label(String(value));
  return name === 'players' ? text.number(Number(value)) : text.field(name, value);
}

export function OptionList({ kit, text, options }: Setup) {
  const words = useWords();
  const { source } = useSession();
  const described = describeGame(kit.game).options;
  const optionOf = (name: string) => ({ name, ...(described[name] ?? { kind: 'number' }) });

  return (
    <dl className="options" aria-label={words.options}>
      {Object.entries(options).map(([name, value]) => (
        <div key={name}>
          <dt>{text.label(name)}</dt>
          <dd>{optionText(optionOf(name), value, text, words)}</dd>
        </div>
      ))}
      {source && source.options.players > 1 && (
        <div>
          <dt>{words.level}</dt>
          <dd>{words.levels[source.level]}</dd>
        </div>
      )}
    </dl>
  );
}
