import { MAX_NAME_LENGTH } from '../../server/protocol';
import { prefer, usePreferences, useWords } from '../preferences';
import { WORDS } from '../words';

export function playerName({ name, language } = usePreferences.getState()): string {
  return name.trim() || WORDS[language].guest;
}

export const usePlayerName = (): string => usePreferences(playerName);

export function NameField() {
  const words = useWords();
  return (
    <label>
      {words.yourName}
      <input
        name="name"
        value={usePreferences().name}
        placeholder={words.guest}
        maxLength={MAX_NAME_LENGTH}
        onChange={({ target }) => prefer({ name: target.value })}
      />
    </label>
  );
}
