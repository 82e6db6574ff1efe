import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { bundle } from './support/bundle';

const { app } = inject('paths');
const MAX_BYTES = 16_000;

test.each(['createText', 'createText, whist22En'])(
  'a client that imports %s loads no rules, and is small',
  async (names) => {
    const { text } = await bundle(app, `export { ${names} } from 'tapete/text';`);
    const bytes = gzipSync(text, { level: 9 }).length;
    console.log(`${names}: ${bytes} bytes`);
    expect(bytes).toBeLessThanOrEqual(MAX_BYTES);
    expect(text).not.toMatch(/\$ZodType|immer/);
  },
);
