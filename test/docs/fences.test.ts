// Only `ts` blocks are run, so code in any other fence would go unchecked.
import { expect, test } from 'vitest';
import { blocksOf, strayFencesOf } from './markdown';
import { RUN_PAGES, read } from './pages';

const LANGUAGES = ['ts', 'sh', 'json', 'text'];

test.each(RUN_PAGES)(`the fences of %s are closed, and one of ${LANGUAGES.join(', ')}`, (page) => {
  const text = read(page);
  // test/package opens that page's HTML in a browser.
  const allowed = page === 'docs/platforms.md' ? [...LANGUAGES, 'html'] : LANGUAGES;
  const others = blocksOf(text).filter(({ language }) => !allowed.includes(language));
  const lines = [...others.map(({ line }) => line), ...strayFencesOf(text)];
  expect(lines.map((line) => `${page}:${line}`)).toEqual([]);
});
