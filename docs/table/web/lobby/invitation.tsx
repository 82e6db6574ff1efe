import type { FormEvent } from 'react';
import type { Link } from '../link';
import { useWords } from '../preferences';
import { goToLobby, sit, useSession } from '../session';
import { joinRemote, watchRemote } from '../sources/remote';
import { FailureNotice } from './failure-notice';
import { NameField, usePlayerName } from './name-field';

/** What a table's link opens, for somebody who has no seat there. */
export function Invitation({ link }: { link: Link }) {
  const { opening } = useSession();
  const words = useWords();
  const name = usePlayerName();

  function join(event: FormEvent): void {
    event.preventDefault();
    void sit(joinRemote(link, name), 'online');
  }

  return (
    <main className="lobby" aria-busy={opening}>
      <form className="panel invitation" onSubmit={join}>
        <h2>{words.invited}</h2>
        <p>
          <code>{link.table}</code> · <bdi>{link.url}</bdi>
        </p>
        <NameField />
        <FailureNotice asker="online" />
        <button type="submit" className="primary" disabled={opening}>
          {words.join}
        </button>
        <button type="button" disabled={opening} onClick={() => sit(watchRemote(link), 'online')}>
          {words.watch}
        </button>
        <button type="button" onClick={() => goToLobby()}>
          {words.toLobby}
        </button>
      </form>
    </main>
  );
}
