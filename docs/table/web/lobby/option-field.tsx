import type { Value } from './options';

interface Props {
  name: string;
  labels: Readonly<Record<string, string>>;
  value: Value;
  fallback: Value;
  choices?: readonly { value: string | number; label: string }[];
  onChange(value: Value): void;
}

export function OptionField({ name, labels, value, fallback, choices, onChange }: Props) {
  if (typeof fallback === 'boolean') {
    return (
      <label className="flag">
        <input
          type="checkbox"
          name={name}
          checked={Boolean(value ?? fallback)}
          onChange={({ target }) => onChange(target.checked)}
        />
        {labels[name]}
      </label>
    );
  }
  if (choices) {
    return (
      <label>
        {labels[name]}
        <select
          name={name}
          value={String(value ?? fallback)}
          onChange={({ target }) => onChange(choices[target.selectedIndex].value)}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label>
      {labels[name]}
      <input
        type="number"
        name={name}
        defaultValue={String(value ?? fallback ?? '')}
        placeholder={String(fallback ?? labels.noLimit)}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value))}
      />
    </label>
  );
}
