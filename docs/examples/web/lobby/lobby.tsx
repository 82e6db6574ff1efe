import { type FormEvent, useState } from 'react';
import { RuleError } from 'tapete';
import { MAX_NAME_LENGTH } from '../../server/protocol';
import { KITS } from '../games/kits';
import { prefer, usePreferences, useWords } from '../preferences';
import { sit, useSession } from '../session';
import { playLocal } from '../sources/local';
import { GamePicker } from './game-picker';
import { Online } from './online';
import { OptionField } from './option-field';
import { type Chosen, settle } from './options';

const MOST_SEATS_LISTED = 10;

export function Lobby({ busy }: { busy: boolean }) {
  const preferences = usePreferences();
  const words = useWords();
  const { failure } = useSession();
  const [kit, setKit] = useState(KITS[0]);
  const [chosen, setChosen] = useState<Chosen>({});
  const name = preferences.name.trim() || words.guest;
  const text = kit.text(preferences.language, []);
  const { defaults, options, error } = settle(kit, chosen);

  function choicesFor(option: string) {
    if (option === 'firstPlayer') {
      const seats = Math.max(options.players, Number(chosen.firstPlayer ?? 0) + 1);
      const length = Math.min(seats, MOST_SEATS_LISTED);
      return Array.from({ length }, (_, value) => ({ value, label: text.player(value) }));
    }
    return kit.choices[option]?.map((value) => ({
      value,
      label: text.labels[value] ?? `${value}. ${text.labels[option + value]}`,
    }));
  }

  function play(event: FormEvent): void {
    event.preventDefault();
    if (!error && !busy) void sit(playLocal(kit.game, options, name));
  }

  return (
    <main className="lobby" aria-busy={busy}>
      {failure && (
        <p className="banner" role="alert">
          {words.notOpened} {failure instanceof RuleError ? text.error(failure) : failure.message}
        </p>
      )}
      <GamePicker
        picked={kit}
        onPick={(picked) => {
          setKit(picked);
          setChosen({});
        }}
      />
      <form className="panel" onSubmit={play} noValidate>
        <div className="fields">
          <label>
            {words.yourName}
            <input
              name="name"
              value={preferences.name}
              placeholder={words.guest}
              maxLength={MAX_NAME_LENGTH}
              onChange={({ target }) => prefer({ name: target.value })}
            />
          </label>
          {Object.entries(defaults).map(([option, fallback]) => (
            <OptionField
              key={`${kit.game.id} ${option}`}
              name={option}
              labels={text.labels}
              value={chosen[option]}
              fallback={fallback}
              choices={choicesFor(option)}
              onChange={(value) => setChosen({ ...chosen, [option]: value })}
            />
          ))}
        </div>
        <p className="notice refusal" role="alert">
          {error && text.error(error)}
        </p>
        <button type="submit" className="primary" disabled={busy || Boolean(error)}>
          {words.playBots}
        </button>
      </form>
      <Online name={name} busy={busy} create={error ? undefined : { game: kit.game.id, options }} />
    </main>
  );
}
