import { useState } from 'react';
import { inLanguage } from '../board/languages';
import { usePreferences, useWords } from '../preferences';
import { Dialog } from './dialog';
import { OptionList, type Setup } from './option-list';

/** A button that shows the game's rules in short, and the table's options if it has any yet. */
export function Rules({ kit, text, options }: Omit<Setup, 'options'> & Partial<Setup>) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const rules = inLanguage(kit.look.rules, usePreferences().language) ?? [];
  if (rules.length === 0 && !options) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {rules.length > 0 ? words.rules : words.options}
      </button>
      {open && (
        <Dialog
          title={text.title}
          buttons={<button type="submit">{words.close}</button>}
          onClose={() => setOpen(false)}
        >
          <ol className="rules">
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
          {options && <OptionList kit={kit} text={text} options={options} />}
        </Dialog>
      )}
    </>
  );
}
