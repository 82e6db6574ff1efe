import { type FormEvent, useMemo, useState } from 'react';
import { bySeat } from 'tapete';
import { KITS } from '../games/kits';
import { seatNames } from '../names';
import { Rules } from '../parts/rules';
import { usePreferences, useWords } from '../preferences';
import { sit, useSession } from '../session';
import { HUMAN, playLocal } from '../sources/local';
import { useLobbyExtra } from './extra';
import { FailureNotice } from './failure-notice';
import { GamePicker } from './game-picker';
import { KeptList } from './kept-list';
import { LevelField } from './level-field';
import { NameField, usePlayerName } from './name-field';
import { Online } from './online';
import { settle, type Values } from './options';
import { OptionFields, OptionsRefusal } from './options-form';

export function Lobby() {
  const { opening } = useSession();
  const { language, level } = usePreferences();
  const words = useWords();
  const name = usePlayerName();
  const { Extra } = useLobbyExtra();
  const [kit, setKit] = useState(KITS[0]);
  const [chosen, setChosen] = useState<Values>({});
  const form = useMemo(() => settle(kit.game, chosen), [kit, chosen]);
  const { options, seats, error } = form;
  const alone = options.players === 1 && !error;
  const people = bySeat(seats, (seat) => (seat === HUMAN ? name : null));
  const text = kit.text(language, { names: seatNames(people, words.guest) });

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
          {!alone && <LevelField />}
          <OptionFields
            kit={kit}
            text={text}
            form={form}
            onChange={(option, value) => setChosen({ ...chosen, [option]: value })}
          />
        </form>
        <OptionsRefusal text={text} form={form} />
        <FailureNotice asker="local" />
        <div className="buttons">
          <button
            type="submit"
            form="local"
            className="primary"
            disabled={opening || Boolean(error)}
          >
            {alone ? words.playAlone : words.playBots}
          </button>
          <Rules kit={kit} text={text} />
          {Extra && (
            <Extra game={kit.game} options={options} disabled={opening || Boolean(error)} />
          )}
        </div>
      </section>
      <Online create={error ? undefined : { game: kit.game.id, options, level }} />
    </main>
  );
}
