import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const entry = {
  index: 'src/index.ts',
  whist22: 'src/games/whist22/index.ts',
  knock: 'src/games/knock/index.ts',
  trumps: 'src/games/trumps/index.ts',
  bots: 'src/bots/index.ts',
  text: 'src/entries/text.ts',
};

const read = (path: string): string => readFileSync(path, 'utf8');
const dependencies = Object.keys(JSON.parse(read('package.json')).dependencies);

function licenceOf(name: string): string {
  // seedrandom has no licence file: the licence heads its source.
  return name === 'seedrandom'
    ? read('node_modules/seedrandom/seedrandom.js').split(/\/\*|\*\//)[1]
    : read(`node_modules/${name}/LICENSE`);
}

async function writeLicences(): Promise<void> {
  const licences = dependencies.map((name) => `# ${name}\n\n${licenceOf(name).trim()}\n`);
  writeFileSync('dist/browser/LICENSES.txt', licences.join('\n'));
}

/** For a page with no bundler, which cannot load seedrandom's CommonJS or give immer a `process`. */
const browser: Options = {
  outDir: 'dist/browser',
  format: 'esm',
  target: 'es2022',
  platform: 'browser',
  noExternal: dependencies,
  env: { NODE_ENV: 'production' },
  minify: true,
  // The same files wherever node_modules really lies: a chunk's name depends on its sources' paths.
  esbuildOptions: (options) => Object.assign(options, { preserveSymlinks: true }),
};

export default defineConfig([
  {
    entry: { ...entry, testing: 'src/testing/index.ts' },
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Without splitting, each CommonJS entry would get its own copy of the core.
    splitting: true,
    // The types that entries share are public under `tapete`. With this, the compiler finds them there
    // when it writes the declarations of a user who imports only a game.
    dts: { banner: "import 'tapete';" },
    clean: ['!browser/**'],
    // Eurostat's notice stays beside the figures, so that bundlers keep or drop them together.
    esbuildOptions: (options) => Object.assign(options, { legalComments: 'inline' }),
  },
  { ...browser, entry, clean: ['!zod.js'], onSuccess: writeLicences },
  // For pages that write a game. Apart, or every page would load the whole of zod.
  { ...browser, entry: { zod: 'src/entries/zod.ts' } },
]);
