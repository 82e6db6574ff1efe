import { Leave } from './parts/leave';
import { type Language, prefer, SPEEDS, type Speed, usePreferences, useWords } from './preferences';
import type { Source } from './sources/source';
import { WORDS } from './words';

/** With a `source`, the player is at a table. */
export function Header({ title = 'tapete', source }: { title?: string; source?: Source }) {
  const { language, speed } = usePreferences();
  const words = useWords();
  return (
    <header>
      <h1>{title}</h1>
      <label>
        <span>{words.language}</span>
        <select
          name="language"
          value={language}
          onChange={({ target }) => prefer({ language: target.value as Language })}
        >
          {Object.entries(WORDS).map(([tag, { ownName }]) => (
            <option key={tag} value={tag} lang={tag}>
              {ownName}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>{words.speed}</span>
        <select
          name="speed"
          value={speed}
          onChange={({ target }) => prefer({ speed: target.value as Speed })}
        >
          {Object.keys(SPEEDS).map((name) => (
            <option key={name} value={name}>
              {words[name as Speed]}
            </option>
          ))}
        </select>
      </label>
      {source && <Leave source={source} />}
    </header>
  );
}
