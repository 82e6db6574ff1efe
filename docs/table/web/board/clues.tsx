import type { CSSProperties } from 'react';
import { useBoard } from './board';
import { colourNamed } from './colours';
import type { ViewedPile } from './piles';
import { type Clue, cluesAt, cluesOn } from './told';
import { useBoardWords } from './words';

/** In a larger fan, a known card is too far covered to be read. */
const LARGEST_READABLE_FAN = 6;

function Values({ values, denied }: Clue) {
  const { text } = useBoard().scene;
  const { not } = useBoardWords();
  return values.map((value) => {
    const colour = colourNamed(value);
    const label = /^\p{Ll}/u.test(`${value}`) ? text.label(`${value}`) : value;
    return (
      <span
        key={value}
        className={`clue${denied ? ' denied' : ''}${colour ? ' coloured' : ''}`}
        style={{ '--colour': colour } as CSSProperties}
        role="img"
        aria-label={denied ? `${not} ${label}` : `${label}`}
        title={denied ? `${not} ${label}` : `${label}`}
      >
        {colour ? `${label}`.charAt(0) : label}
      </span>
    );
  });
}

const valuesIn = (clues: readonly Clue[]) =>
  clues.map((clue) => <Values key={clue.values.join()} {...clue} />);

/** What has been told of one card. */
export function CardClues({ pile, position }: { pile: ViewedPile; position: number }) {
  const { kit, view } = useBoard();
  const clues = cluesAt(kit, view, pile, position);
  return clues.length > 0 && <span className="clues">{valuesIn(clues)}</span>;
}

/** What has been told of a pile, and any cards that are known to be in a crowded hand. */
export function PileClues({ pile }: { pile: ViewedPile }) {
  const { kit, view, scene } = useBoard();
  const words = useBoardWords();
  const { all, some } = cluesOn(kit, view, pile);
  const isCrowded = pile.kind.name === 'hands' && pile.cards.length > LARGEST_READABLE_FAN;
  const known = isCrowded ? pile.slots.filter((slot) => slot.remembered && slot.card !== null) : [];
  if (all.length + some.length + known.length === 0) return null;
  return (
    <p className="clues">
      {some.length + known.length > 0 && words.has}
      {known.map(({ key, card }) => (
        <span key={key} className="clue">
          {scene.text.card(card).face}
        </span>
      ))}
      {some.map(({ count, clues }) => (
        <span key={JSON.stringify([count, clues])}>
          {count > 1 && `${count}×`}
          {valuesIn(clues.filter(({ denied }) => !denied))}
        </span>
      ))}
      {valuesIn(all)}
    </p>
  );
}
