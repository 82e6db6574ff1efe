import { useState } from 'react';
import type { Text } from 'tapete/text';
import { optionText } from '../parts/option-list';
import { useWords } from '../preferences';
import type { Field } from './options';

interface Props {
  field: Field;
  text: Text;
  /** `undefined` leaves the option to the game. */
  value: unknown;
  /** The values to pick from, if it is picked from a list. */
  choices?: readonly unknown[];
  onChange(value: unknown): void;
}

export function OptionField(props: Props) {
  const { field, text, value, choices, onChange } = props;
  if (field.kind === 'boolean') {
    return (
      <label className="flag">
        <input
          type="checkbox"
          name={field.name}
          checked={Boolean(value ?? field.fallback)}
          onChange={({ target }) => onChange(target.checked)}
        />
        {text.label(field.name)}
      </label>
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each of the two is one
    <label>
      {text.label(field.name)}
      {choices ? <Picked {...props} choices={choices} /> : <Typed {...props} />}
    </label>
  );
}

function Picked({
  field,
  text,
  value,
  choices,
  onChange,
}: Props & { choices: readonly unknown[] }) {
  const words = useWords();
  const offered = choices.includes(field.fallback) ? choices : [undefined, ...choices];
  return (
    <select
      name={field.name}
      value={String(value ?? field.fallback ?? undefined)}
      onChange={({ target }) => onChange(offered[target.selectedIndex])}
    >
      {offered.map((choice) => (
        <option key={String(choice)} value={String(choice)}>
          {optionText(field, choice, text, words)}
        </option>
      ))}
    </select>
  );
}

/** What does not parse is passed on as text, for the game to refuse. */
function parseOrKeep(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

/** A number, a text, or anything else as JSON. */
function Typed({ field, text, onChange }: Props) {
  const { name, kind, fallback } = field;
  const words = useWords();
  const [typed, setTyped] = useState<string>();
  const isNumber = kind === 'number' || kind === 'position';
  const read = isNumber ? Number : kind === 'text' ? String : parseOrKeep;
  const written = kind === 'text' ? String(fallback) : JSON.stringify(fallback);
  const isUnset = fallback === null || fallback === undefined;
  return (
    <input
      type={isNumber ? 'number' : 'text'}
      name={name}
      value={typed ?? (isUnset ? '' : written)}
      placeholder={isUnset ? optionText(field, fallback, text, words) : written}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value === '' ? undefined : read(target.value));
      }}
    />
  );
}
