import { type FormEvent, useState } from 'react';
import type { NewTable } from '../../server/protocol';
import { type Link, readLink } from '../link';
import { Notice } from '../parts/notice';
import { useWords } from '../preferences';
import { sit, useSession } from '../session';
import { OWN_SERVER } from '../settings';
import { hostRemote, watchRemote } from '../sources/remote';
import { read, write } from '../storage';
import { FailureNotice } from './failure-notice';
import { usePlayerName } from './name-field';
import { useJoin } from './use-join';

/** Phones would otherwise capitalise and correct what is typed. */
const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

/** Another server's address is kept for this tab only, so that a new visit starts at the page's own. */
const TYPED = 'tapete.server';

/** `create` is the table that the lobby describes, unless its options are refused. */
export function Online({ create }: { create?: NewTable }) {
  const { opening } = useSession();
  const [server, setServer] = useState(
    () => read('sessionStorage', TYPED).server ?? OWN_SERVER ?? '',
  );
  const words = useWords();
  const name = usePlayerName();
  const [join, question] = useJoin();
  const [code, setCode] = useState('');
  const [codeMissing, setCodeMissing] = useState(false);

  function chooseServer(address: string): void {
    setServer(address);
    write('sessionStorage', TYPED, { server: address });
  }

  function host(event: FormEvent): void {
    event.preventDefault();
    setCodeMissing(false);
    if (create) void sit(hostRemote(server, create, name), 'online');
  }

  function enter(how: (link: Link) => void): void {
    const table = code.trim();
    setCodeMissing(!table);
    if (table) how(readLink(table) ?? { url: server, table });
  }

  function submitCode(event: FormEvent): void {
    event.preventDefault();
    enter(join);
  }

  const watch = (link: Link) => sit(watchRemote(link), 'online');

  if (!OWN_SERVER) return null;
  return (
    <details className="panel online">
      <summary>{words.online}</summary>
      <form onSubmit={host}>
        <label>
          {words.server}
          <input
            name="server"
            inputMode="url"
            {...VERBATIM}
            value={server}
            onChange={({ target }) => chooseServer(target.value)}
          />
        </label>
        <button type="submit" disabled={opening || !create}>
          {words.host}
        </button>
      </form>
      <form onSubmit={submitCode}>
        <label>
          {words.tableCode}
          <input
            name="table"
            {...VERBATIM}
            value={code}
            onChange={({ target }) => setCode(target.value)}
          />
        </label>
        <button type="submit" disabled={opening}>
          {words.join}
        </button>
        <button type="button" disabled={opening} onClick={() => enter(watch)}>
          {words.watch}
        </button>
      </form>
      {codeMissing ? <Notice message={words.typeCode} /> : <FailureNotice asker="online" />}
      {question}
    </details>
  );
}
