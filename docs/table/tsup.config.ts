import { defineConfig, type Options } from 'tsup';

// The web table is shipped as source, which the command bundles with the user's game.
const common: Options = { target: 'node20', splitting: true, removeNodeProtocol: false };

export default defineConfig([
  {
    ...common,
    entry: ['index.ts', 'client.ts'],
    format: ['esm', 'cjs'],
    dts: { entry: ['index.ts', 'client.ts', 'looks.ts'] },
  },
  { ...common, entry: { command: 'command/main.ts' }, format: 'esm' },
]);
