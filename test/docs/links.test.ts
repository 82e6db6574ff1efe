import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorsOf, linksOf } from './markdown';
import { PAGES, ROOT, read } from './pages';

function exists(page, target) {
  const [path, anchor] = decodeURI(target).split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, file)) && (!anchor || anchorsOf(read(file)).includes(anchor));
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = linksOf(read(page)).filter(({ target }) => !exists(page, target));
  expect(broken.map(({ line, target }) => `${page}:${line} ${target}`)).toEqual([]);
});
