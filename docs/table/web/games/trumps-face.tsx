import type { CSSProperties, ReactNode } from 'react';
import type { Text, TrumpsExtras } from 'tapete/text';
import type { TrumpsDeck } from 'tapete/trumps';

/** The components learn the deck from the text, which they are all given. */
export type DeckExtras = TrumpsExtras & { readonly deck: TrumpsDeck };

interface Props {
  card: number;
  text: Text & DeckExtras;
}

export const ARROWS = { more: '▲', less: '▼' };

const cardIn = ({ cards }: TrumpsDeck, card: number) => cards.find(({ number }) => number === card);

/** A card with no picture gets a landscape made from its number. */
function ridge(card: number, base: number, peaks: number): string {
  const points = Array.from({ length: peaks + 1 }, (_, peak) => {
    const height = Math.abs(Math.sin(card * 7.3 + peak * peak * 1.7 + base));
    return `${(peak * 100) / peaks},${base - 16 * height}`;
  });
  return `0,50 ${points.join(' ')} 100,50`;
}

export function TrumpsFace({ card, text, children }: Props & { children?: ReactNode }) {
  const { picture } = cardIn(text.deck, card) as { picture?: unknown };
  return (
    <span className="region" style={{ '--hue': (card * 47) % 360 } as CSSProperties}>
      <span className="landscape">
        <svg viewBox="0 0 100 50" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          <circle cx={35 + ((card * 13) % 30)} cy="23" r="8" fill="#fff4cf" />
          <polygon points={ridge(card, 40, 7)} opacity="0.45" />
          <polygon points={ridge(card, 51, 5)} />
          {typeof picture === 'string' && (
            <image href={picture} width="100" height="50" preserveAspectRatio="xMidYMid slice" />
          )}
        </svg>
        <b>{card}</b>
      </span>
      <strong>{text.cardName(card)}</strong>
      {children}
    </span>
  );
}

export function Figure({ card, text, category }: Props & { category: string }) {
  const { label, unit } = text.category(category);
  const { better, format } = text.deck.categories.find(({ id }) => id === category) ?? {};
  const figure = cardIn(text.deck, card)?.values[category] ?? null;
  // There is more room for a unit beside the label, but a format may write one of its own.
  const plain = figure !== null && !format;
  return (
    <>
      <span>
        {better && `${ARROWS[better]} `}
        {plain && unit ? `${label} (${unit})` : label}
      </span>{' '}
      <b>{plain ? text.number(figure) : text.value(card, category)}</b>
    </>
  );
}
