import { useState } from 'react';
import { Dialog } from '../parts/dialog';
import { useWords } from '../preferences';
import type { Source } from '../sources/source';

/** It asks first if the player would go back knowing more than they did. */
export function Undo({ undo }: Required<Pick<Source, 'undo'>>) {
  const words = useWords();
  const [asking, setAsking] = useState(false);
  const buttons = (
    <>
      <button type="submit">{words.cancel}</button>
      <button type="button" className="primary" onClick={() => undo({ allowSeen: true })}>
        {words.undoAnyway}
      </button>
    </>
  );
  return (
    <div className="undo">
      <button type="button" onClick={() => setAsking(!undo({ allowSeen: false }))}>
        {words.undo}
      </button>
      {asking && (
        <Dialog title={words.undoQuestion} buttons={buttons} onClose={() => setAsking(false)}>
          <p>{words.undoWarning}</p>
        </Dialog>
      )}
    </div>
  );
}
