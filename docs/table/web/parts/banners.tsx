import { Failure } from '../../server/failure';
import { explain } from '../explain';
import { usePreferences, useWords } from '../preferences';
import { resumeTab } from '../resume';
import { goToLobby, useSession } from '../session';
import { Trouble } from '../trouble';

const reasonOf = (cause: Error | null) =>
  cause instanceof Failure || cause instanceof Trouble ? cause.reason : undefined;

/** While a table is being opened, which for a kept seat goes on until the server is back. */
export function Connecting() {
  const { status, invitation } = useSession();
  const words = useWords();
  const messages = { waiting: words.waiting, reconnecting: words.stillTrying };
  return (
    <div className="banner connecting">
      <p role="alert">
        {status === 'waiting' || status === 'reconnecting' ? messages[status] : words.connecting}
      </p>
      <button type="button" onClick={() => goToLobby(invitation)}>
        {words.cancel}
      </button>
    </div>
  );
}

/** What is holding up the open table, or putting it at risk. */
export function TableBanner() {
  const { status, cause, kept, sending } = useSession();
  const { language } = usePreferences();
  const words = useWords();
  if (status === 'closed') {
    const reason = reasonOf(cause);
    const isGone = reason === 'discarded' || reason === 'given-up';
    const retry = reason === 'replaced' ? words.playHere : words.tryAgain;
    return (
      <div className="banner">
        <p role="alert">{cause && explain(cause, language)}</p>
        <button type="button" onClick={() => (isGone ? goToLobby() : resumeTab())}>
          {isGone ? words.toLobby : retry}
        </button>
      </div>
    );
  }
  if (status === 'online' && kept) return null;
  return (
    <div className="banner">
      <p role="alert">
        {status === 'online' ? words.notSaved : words[status]}
        {status !== 'online' && sending && ` ${words.moveHeld}`}
      </p>
    </div>
  );
}
