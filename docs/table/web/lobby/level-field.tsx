import { LEVELS, levelOf } from '../../server/protocol';
import { prefer, usePreferences, useWords } from '../preferences';

export function LevelField() {
  const words = useWords();
  return (
    <label>
      {words.level}
      <select
        name="level"
        value={usePreferences().level}
        onChange={({ target }) => prefer({ level: levelOf(target.value) })}
      >
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {words.levels[level]}
          </option>
        ))}
      </select>
    </label>
  );
}
