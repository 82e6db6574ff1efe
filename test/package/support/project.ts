import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { blocksOf } from '../../docs/markdown';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Every import path, from `tapete` to `tapete/text`. */
export const ENTRIES = Object.keys(readJson(ROOT, 'package.json').exports)
  .filter((path) => path !== './package.json')
  .map((path) => `tapete${path.slice(1)}`);

/** The blocks of code under a heading of the manual. */
export function blocksUnder(page, heading) {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^## /m);
  return blocksOf(sections.find((text) => text.startsWith(heading))).map(({ code }) => code);
}

/** The packages of test/package/package.json. */
export const TOOLS = join(ROOT, 'test/package/node_modules');

export const tool = (name) => join(TOOLS, '.bin', name);
