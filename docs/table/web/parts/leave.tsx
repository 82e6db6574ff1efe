import { useState } from 'react';
import { useWords } from '../preferences';
import { giveUp, goToLobby, useSession } from '../session';
import type { Source } from '../sources/source';
import { Dialog } from './dialog';

/** It asks first, unless there is nothing to lose. */
export function Leave({ source }: { source: Source }) {
  const { steps, status, kept } = useSession();
  const words = useWords();
  const [asking, setAsking] = useState(false);
  const playing = source.viewer !== 'spectator' && !steps.at(-1)?.view.result;

  function leave(): void {
    // A closed game may be going on in another tab.
    if (status === 'closed') goToLobby();
    else if (!playing) giveUp();
    else setAsking(true);
  }

  function resign(): void {
    setAsking(false);
    if (playing && source.concede) source.concede();
    else giveUp();
  }

  const buttons = (
    <>
      <button type="submit">{words.stay}</button>
      {kept && (
        <button type="button" onClick={() => goToLobby()}>
          {words.keep}
        </button>
      )}
      <button type="button" className="danger" onClick={resign}>
        {words.giveUp}
      </button>
    </>
  );
  const choice = source.link ? words.leaveOnline : words.leaveLocal;
  return (
    <>
      <button type="button" onClick={leave}>
        {words.leave}
      </button>
      {asking && (
        <Dialog title={words.leaveQuestion} buttons={buttons} onClose={() => setAsking(false)}>
          <p>{kept ? choice : words.discardWarning}</p>
        </Dialog>
      )}
    </>
  );
}
