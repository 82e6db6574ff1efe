import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('./src', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^tapete$/, replacement: `${source}/index.ts` },
      { find: /^tapete\/(whist22|knock|trumps)$/, replacement: `${source}/games/$1/index.ts` },
      { find: /^tapete\/text$/, replacement: `${source}/entries/text.ts` },
      { find: /^tapete\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/package/**'],
    // The library has no global state, so test files can share a warmed-up worker.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
