import { type ReactNode, useState } from 'react';
import type { Link } from '../link';
import { Dialog } from '../parts/dialog';
import { useWords } from '../preferences';
import { sit } from '../session';
import { joinRemote, keptSeats } from '../sources/remote';
import { usePlayerName } from './name-field';

/** Joins a table. If this browser has a seat there under another name, it first asks who this is. */
export function useJoin(): [join: (link: Link) => void, question: ReactNode] {
  const words = useWords();
  const name = usePlayerName();
  const [asked, setAsked] = useState<{ link: Link; others: string[] }>();

  function joinAs(link: Link, who: string): void {
    setAsked(undefined);
    void sit(joinRemote(link, who), 'online');
  }

  function join(link: Link): void {
    const others = [...new Set(keptSeats(link).map((seat) => seat.name))];
    if (others.length === 0 || others.includes(name)) joinAs(link, name);
    else setAsked({ link, others });
  }

  const question = asked && (
    <Dialog
      title={words.whoQuestion}
      onClose={() => setAsked(undefined)}
      buttons={
        <>
          <button type="submit">{words.cancel}</button>
          {[...asked.others, name].map((who) => (
            <button key={who} type="button" onClick={() => joinAs(asked.link, who)}>
              {who === name ? words.joinAs(who) : words.resumeAs(who)}
            </button>
          ))}
        </>
      }
    >
      <p>{words.seatKeptHere}</p>
    </Dialog>
  );
  return [join, question];
}
