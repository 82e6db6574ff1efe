import { type Rank, rankOf, type StandardCard, suitOf } from 'tapete';
import type { Text } from 'tapete/text';

// Drawn, because some systems turn the suit characters into emoji. Each is about 20 units across.
const SUIT_PATHS = {
  C: 'M-1 2a4.7 4.7 0 1 1-3-3.5a5 5 0 1 1 8 0a4.7 4.7 0 1 1-3 3.5q0 6 3 8h-8q3-2 3-8z',
  D: 'M0-11q3.5 6 8.5 11q-5 5-8.5 11q-3.5-6-8.5-11q5-5 8.5-11z',
  H: 'M0 10C-3 5-9.5 1-9.5-4.5a4.8 4.8 0 0 1 9.5-1a4.8 4.8 0 0 1 9.5 1C9.5 1 3 5 0 10z',
  S: 'M0-11C3-6 9-3 9 2a4.2 4.2 0 0 1-8 2q0 4 3 6h-8q3-2 3-6a4.2 4.2 0 0 1-8-2C-9-3-3-6 0-11z',
};

/** The heights of the pips in each of the two side columns, then in the middle one. */
// biome-ignore format: one rank to a line
const PIPS: Partial<Record<Rank, [number[], number[]]>> = {
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[36, 70, 104], []],
  7: [[36, 70, 104], [53]],
  8: [[36, 70, 104], [53, 87]],
  9: [[34, 58, 82, 106], [70]],
  T: [[34, 58, 82, 106], [46, 94]],
};

const HEADWEAR: Partial<Record<Rank, string>> = {
  J: 'M37 48q0-13 15-13q11 0 12 13zM55 36q3-9 12-9q-2 9-12 9z',
  Q: 'M39 48l-5-13 8 6 2-9 6 8 6-8 2 9 8-6-5 13z',
  K: 'M37 48l-3-16 9 7 5-7v-7h4v7l5 7 9-7-3 16z',
};

export function StandardFace({ card, text }: { card: StandardCard; text: Text }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const index = text.card(card).face.slice(0, -1);
  const pip = (x: number, y: number, scale = 0.76) => (
    <path
      key={`${x} ${y}`}
      d={SUIT_PATHS[suit]}
      transform={`translate(${x} ${y}) scale(${scale} ${y > 70 ? -scale : scale})`}
    />
  );
  const half = (
    <>
      <text x="14" y="25" fontSize="24" letterSpacing="-2">
        {index}
      </text>
      {pip(14, 37, 0.7)}
      {HEADWEAR[rank] && (
        <>
          <path d="M30 70q2-9 13-10h14q11 1 13 10z" />
          <path d="M42 48h16v7a8 9 0 0 1-16 0z" fill="#f5d9b0" />
          <path d={HEADWEAR[rank]} fill="#d9a52f" />
          <path d="M45 53h3M52 53h3M48 59h4" stroke="#4a3524" strokeWidth="1.2" />
        </>
      )}
    </>
  );
  return (
    <svg
      viewBox="0 0 100 140"
      fill={'DH'.includes(suit) ? '#c0202e' : '#1c2029'}
      aria-hidden="true"
    >
      <g className="full-face">
        {HEADWEAR[rank] && (
          <rect x="29" y="20" width="42" height="100" rx="3" fill="#dfe8ee" stroke="#c9a552" />
        )}
        {half}
        <g transform="rotate(180 50 70)">{half}</g>
        {sides.flatMap((y) => [pip(36, y), pip(64, y)])}
        {middle.map((y) => pip(50, y))}
        {rank === 'A' && pip(50, 70, 2.4)}
        <g className="column-pip">{pip(86, 16, 0.8)}</g>
      </g>
      {/* A small card has no room for pips, and its rank must be read at a glance. */}
      <g className="small-face">
        <text
          x="4"
          y="40"
          fontSize="44"
          textAnchor="start"
          textLength={index.length > 1 ? 41 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {index}
        </text>
        {pip(80, 24, 1.35)}
        {pip(21, 64, 1.45)}
        <path d={SUIT_PATHS[suit]} transform="translate(62 102) scale(2.7)" />
      </g>
    </svg>
  );
}
