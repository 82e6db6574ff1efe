import { useWords } from '../preferences';
import type { Source } from '../sources/source';

/** A table on a server, before the deal. */
export function WaitingRoom({ source, names }: { source: Source; names: (string | null)[] }) {
  const words = useWords();
  return (
    <main className="lobby">
      <section className="panel waiting">
        <p>{words.invite}</p>
        <code>{source.table}</code>
        <ol aria-live="polite">
          {[...names.keys()].map((seat) => (
            <li key={seat}>{names[seat] ?? <i>{words.freeSeat}</i>}</li>
          ))}
        </ol>
        {source.start && (
          <button type="button" className="primary" onClick={source.start}>
            {words.deal}
          </button>
        )}
      </section>
    </main>
  );
}
