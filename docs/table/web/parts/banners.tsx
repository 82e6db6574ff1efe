import { Failure } from '../../server/failure';
import { explain } from '../explain';
import { usePreferences, useWords } from '../preferences';
import { resumeTab } from '../resume';
import { goToLobby, useSession } from '../session';

/** While a table is being opened, which for a kept seat goes on until the server is back. */
export function Connecting() {
  const { status, invitation } = useSession();
  const words = useWords();
  return (
    <div className="banner connecting">
      <p role="alert">{status === 'waiting' ? words.waiting : words.connecting}</p>
      <button type="button" onClick={() => goToLobby(invitation)}>
        {words.cancel}
      </button>
    </div>
  );
}

/** What is holding up the open table, or putting it at risk. */
export function TableBanner() {
  const { status, cause, kept } = useSession();
  const { language } = usePreferences();
  const words = useWords();
  if (status === 'closed') {
    const replaced = cause instanceof Failure && cause.reason === 'replaced';
    return (
      <div className="banner">
        <p role="alert">{cause && explain(cause, language)}</p>
        <button type="button" onClick={resumeTab}>
          {replaced ? words.playHere : words.tryAgain}
        </button>
      </div>
    );
  }
  if (status === 'online' && kept) return null;
  return (
    <div className="banner">
      <p role="alert">{status === 'online' ? words.notSaved : words[status]}</p>
    </div>
  );
}
