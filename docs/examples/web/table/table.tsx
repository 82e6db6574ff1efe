import { useRef } from 'react';
import type { Kit, LabelledText } from '../games/kit';
import { SPEEDS, usePreferences, useWords } from '../preferences';
import { sit, useSession } from '../session';
import type { Source } from '../sources/source';
import { Clock } from './clock';
import { Flights } from './flights';
import { Log } from './log';
import { Replay } from './replay';
import { Opponents, Plate } from './seats';
import { useKeyboard } from './use-keyboard';
import { usePlayback } from './use-playback';
import { useScene } from './use-scene';

export function Table({ kit, text, source }: { kit: Kit; text: LabelledText; source: Source }) {
  const { steps, seats } = useSession();
  const pace = SPEEDS[usePreferences().speed];
  const words = useWords();
  const { index, finished, seek } = usePlayback(steps, pace);
  const { scene, askHint, refusal } = useScene(kit, text, index);
  const { view, myTurn, hint } = scene;
  const { event } = steps[index];
  const { again } = source;
  const felt = useRef<HTMLDivElement>(null);
  useKeyboard(felt, myTurn ? view : null);

  const announced = myTurn || view.result !== null;
  const narrated = event && event.type !== 'dealt' && (finished || view.activePlayers.length === 0);

  return (
    <main className={`table ${view.game}`} data-moves={view.moves}>
      <Flights index={index} event={event} pace={pace}>
        <div className={myTurn ? 'felt my-turn' : 'felt'} ref={felt}>
          <Opponents kit={kit} scene={scene} />
          <div className="centre">
            <kit.Centre {...scene} />
          </div>
          <div className="prompt">
            <p role="status">{announced && text.status(view)}</p>
            {/* The log reads these out. */}
            {!announced && <p>{narrated ? text.event(event) : text.status(view)}</p>}
            <p role="alert" className={refusal ? 'notice refusal' : 'notice'}>
              {refusal ? text.error(refusal) : hint && `${words.hint}: ${text.action(hint)}`}
            </p>
          </div>
          {view.viewer !== 'spectator' && (
            <>
              <Plate kit={kit} scene={scene} player={view.viewer} />
              <kit.Controls {...scene} player={view.viewer} />
            </>
          )}
          <div className="aids">
            {seats.deadline !== null && <Clock deadline={seats.deadline} />}
            {myTurn && (
              <button type="button" onClick={askHint}>
                {words.hint}
              </button>
            )}
            {finished && again && (
              <button type="button" className="primary" onClick={() => sit(again)}>
                {words.playAgain}
              </button>
            )}
          </div>
          {finished && <Replay steps={steps} index={index} seek={seek} />}
        </div>
      </Flights>
      <aside>
        <kit.ScoreSheet {...scene} />
        <Log steps={steps.slice(0, index + 1)} text={text} />
        {source.table && (
          <p>
            {words.tableCode}: <code>{source.table}</code>
          </p>
        )}
      </aside>
    </main>
  );
}
