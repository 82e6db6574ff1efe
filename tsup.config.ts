import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    whist22: 'src/games/whist22/index.ts',
    knock: 'src/games/knock/index.ts',
    trumps: 'src/games/trumps/index.ts',
    bots: 'src/bots/index.ts',
    testing: 'src/testing/index.ts',
    text: 'src/entries/text.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  // Without splitting, each CommonJS entry would get its own copy of the core.
  splitting: true,
  // The types that entries share are public under `tapete`. With this, the compiler finds them there
  // when it writes the declarations of a user who imports only a game.
  dts: { banner: "import 'tapete';" },
  clean: true,
});
