// Only `ts` blocks are run, so code in any other fence would go unchecked.
import { expect, test } from 'vitest';
import { blocksOf, strayFencesOf } from './markdown';
import { RUN_PAGES, read } from './pages';

const LANGUAGES = ['ts', 'sh', 'json', 'text'];
/** test/package opens the HTML in a browser, and the tests of tapete-table run the JavaScript. */
const RUN_ELSEWHERE = {
  'docs/platforms.md': 'html',
  'docs/server.md': 'js',
  'docs/table.md': 'js',
};

test.each(RUN_PAGES)(`the fences of %s are closed, and one of ${LANGUAGES.join(', ')}`, (page) => {
  const text = read(page);
  const allowed = [...LANGUAGES, RUN_ELSEWHERE[page]];
  const others = blocksOf(text).filter(({ language }) => !allowed.includes(language));
  const lines = [...others.map(({ line }) => line), ...strayFencesOf(text)];
  expect(lines.map((line) => `${page}:${line}`)).toEqual([]);
});
