import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The manual, as paths from the root. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/**
 * The recipes and the looks need React and the like, so docs/table runs them. The tutorial's blocks
 * import one another, so tutorial.test.ts runs them.
 */
export const RUN_PAGES = PAGES.filter((page) => !/^docs\/(looks|recipes|tutorial)\.md$/.test(page));

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');
