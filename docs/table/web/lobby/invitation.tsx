import type { FormEvent } from 'react';
import type { Link } from '../link';
import { useWords } from '../preferences';
import { goToLobby, sit, useSession } from '../session';
import { watchRemote } from '../sources/remote';
import { FailureNotice } from './failure-notice';
import { NameField } from './name-field';
import { useJoin } from './use-join';

/** What a table's link opens, for somebody who has no seat there. */
export function Invitation({ link }: { link: Link }) {
  const { opening } = useSession();
  const words = useWords();
  const [join, question] = useJoin();

  function submit(event: FormEvent): void {
    event.preventDefault();
    join(link);
  }

  return (
    <main className="lobby" aria-busy={opening}>
      <form className="panel invitation" onSubmit={submit}>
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
      {question}
    </main>
  );
}
