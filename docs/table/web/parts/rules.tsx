import { useState } from 'react';
import { useWords } from '../preferences';
import { Dialog } from './dialog';
import { OptionList, type Setup } from './option-list';

/** A button that shows the game's rules in short, and the table's options if it has any yet. */
export function Rules({ kit, text, options }: Omit<Setup, 'options'> & Partial<Setup>) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {words.rules}
      </button>
      {open && (
        <Dialog
          title={text.title}
          buttons={<button type="submit">{words.close}</button>}
          onClose={() => setOpen(false)}
        >
          <ol className="rules">
            {words.games[kit.game.id].rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
          {options && <OptionList kit={kit} text={text} options={options} />}
        </Dialog>
      )}
    </>
  );
}
