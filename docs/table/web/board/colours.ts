const COLOURS: Readonly<Record<string, string>> = {
  red: '#bd2330',
  orange: '#b85400',
  yellow: '#967000',
  gold: '#967000',
  green: '#1b7a3d',
  blue: '#1d5cb5',
  purple: '#6b32a8',
  pink: '#bb2f7c',
  brown: '#73482a',
  black: '#1c2029',
  grey: '#5d6673',
  gray: '#5d6673',
  white: '#6a7280',
};

/** The ink for a colour's name, dark enough to be read on a card. */
export function colourNamed(name: unknown): string | undefined {
  const key = `${name}`.toLowerCase();
  return Object.hasOwn(COLOURS, key) ? COLOURS[key] : undefined;
}

/** Inks from blue round to red, for the first to the last of so many. */
export const colourAt = (index: number, count: number): string =>
  `oklch(0.47 0.13 ${270 - (250 * index) / Math.max(count - 1, 1)})`;
