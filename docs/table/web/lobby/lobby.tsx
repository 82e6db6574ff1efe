import { type FormEvent, useState } from 'react';
import { bySeat } from 'tapete';
import { KITS } from '../games/kits';
import { seatNames } from '../names';
import { choiceLabel } from '../parts/option-list';
import { Rules } from '../parts/rules';
import { usePreferences, useWords } from '../preferences';
import { sit, useSession } from '../session';
import { HUMAN, playLocal } from '../sources/local';
import { FailureNotice } from './failure-notice';
import { GamePicker } from './game-picker';
import { KeptList } from './kept-list';
import { LevelField } from './level-field';
import { NameField, usePlayerName } from './name-field';
import { Online } from './online';
import { OptionField } from './option-field';
import { type Chosen, settle } from './options';

export function Lobby() {
  const { opening } = useSession();
  const { language, level } = usePreferences();
  const words = useWords();
  const name = usePlayerName();
  const [kit, setKit] = useState(KITS[0]);
  const [chosen, setChosen] = useState<Chosen>({});
  const { defaults, options, seats, error } = settle(kit, chosen);
  const people = bySeat(seats, (seat) => (seat === HUMAN ? name : null));
  const text = kit.text(language, { names: seatNames(people, words.guest) });

  function choicesFor(option: string) {
    const values = option === 'firstPlayer' ? [...people.keys()] : kit.choices[option];
    return values?.map((value) => ({ value, label: choiceLabel(text, option, value) }));
  }

  function play(event: FormEvent): void {
    event.preventDefault();
    if (!error && !opening) void sit(playLocal(kit.game, options, { name, level }), 'local');
  }

  return (
    <main className="lobby" aria-busy={opening}>
      <FailureNotice asker="kept" />
      <KeptList />
      <GamePicker
        picked={kit}
        onPick={(picked) => {
          setKit(picked);
          setChosen({});
        }}
      />
      <section className="panel">
        <form id="local" className="fields" onSubmit={play} noValidate>
          <NameField />
          <LevelField />
          {Object.entries(defaults).map(([option, fallback]) => (
            <OptionField
              key={`${kit.game.id} ${option}`}
              name={option}
              labels={text.labels}
              value={options[option]}
              fallback={fallback}
              choices={choicesFor(option)}
              onChange={(value) => setChosen({ ...chosen, [option]: value })}
            />
          ))}
        </form>
        <p className="notice refusal" role="alert">
          {error && text.error(error)}
        </p>
        <FailureNotice asker="local" />
        <div className="buttons">
          <button
            type="submit"
            form="local"
            className="primary"
            disabled={opening || Boolean(error)}
          >
            {words.playBots}
          </button>
          <Rules kit={kit} text={text} />
        </div>
      </section>
      <Online create={error ? undefined : { game: kit.game.id, options, level }} />
    </main>
  );
}
