// As much of Markdown as the manual's tests need. Lines count from 1.

const FENCE = /^([ >]*)(`{3,}|~{3,})([^`\n]*)\n(.*?)^\1\2$/gms;
const CODE_SPAN = /`[^`\n]+`/g;
const LINK = /\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"/gm;

const lineAt = (text, index) => text.slice(0, index).split('\n').length;
const withoutBlocks = (text) => text.replace(FENCE, (block) => block.replace(/.+/g, ''));

/** The fenced blocks, each with the line of its opening fence. */
export function blocksOf(text) {
  return [...text.matchAll(FENCE)].map(({ 1: indent, 3: language, 4: code, index }) => ({
    line: lineAt(text, index),
    language: language.trim(),
    code: code.replace(new RegExp(`^[ >]{0,${indent.length}}`, 'gm'), ''),
  }));
}

/** The lines of fences that belong to no block, as when one is never closed. */
export function strayFencesOf(text) {
  const prose = withoutBlocks(text);
  return [...prose.matchAll(/```|~~~/g)].map(({ index }) => lineAt(prose, index));
}

/** The targets of links and images that have no scheme. */
export function linksOf(text) {
  const prose = withoutBlocks(text).replace(CODE_SPAN, '');
  return [...prose.matchAll(LINK)]
    .map((match) => ({ line: lineAt(prose, match.index), target: match.slice(1).find(Boolean) }))
    .filter(({ target }) => !URL.canParse(target));
}

/** The headings' anchors, as GitHub makes them. */
export function anchorsOf(text) {
  const slugs = [...withoutBlocks(text).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}
