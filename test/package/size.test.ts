import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, inject, test } from 'vitest';
import { bundle } from './support/bundle';

const { app } = inject('paths');
const MAX_BYTES = 52_000;

/** The folders of src in a built file. The build heads each module with its path. */
function partsOf(file) {
  const text = readFileSync(join(app, file), 'utf8');
  return [...text.matchAll(/^\/\/ src\/((?:games\/)?[^/\n]+)/gm)].map(([, part]) => part);
}

describe.each([
  ['whist22', 'whist22'],
  ['knock', 'knock'],
  ['trumps', 'trumps'],
  ['createTrumps', 'trumps'],
])('%s alone', async (name, game) => {
  const { text, inputs } = await bundle(app, `export { ${name} } from 'tapete/${game}';`);

  const bytes = gzipSync(text, { level: 9 }).length;

  test(`is at most ${MAX_BYTES} bytes, minified and gzipped`, () => {
    console.log(`${name}: ${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(MAX_BYTES);
  });

  test('loads no other game, bot or language', () => {
    const parts = inputs.filter((file) => file.startsWith('node_modules/tapete/')).flatMap(partsOf);
    const extras = parts.filter((part) => /^(games|bots|testing|text)\b/.test(part));
    expect(new Set(extras)).toEqual(new Set([`games/${game}`]));
  });

  test("has Eurostat's notice if it has the figures", () => {
    const expected = name === 'trumps';
    expect(text.includes('Salzburg')).toBe(expected);
    expect(/\/\*!.*Source: Eurostat/s.test(text)).toBe(expected);
  });
});
