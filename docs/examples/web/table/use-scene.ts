import type { BaseAction, PlainError } from 'tapete';
import { think } from '../bots/think';
import type { Kit, LabelledText, Scene } from '../games/kit';
import { send, useSession } from '../session';
import { useDraft } from './use-draft';

/** What can be seen and done at one step. */
export function useScene({ game }: Kit, text: LabelledText, index: number) {
  const { steps, sending, status, refusal } = useSession();
  const { view } = steps[index];
  const [hint = null, setHint] = useDraft<BaseAction>(view);
  const [objection, setObjection] = useDraft<PlainError | undefined>(view);
  const live = index === steps.length - 1 && !sending && status !== 'closed';
  const myTurn = live && view.legalActions.length > 0;

  const scene: Scene = {
    view,
    text,
    upcoming: steps.at(index + 1)?.event ?? null,
    hint,
    myTurn,
    allows: (action) => myTurn && game.checkAction(view, action).ok,
    attempt(action) {
      // In mid-action nobody is to move, so there is no reason to give.
      if (sending || view.activePlayers.length === 0) return;
      const check = game.checkAction(view, action);
      setObjection(check.ok ? undefined : check.error);
      if (check.ok && myTurn) send(action);
    },
  };

  async function askHint(): Promise<void> {
    const [best] = await think('analyse', view);
    setObjection(undefined);
    setHint(best.action);
  }

  return { scene, askHint, refusal: objection ?? refusal };
}
