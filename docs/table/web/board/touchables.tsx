// The cards, piles and seats that take part in a move.
import type { ReactNode } from 'react';
import { useSession } from '../session';
import { revealedInMove } from '../steps';
import { Card } from '../table/cards';
import { Choice } from '../table/move';
import { useBoard } from './board';
import { isOwnHand, type Slot, type ViewedPile } from './piles';
import { FigureContext } from './printed-face';
import { figureKey } from './targets';
import { useBoardWords } from './words';

export function CardInPile({ pile, slot }: { pile: ViewedPile; slot: Slot }) {
  const { kit, view, scene, move } = useBoard();
  const words = useBoardWords();
  const { text } = scene;
  const { key, card, position } = slot;
  // Any card that shows in another hand is remembered, and a large card is there to be read.
  const isKnown =
    slot.remembered && card !== null && pile.kind.name !== 'hands' && !pile.kind.large;
  const remembered = useSession(({ steps }) => {
    if (!isKnown) return false;
    const index = steps.findLastIndex((step) => step.view === view);
    return !revealedInMove(steps, index).includes(card);
  });
  const firstTouches = move.drafter?.start.touches.map((touch) => touch.key) ?? [];
  const hasButtons = firstTouches.some((first) => first.startsWith(figureKey(slot, '')));
  const drawn = <Card {...{ card, text, position, remembered, hasButtons }} Face={kit.Face} />;

  function drawFigure(name: string, figure: ReactNode): ReactNode {
    const target = figureKey(slot, name);
    if (!firstTouches.includes(target)) return figure;
    return (
      <Choice
        look="figure"
        picked={move.isPicked(target)}
        hinted={move.isHinted(target)}
        onClick={() => move.touch(target)}
      >
        {figure}
      </Choice>
    );
  }

  if (hasButtons) return <FigureContext value={drawFigure}>{drawn}</FigureContext>;
  const [open, picked] = [move.isOpen(key), move.isPicked(key)];
  const inPlay = firstTouches.includes(key);
  const isPatience = view.options.players === 1 && card !== null && pile.kind.turnable;
  // Other cards are only looked at, and would be so many more stops for the keyboard.
  if (!(open || picked || inPlay || isPatience || isOwnHand(pile, view))) return drawn;
  const { name } = text.card(card);
  const where = card === null ? ` ${position + 1}, ${text.pile(pile.place)}` : '';
  return (
    <Choice
      look="held"
      label={(remembered ? words.remembered(name) : name) + where}
      allowed={open || picked}
      picked={picked}
      hinted={move.isHinted(key)}
      onClick={() => move.touchCard(key, card)}
    >
      {drawn}
    </Choice>
  );
}

/** Covers a pile or a seat while touching it would do something. */
export function Area({ target, label }: { target: string; label: string }) {
  const { move } = useBoard();
  const picked = move.isPicked(target);
  return (
    (picked || move.isOpen(target)) && (
      <Choice
        look="area"
        label={label}
        picked={picked}
        hinted={move.isHinted(target)}
        onClick={() => move.touch(target)}
      />
    )
  );
}
