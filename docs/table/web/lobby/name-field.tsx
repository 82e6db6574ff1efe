import { MAX_NAME_LENGTH } from '../../server/protocol';
import { prefer, usePreferences, useWords } from '../preferences';

export function usePlayerName(): string {
  const { guest } = useWords();
  return usePreferences().name.trim() || guest;
}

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
