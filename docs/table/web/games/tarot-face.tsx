import type { Text } from 'tapete/text';
import type { Whist22Card } from 'tapete/whist22';

function starPoints(rays: number, outer: number, inner: number): string {
  return Array.from({ length: rays * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index * Math.PI) / rays;
    return `${50 + radius * Math.sin(angle)},${70 - radius * Math.cos(angle)}`;
  }).join(' ');
}

/** A sun that grows hotter and gains rays as the number rises. */
export function TarotFace({ card, text }: { card: Whist22Card; text: Text }) {
  const joker = card === 'joker';
  const { face } = text.card(card);
  const colour = joker ? '#5b2a91' : `oklch(0.48 0.14 ${270 - card * 11.8})`;

  return (
    <svg viewBox="0 0 100 140" fill={colour} aria-hidden="true">
      <path d="M34 7h59v101M66 133H7V32" fill="none" stroke="#c9a552" strokeWidth="1.2" />
      <text x="18" y="25" fontSize="23">
        {face}
      </text>
      <text x="82" y="131" fontSize="23">
        {face}
      </text>
      <polygon points={starPoints(joker ? 8 : card + 5, 39, 27)} fill="#e0b652" />
      <circle cx="50" cy="70" r="26" />
      <circle cx="50" cy="70" r="23" fill="none" stroke="#fbeec9" strokeWidth="0.8" />
      <text x="50" y="80" fontSize="29" fill="#fffaf0">
        {face}
      </text>
    </svg>
  );
}
