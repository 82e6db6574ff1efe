import type { CSSProperties, ReactNode } from 'react';
import type { Text, TrumpsExtras } from 'tapete/text';
import { trumps } from './trumps-deck';

interface Props {
  card: number;
  text: Text & TrumpsExtras;
}

export const ARROWS = { more: '▲', less: '▼' };

const { cards, categories } = trumps.deck;
const VALUES = Object.fromEntries(cards.map(({ number, values }) => [number, values]));
const CATEGORIES = Object.fromEntries(categories.map((category) => [category.id, category]));

/** The deck has no pictures, so each card gets a landscape made from its number. */
function ridge(card: number, base: number, peaks: number): string {
  const points = Array.from({ length: peaks + 1 }, (_, peak) => {
    const height = Math.abs(Math.sin(card * 7.3 + peak * peak * 1.7 + base));
    return `${(peak * 100) / peaks},${base - 16 * height}`;
  });
  return `0,50 ${points.join(' ')} 100,50`;
}

export function TrumpsFace({ card, text, children }: Props & { children?: ReactNode }) {
  return (
    <span className="region" style={{ '--hue': (card * 47) % 360 } as CSSProperties}>
      <span className="landscape">
        <svg viewBox="0 0 100 50" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          <circle cx={35 + ((card * 13) % 30)} cy="23" r="8" fill="#fff4cf" />
          <polygon points={ridge(card, 40, 7)} opacity="0.45" />
          <polygon points={ridge(card, 51, 5)} />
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
  const { better, format } = CATEGORIES[category];
  const figure = VALUES[card][category];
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
