import { Fragment, type ReactNode, useRef } from 'react';
import type { Text } from 'tapete/text';
import { Board } from '../board/board';
import type { Kit } from '../games/kit';
import { Rules } from '../parts/rules';
import { TableLink } from '../parts/table-link';
import { useWords } from '../preferences';
import { useSession } from '../session';
import type { Source } from '../sources/source';
import { Flights } from './flights';
import { Log } from './log';
import { Prompt } from './prompt';
import { Rematch } from './rematch';
import { Replay } from './replay';
import { Opponents, Plate } from './seats';
import { Undo } from './undo';
import { useKeyboard } from './use-keyboard';
import { usePlayback } from './use-playback';
import { useScene } from './use-scene';

/** The viewer's side of the table, which a phone keeps in view while the rest scrolls. */
function Pinned({ children }: { children: ReactNode }) {
  return <div className="pinned">{children}</div>;
}

export function Table({ kit, text, source }: { kit: Kit; text: Text; source: Source }) {
  const { steps, status, undoable } = useSession();
  const words = useWords();
  const { index, finished, pace, seek } = usePlayback(source);
  const { scene, askHint, notice } = useScene(kit, text, index);
  const { view, myTurn } = scene;
  const { event } = steps[index];
  const felt = useRef<HTMLDivElement>(null);
  useKeyboard(felt, myTurn ? view : null);
  // A look with controls of its own lays them out itself.
  const NearSide = kit.look.Controls ? Fragment : Pinned;

  return (
    <>
      <main className="table" data-game={view.game} data-moves={view.moves}>
        <Board kit={kit} scene={scene}>
          <Flights index={index} event={event} pace={pace}>
            <div className={myTurn ? 'felt my-turn' : 'felt'} ref={felt}>
              <Opponents />
              <div className="centre">
                <kit.Centre {...scene} />
              </div>
              <NearSide>
                <Prompt scene={scene} index={index} replaying={finished} notice={notice} />
                {view.viewer !== 'spectator' && (
                  <>
                    <Plate player={view.viewer} />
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
              </NearSide>
            </div>
          </Flights>
          <aside>
            <kit.ScoreSheet {...scene} />
            <Log steps={steps.slice(0, index + 1)} text={text} />
            {source.link && <TableLink link={source.link} />}
          </aside>
        </Board>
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
