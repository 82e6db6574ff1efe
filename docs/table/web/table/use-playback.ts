import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { Place } from 'tapete';
import { SPEEDS, usePreferences } from '../preferences';
import { reach, useSession } from '../session';
import type { Source } from '../sources/source';
import { endsMove, revealedInMove, type Step } from '../steps';

/** How long the table rests before it shows each kind of event, in milliseconds. */
const PAUSES: Record<string, number | undefined> = {
  dealt: 70,
  drew: 350,
  moved: 350,
  turnedUp: 300,
  secretSet: 200,
  revealed: 450,
  roundStarted: 200,
  shuffled: 1400,
  trickWon: 1700,
};
const USUAL_PAUSE = 700;
const READING_PAUSE = 1700;
/** Before a shuffle takes away cards that were revealed to end a round, and their scores. */
const SHOWDOWN_PAUSE = 6000;
/** Online, a table that is further behind than this skips to the present. */
const MOST_MOVES_BEHIND = 4;

/** Whether the event takes away cards or dice that have only just been shown. */
function clearsTable({ event: before }: Step, event: NonNullable<Step['event']>): boolean {
  const { cards = [], from } = event as { cards?: unknown[]; from?: Place };
  const isSweep = cards.length > 1 && from?.player === undefined && from?.zone !== 'stock';
  const isRoll = event.type === 'secretSet' && before?.type !== 'secretSet';
  return before !== null && (isRoll || (isSweep && from !== undefined));
}

function pauseBetween(shown: Step, { event }: Step, isShowdown: boolean): number {
  const ownMove = shown.view.legalActions.length > 0;
  if (ownMove || !event) return 0;
  if (isShowdown && event.type === 'shuffled') return SHOWDOWN_PAUSE;
  return clearsTable(shown, event) ? READING_PAUSE : (PAUSES[event.type] ?? USUAL_PAUSE);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Other people do not wait, so online the table hurries when it is behind or out of sight. */
function usePace(queued: readonly Step[], online: boolean): number {
  const chosen = SPEEDS[usePreferences().speed];
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  if (!online) return chosen;
  const moves = queued.filter(({ view }) => endsMove(view)).length;
  return hidden || moves > MOST_MOVES_BEHIND ? 0 : chosen / Math.max(moves, 1) ** 2;
}

/** The index of the step on show. It follows the steps as they arrive, until `seek` moves it. */
export function usePlayback(source: Source) {
  const session = useSession();
  const { steps } = session;
  const [sought, seek] = useState<number>();
  const pace = usePace(steps.slice(session.reached + 1), source.link !== undefined);
  const reached = pace === 0 ? steps.length - 1 : session.reached;
  useLayoutEffect(() => reach(reached), [reached]);

  const [shown, next] = [steps[reached], steps.at(reached + 1)];
  const isShowdown = shown.event?.type !== 'shuffled' && revealedInMove(steps, reached).length > 0;
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(
      () => reach(reached + 1),
      pauseBetween(shown, next, isShowdown) * pace,
    );
    return () => clearTimeout(timer);
  }, [reached, shown, next, isShowdown, pace]);

  useEffect(() => {
    if (shown.revision !== undefined) source.shown?.(shown.revision);
  }, [shown, source]);

  return { index: sought ?? reached, finished: shown.view.result !== null, pace, seek };
}
