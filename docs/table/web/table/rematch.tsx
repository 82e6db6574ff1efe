import { useEffect, useRef } from 'react';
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
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Someone who is reading or changing a setting keeps their place.
    if (document.activeElement?.closest('label, aside, dialog')) return;
    button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      {source.rematch && (
        <button
          ref={button}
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
