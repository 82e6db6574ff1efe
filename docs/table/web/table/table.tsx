import { useRef } from 'react';
import type { Kit, LabelledText } from '../games/kit';
import { Notice } from '../parts/notice';
import { Rules } from '../parts/rules';
import { TableLink } from '../parts/table-link';
import { useWords } from '../preferences';
import { useSession } from '../session';
import type { Source } from '../sources/source';
import { Clock } from './clock';
import { Flights } from './flights';
import { Log } from './log';
import { noteOn, standingNote } from './notes';
import { Rematch } from './rematch';
import { Replay } from './replay';
import { Opponents, Plate } from './seats';
import { Undo } from './undo';
import { useKeyboard } from './use-keyboard';
import { usePlayback } from './use-playback';
import { useScene } from './use-scene';

export function Table({ kit, text, source }: { kit: Kit; text: LabelledText; source: Source }) {
  const { steps, countdown, status, undoable } = useSession();
  const words = useWords();
  const { index, finished, pace, seek } = usePlayback(steps, source);
  const { scene, askHint, objection, refusal } = useScene(kit, text, index);
  const { view, myTurn, hint } = scene;
  const { event } = steps[index];
  const felt = useRef<HTMLDivElement>(null);
  useKeyboard(felt, myTurn ? view : null);

  const told = steps.slice(0, index + 1);
  const note = standingNote(told);
  const announced = myTurn || view.result !== null;
  const narrated = event && event.type !== 'dealt' && (finished || view.activePlayers.length === 0);
  const counting = status === 'online' && index === steps.length - 1;

  return (
    <>
      <main className={`table ${view.game}`} data-moves={view.moves}>
        <Flights index={index} event={event} pace={pace}>
          <div className={myTurn ? 'felt my-turn' : 'felt'} ref={felt}>
            <Opponents kit={kit} scene={scene} />
            <div className="centre">
              <kit.Centre {...scene} />
            </div>
            <div className="prompt">
              <Notice
                message={refusal ?? (hint && `${words.hint}: ${text.action(hint)}`)}
                refusal={Boolean(refusal)}
                occasion={objection}
              />
              <p role="status">{announced && text.status(view)}</p>
              {/* The log reads these out. */}
              {!announced && <p>{narrated ? text.event(event) : text.status(view)}</p>}
              {note && <p className="note">{noteOn(note, text, words)}</p>}
              {counting && countdown && <Clock countdown={countdown} />}
            </div>
            {view.viewer !== 'spectator' && (
              <>
                <Plate kit={kit} scene={scene} player={view.viewer} />
                <kit.Controls {...scene} player={view.viewer} />
              </>
            )}
            <div className="aids">
              {myTurn && (
                <button type="button" onClick={askHint}>
                  {words.hint}
                </button>
              )}
              <Rules kit={kit} text={text} options={view.options} />
              {source.undo && undoable && status !== 'closed' && <Undo undo={source.undo} />}
            </div>
          </div>
        </Flights>
        <aside>
          <kit.ScoreSheet {...scene} />
          <Log steps={told} text={text} />
          {source.link && <TableLink link={source.link} />}
        </aside>
      </main>
      {finished && (
        <footer>
          <Replay steps={steps} index={index} seek={seek} />
          <Rematch text={text} source={source} />
        </footer>
      )}
    </>
  );
}
