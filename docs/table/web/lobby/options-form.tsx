import { bySeat } from 'tapete';
import { describeGame, type Text } from 'tapete/text';
import type { Kit } from '../games/kit';
import { useWords } from '../preferences';
import { OptionField } from './option-field';
import { type Field, type Form, isSeat } from './options';

interface Props {
  kit: Kit;
  text: Text;
  form: Form;
  onChange(name: string, value: unknown): void;
}

export function OptionFields({ kit: { game }, text, form, onChange }: Props) {
  function choicesFor(field: Field): readonly unknown[] | undefined {
    if (isSeat(field)) return bySeat(form.seats, (seat) => seat);
    return field.kind === 'card' ? [...new Set(describeGame(game).cards)] : field.values;
  }

  return form.fields.map((field) => (
    <OptionField
      key={`${game.id} ${field.name}`}
      field={field}
      text={text}
      value={form.options[field.name]}
      choices={choicesFor(field)}
      onChange={(value) => onChange(field.name, value)}
    />
  ));
}

/** Why the options are refused, if they are. */
export function OptionsRefusal({
  text,
  form: { error, fractional },
}: Pick<Props, 'text' | 'form'>) {
  const words = useWords();
  const reason = error && (error.code === 'invalid-options' ? text.error(error) : error.message);
  return (
    <p className="notice refusal" role="alert">
      {fractional ? words.wholeNumber(text.label(fractional)) : reason}
    </p>
  );
}
