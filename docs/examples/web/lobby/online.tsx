import { useState } from 'react';
import { DEFAULT_URL, type Target } from '../../server/client';
import { useWords } from '../preferences';
import { sit } from '../session';
import { playRemote } from '../sources/remote';

interface Props {
  name: string;
  busy: boolean;
  /** The game and options for a new table, unless they are refused. */
  create?: { game: string; options: object };
}

export function Online({ name, busy, create }: Props) {
  const words = useWords();
  const [url, setUrl] = useState(DEFAULT_URL);
  const [code, setCode] = useState('');
  const table = code.trim();
  const button = (label: string, target?: Target) => (
    <button
      type="button"
      disabled={busy || !target}
      onClick={() => target && sit(playRemote(url.trim(), target))}
    >
      {label}
    </button>
  );
  return (
    <details className="panel online">
      <summary>{words.online}</summary>
      <div>
        <label>
          {words.server}
          <input name="server" value={url} onChange={({ target }) => setUrl(target.value)} />
        </label>
        {button(words.host, create && { create, name })}
      </div>
      <div>
        <label>
          {words.tableCode}
          <input name="table" value={code} onChange={({ target }) => setCode(target.value)} />
        </label>
        {button(words.join, table ? { table, name } : undefined)}
        {button(words.watch, table ? { table, name, spectate: true } : undefined)}
      </div>
    </details>
  );
}
