import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Every import path, from `tapete` to `tapete/text`. */
export const ENTRIES = Object.keys(readJson(ROOT, 'package.json').exports)
  .filter((path) => path !== './package.json')
  .map((path) => `tapete${path.slice(1)}`);

/** A program from test/package/package.json. */
export const tool = (name) => join(ROOT, 'test/package/node_modules/.bin', name);
