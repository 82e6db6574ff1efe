// The face of any card: the look's, a standard one, or one made from the card's name.
import type { CSSProperties } from 'react';
import type { Card } from 'tapete';
import type { Text } from 'tapete/text';
import type { CardFace, Look } from '../../look';
import type { Kit } from '../games/kit';
import { StandardFace } from '../games/standard-face';
import { colourAt, colourNamed } from './colours';
import { isStandard, isStandardDeck, plainTraits } from './traits';

const LONGEST_CORNER = 3;

const lengthOf = (text: string | number): number => [...`${text}`].length;

function PrintedFace(face: CardFace) {
  const { picture, title, corner, symbol = corner, caption, figures, colour } = face;
  const image = picture && <img src={picture} alt="" draggable={false} />;
  if (image && [title, corner, caption, figures].every((part) => part === undefined)) return image;
  const style = {
    '--colour': colour,
    '--letters': Math.max(...(title ?? '').split(/[\s-]/).map(lengthOf), 1),
    '--symbol-letters': lengthOf(symbol ?? ' '),
  };
  return (
    <span className="printed" style={style as CSSProperties}>
      {corner !== undefined && <b className="corner">{corner}</b>}
      <span className="symbol">{image || (symbol !== undefined && <b>{symbol}</b>)}</span>
      {title && <strong>{title}</strong>}
      {caption && <small>{caption}</small>}
      {Object.entries(figures ?? {}).map(([label, value]) => (
        <small key={label} className="printed-figure">
          <span>{label}</span> <b>{value}</b>
        </small>
      ))}
    </span>
  );
}

export function faceFor(look: Look, deck: readonly Card[]): Kit['Face'] {
  if (look.Face) return look.Face;
  const cards = [...new Set(deck)];
  const standard = isStandardDeck(cards);
  const kindOf = (card: Card) => Object.values((look.traits ?? plainTraits)(card))[0];
  const kinds = [...new Set(cards.map(kindOf))];
  const colourOf = (card: Card) =>
    colourNamed(kindOf(card)) ?? colourAt(kinds.indexOf(kindOf(card)), kinds.length);

  function usualFace(card: Card, text: Text): CardFace {
    const { face, name } = text.card(card);
    const { kind, number } = plainTraits(card);
    const title = name.charAt(0).toUpperCase() + name.slice(1);
    if (number !== undefined && lengthOf(number) <= LONGEST_CORNER) {
      return { corner: number, title: text.label(`${kind}`) };
    }
    if (lengthOf(face) > LONGEST_CORNER)
      return { corner: [...title].slice(0, 2).join(''), symbol: [...title][0], title };
    return { corner: face, title: name === face ? undefined : title };
  }

  return ({ card, text }) => {
    const own = look.face?.(card, text);
    if (!own && standard && isStandard(card)) return <StandardFace card={card} text={text} />;
    const face = own ?? usualFace(card, text);
    return <PrintedFace {...face} colour={face.colour ?? colourOf(card)} />;
  };
}
