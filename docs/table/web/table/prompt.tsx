import type { Scene } from '../../look';
import { Notice, type NoticeProps } from '../parts/notice';
import { useWords } from '../preferences';
import { useSession } from '../session';
import { Clock } from './clock';
import { noteOn, standingNote } from './notes';

interface Props {
  scene: Scene;
  /** Of the step on show. */
  index: number;
  replaying: boolean;
  notice: NoticeProps;
}

/** The lines between the table and the hand: whose turn it is, and what else there is to know. */
export function Prompt({ scene: { view, text, myTurn }, index, replaying, notice }: Props) {
  const { steps, occupants, countdown, status, sending } = useSession();
  const words = useWords();
  const { event } = steps[index];
  const note = standingNote(steps.slice(0, index + 1));
  const gone = occupants.flatMap((at, seat) => (at?.presence === 'left' ? text.player(seat) : []));
  const announced = myTurn || view.result !== null;
  const narrated =
    event && event.type !== 'dealt' && (replaying || view.activePlayers.length === 0);
  const counting = status === 'online' && index === steps.length - 1;

  return (
    <div className="prompt">
      <Notice {...notice} />
      <p className="line" role="status">
        {announced && text.status(view)}
      </p>
      {/* The log reads these out. */}
      {!announced && <p className="line">{narrated ? text.event(event) : text.status(view)}</p>}
      {note && <p className="note">{noteOn(note, text, words)}</p>}
      <p className="presence" aria-live="polite">
        {[
          ...(view.viewer === 'spectator' ? [words.watching] : []),
          ...gone.map(replaying ? words.hasLeft : words.hasGivenUp),
        ].join(' ') || null}
      </p>
      {sending && status === 'online' && <p className="sending">{words.sending}</p>}
      {counting && countdown && <Clock countdown={countdown} />}
    </div>
  );
}
