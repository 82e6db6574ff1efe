import type { Text } from 'tapete/text';
import { useWords } from '../preferences';
import { useSession } from '../session';
import type { Source } from '../sources/source';

/** The button, and online who has pressed it. */
export function Rematch({ text, source }: { text: Text; source: Source }) {
  const { ready, status } = useSession();
  const words = useWords();
  const names = new Intl.ListFormat(text.locale).format(ready.map((seat) => text.player(seat)));
  const asked = ready.some((seat) => seat === source.viewer);
  return (
    <>
      {source.rematch && (
        <button
          type="button"
          className="primary"
          disabled={asked || status === 'closed'}
          onClick={source.rematch}
        >
          {words.rematch}
        </button>
      )}
      <p className="ready" aria-live="polite">
        {names && words.ready(names)}
      </p>
    </>
  );
}
