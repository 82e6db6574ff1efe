// The face of any card: the look's, a standard one, or one made from the card's name.
import type { Card } from 'tapete';
import type { Text } from 'tapete/text';
import type { CardFace, Look } from '../../look';
import type { Kit } from '../games/kit';
import { StandardFace } from '../games/standard-face';
import { colourAt, colourNamed } from './colours';
import { monogram } from './monogram';
import { lengthOf, PrintedFace } from './printed-face';
import { isStandard, isStandardDeck } from './traits';

const LONGEST_CORNER = 3;

export function faceFor(look: Look, deck: readonly Card[], traits: Kit['traits']): Kit['Face'] {
  if (look.Face) return look.Face;
  const cards = [...new Set(deck)];
  const standard = isStandardDeck(cards);
  const kindOf = (card: Card) => Object.values(traits(card))[0];
  const kinds = [...new Set(cards.map(kindOf))];
  const colourOf = (card: Card) =>
    colourNamed(kindOf(card)) ?? colourAt(kinds.indexOf(kindOf(card)), kinds.length);

  function usualFace(card: Card, text: Text): CardFace {
    const { face, name } = text.card(card);
    const [kind, number] = Object.values(traits(card));
    const title = name.charAt(0).toUpperCase() + name.slice(1);
    if (number !== undefined && lengthOf(number) <= LONGEST_CORNER) {
      return { corner: number, title: text.label(`${kind}`) };
    }
    if (lengthOf(face) <= LONGEST_CORNER) {
      return { corner: face, title: name === face ? undefined : title };
    }
    const names = cards.map((other) => text.card(other).name);
    return {
      corner: typeof card === 'number' ? card : undefined,
      symbol: monogram(name, names),
      title,
    };
  }

  return ({ card, text }) => {
    const own = look.face?.(card, text);
    if (!own && standard && isStandard(card)) return <StandardFace card={card} text={text} />;
    const face = own ?? usualFace(card, text);
    return <PrintedFace face={{ ...face, colour: face.colour ?? colourOf(card) }} text={text} />;
  };
}
