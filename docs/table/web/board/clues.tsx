import type { CSSProperties } from 'react';
import { useBoard } from './board';
import { colourNamed } from './colours';
import type { ViewedPile } from './piles';
import { type Clue, cluesAt, cluesOn, type Value } from './told';
import { useBoardWords } from './words';

/** In a larger fan, a known card is too far covered to be read. */
const LARGEST_READABLE_FAN = 6;

/** On a card there is room only for a colour's initial, and a sign for "not". */
function Chips({ clue: { values, denied }, brief }: { clue: Clue; brief?: boolean }) {
  const { text } = useBoard().scene;
  const words = useBoardWords();
  const full = (value: Value) =>
    /^\p{Ll}/u.test(`${value}`) ? text.label(`${value}`) : `${value}`;
  const short = (value: Value) =>
    brief && colourNamed(value) ? full(value).charAt(0) : full(value);
  if (denied) {
    const label = `${words.no} ${values.map(full).join(', ')}`;
    return (
      <span className="clue denied" role="img" aria-label={label} title={label}>
        {brief ? '≠' : `${words.no} `}
        {values
          .map(short)
          .join(brief && values.every((value) => short(value).length === 1) ? '' : ' ')}
      </span>
    );
  }
  return values.map((value) => (
    <span
      key={value}
      className={colourNamed(value) ? 'clue coloured' : 'clue'}
      style={{ '--colour': colourNamed(value) } as CSSProperties}
      role="img"
      aria-label={full(value)}
      title={full(value)}
    >
      {short(value)}
    </span>
  ));
}

const chipsOf = (clues: readonly Clue[], brief?: boolean) =>
  clues.map((clue) => <Chips key={clue.values.join()} clue={clue} brief={brief} />);

/** What has been told of one card. */
export function CardClues({ pile, position }: { pile: ViewedPile; position: number }) {
  const { kit, view } = useBoard();
  const clues = cluesAt(kit, view, pile, position);
  return clues.length > 0 && <span className="clues">{chipsOf(clues, true)}</span>;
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
          {chipsOf(clues.filter(({ denied }) => !denied))}
        </span>
      ))}
      {chipsOf(all)}
    </p>
  );
}
