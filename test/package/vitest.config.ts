import { defineConfig } from 'vitest/config';

// No aliases for `tapete` here: these tests meet only the installed package.
export default defineConfig({
  test: {
    include: ['*.test.ts'],
    globalSetup: 'support/setup.ts',
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
