// The viewer's move in the making, and what each touch or button does to it.
import { useMemo, useState } from 'react';
import { type BaseAction, type Card, isEqual } from 'tapete';
import type { Scene } from '../../look';
import { itemOf } from './description';
import { type Draft, Drafter, NO_DRAFT, type Question, type Step } from './draft';
import type { PartialAction, Table } from './targets';
import { whyNot } from './why-not';

export interface MoveInMaking {
  readonly draft: Draft;
  /** Absent unless the viewer can act. */
  readonly drafter?: Drafter;
  isOpen(key: string): boolean;
  isPicked(key: string): boolean;
  /** Whether it is on the way to the move that the hint suggests. */
  isHinted(step: Step): boolean;
  /** Takes the step, and makes the move if that settles it. */
  take(step: Step): void;
  /** Picks something, or puts it back. Gives false if it can do neither. */
  touch(key: string): boolean;
  /** `touch`, which says why if the card is grey. */
  touchCard(key: string, card: Card | null): void;
  /** The action as it would be with this answer. */
  answer(question: Question, value: unknown): PartialAction;
  send(action: PartialAction): void;
  back(): void;
}

function leadsTo(action: PartialAction, whole: BaseAction): boolean {
  return Object.entries(action).every(([field, value]) => {
    const wanted = (whole as unknown as PartialAction)[field];
    if (!Array.isArray(value) || !Array.isArray(wanted)) return isEqual(value, wanted);
    return value.every((item) => wanted.some((other) => isEqual(item, other)));
  });
}

/** Where a card can be used in more than one way, a slip of the finger must not choose for you. */
function cardsNeedConfirming({ kit, view }: Table): boolean {
  const uses = Object.values(kit.description.actions)
    .filter(({ phases }) => phases.includes(view.phase))
    .map(({ fields }) =>
      Object.values(fields).filter((value) => ['card', 'position'].includes(itemOf(value).kind)),
    )
    .filter((values) => values.length > 0);
  return !kit.look.oneTouch && (uses.length > 1 || uses.flat().some(({ kind }) => kind === 'list'));
}

export function useMove(table: Table, scene: Scene): MoveInMaking {
  const { view, myTurn, hint } = scene;
  const drafter = useMemo(() => (myTurn ? new Drafter(table) : undefined), [table, myTurn]);
  // Picks outlast other players' moves, so long as those leave the viewer the same choices.
  const [kept, keep] = useState<{ choices: unknown; steps: readonly Step[] }>();
  const steps = kept && isEqual(kept.choices, view.legalActions) ? kept.steps : undefined;
  const draft = useMemo(() => drafter?.follow(steps ?? []) ?? NO_DRAFT, [drafter, steps]);

  function setSteps(next: readonly Step[]): void {
    keep({ choices: view.legalActions, steps: next });
    scene.object();
  }

  function send(action: PartialAction): void {
    keep(undefined);
    scene.attempt({ ...action, player: view.viewer as number });
  }

  function isSettled(before: Draft, step: Step, { ways }: Draft): boolean {
    const [{ action, complete, next }] = ways;
    if (ways.length > 1 || !complete) return false;
    const touch = before.touches.find(({ key }) => key === step);
    if (touch?.kind === 'pile' && touch.field === undefined) return true;
    if (next.length > 0) return false;
    if (touch?.kind !== 'card') return true;
    if (touch.field !== undefined && Array.isArray(action[touch.field])) return false;
    return before.steps.length > 0 || !cardsNeedConfirming(table);
  }

  function takeFrom(before: Draft, step: Step): boolean {
    const after = drafter?.after(before, step);
    if (!after) return false;
    if (isSettled(before, step, after)) send(after.ways[0].action);
    else setSteps(after.steps);
    return true;
  }

  // One pick is quickly made again, but several are not thrown away for a stray touch.
  const afresh = drafter && draft.steps.length === 1 ? drafter.start : draft;

  function touch(key: string): boolean {
    const at = draft.steps.indexOf(key);
    if (at >= 0) {
      // A button's step has the card in it, and so goes with it.
      setSteps(
        draft.steps.filter((step, index) => index < at || (index > at && typeof step === 'string')),
      );
      return true;
    }
    return takeFrom(draft, key) || takeFrom(afresh, key);
  }

  function touchCard(key: string, card: Card | null): void {
    // In mid-action nobody is to move, and no reason would be true.
    if (!touch(key) && view.activePlayers.length > 0) scene.object(whyNot(table, afresh, card));
  }

  return {
    draft,
    drafter,
    isOpen: (key) => draft.touches.some((touch) => touch.key === key),
    isPicked: (key) => draft.steps.includes(key),
    isHinted(step) {
      if (hint === null) return false;
      if (typeof step !== 'string') return leadsTo(step, hint);
      return draft.touches.some(({ key, action }) => key === step && leadsTo(action, hint));
    },
    take: (step) => void takeFrom(draft, step),
    touch,
    touchCard,
    answer: ({ action, field }, value) => drafter?.answer(action, field, value) ?? action,
    send,
    back: () => setSteps(draft.steps.slice(0, -1)),
  };
}
