import { useWords } from '../preferences';
import { askToLeave, giveUp, goToLobby, useSession } from '../session';
import type { Source } from '../sources/source';
import { Dialog } from './dialog';

/** It asks first, unless there is nothing to lose. */
export function Leave({ source }: { source: Source }) {
  const { steps, reached, status, kept, leaving } = useSession();
  const words = useWords();
  const playing = source.viewer !== 'spectator' && !steps.at(reached)?.view.result;

  function leave(): void {
    // A closed game may be going on in another tab.
    if (status === 'closed') goToLobby();
    else if (playing) askToLeave(true);
    else giveUp();
  }

  function resign(): void {
    askToLeave(false);
    if (source.concede) source.concede();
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
      {leaving && (
        <Dialog title={words.leaveQuestion} buttons={buttons} onClose={() => askToLeave(false)}>
          <p>{kept ? choice : words.discardWarning}</p>
        </Dialog>
      )}
    </>
  );
}
