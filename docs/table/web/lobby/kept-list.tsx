import { useEffect, useReducer, useState } from 'react';
import { findKit } from '../games/kits';
import { discard, type KeptGame, keptGame, keptGames } from '../kept-games';
import { Dialog } from '../parts/dialog';
import { usePreferences, useWords } from '../preferences';
import { resume } from '../resume';
import { useSession } from '../session';
import { giveUpSeat } from '../sources/leaving';

function throwAway(kept: KeptGame): void {
  if ('token' in kept) giveUpSeat(kept);
  discard(kept.key);
}

/** The games that this browser can return to. */
export function KeptList() {
  const { opening } = useSession();
  const { language } = usePreferences();
  const words = useWords();
  const [doomed, setDoomed] = useState<KeptGame>();
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  const games = keptGames().sort(
    (first, second) => Number(first.finished) - Number(second.finished),
  );
  if (games.length === 0) return null;

  const describe = (kept: KeptGame) =>
    [
      kept.finished && words.finished,
      kept.name,
      'table' in kept ? kept.table : `${words.againstBots} · ${words.levels[kept.level]}`,
      kept.time &&
        new Date(kept.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <section className="panel kept">
      <h2>{words.yourGames}</h2>
      <ul>
        {games.map((kept) => (
          <li key={kept.key}>
            <p>
              <strong>{findKit(kept.game)?.text(language).title ?? kept.game}</strong>{' '}
              {describe(kept)}
            </p>
            {/* Read afresh, since another tab may have just moved. */}
            <button
              type="button"
              disabled={opening}
              onClick={() => resume(keptGame(kept.key) ?? kept)}
            >
              {kept.finished ? words.review : words.resume}
            </button>
            <button type="button" disabled={opening} onClick={() => setDoomed(kept)}>
              {words.discard}
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog
          title={words.discardQuestion}
          onClose={() => setDoomed(undefined)}
          buttons={
            <>
              <button type="submit">{words.cancel}</button>
              <button type="submit" className="danger" onClick={() => throwAway(doomed)}>
                {words.discard}
              </button>
            </>
          }
        >
          <p>{words.discardWarning}</p>
        </Dialog>
      )}
    </section>
  );
}
