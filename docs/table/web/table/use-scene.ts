import { useMemo } from 'react';
import type { BaseAction } from 'tapete';
import type { Text } from 'tapete/text';
import type { Scene } from '../../look';
import { think } from '../bots/think';
import type { Kit } from '../games/kit';
import { useWords } from '../preferences';
import { dismissRefusal, send, useSession } from '../session';
import type { Words } from '../words';
import { useDraft } from './use-draft';

/** Why a choice is refused. It is worded when it is shown, so that it follows the language. */
type Objection = (text: Text, words: Words) => string;

/** What can be seen and done at one step. */
export function useScene({ game }: Kit, text: Text, index: number) {
  const { steps, sending, status, refusal } = useSession();
  const words = useWords();
  const { view } = steps[index];
  // `null` is the advice to let an optional action go by.
  const [advice, setAdvice] = useDraft<BaseAction | null | undefined>(view);
  const [objection, setObjection] = useDraft<Objection | undefined>(view);
  const live = index === steps.length - 1 && !sending && status !== 'closed';
  const myTurn = live && view.legalActions.length > 0;
  // In mid-action nobody is to move, and in a replay the game is over: no reason would be true.
  const answers = !sending && view.activePlayers.length > 0 && !steps.at(-1)?.view.result;
  const past = useMemo(
    () => steps.slice(0, index + 1).flatMap(({ event }) => event ?? []),
    [steps, index],
  );

  const scene: Scene = {
    view,
    text,
    past,
    upcoming: steps.at(index + 1)?.event ?? null,
    hint: advice ?? null,
    myTurn,
    allows: (action) => myTurn && game.checkAction(view, action).ok,
    attempt(action) {
      if (!answers) return;
      const check = game.checkAction(view, action);
      setObjection(check.ok ? undefined : (text) => text.error(check.error));
      if (check.ok && myTurn) send(action);
    },
    object: setObjection,
  };

  async function askHint(): Promise<void> {
    try {
      const awaited = view.activePlayers.some((player) => player === view.viewer);
      const best = awaited
        ? (await think('analyse', view))[0].action
        : await think('consider', view);
      setObjection(undefined);
      setAdvice(best ?? null);
    } catch {
      setObjection((_, { failures }) => failures['bot-failed']);
    }
  }

  function dismiss(): void {
    setObjection(undefined);
    setAdvice(undefined);
    dismissRefusal();
  }

  const fromHost =
    refusal && (refusal.code === 'crashed' ? words.failures.crashed : text.error(refusal));
  const refused = objection?.(text, words) ?? fromHost;
  const hinted = advice === undefined ? null : advice ? text.action(advice) : words.letItGo;
  const message = refused ?? (hinted && `${words.hint}: ${hinted}`);
  const notice = { message, refusal: Boolean(refused), occasion: objection, onDismiss: dismiss };
  return { scene, askHint, notice };
}
