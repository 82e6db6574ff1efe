// The gallery's games, which are TypeScript, running on the built package. Only their types are
// stripped: a loader that keeps functions' names, as tsx does, slows the rules.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** This folder is a package of its own, so it cannot import `tapete` by name. */
function urlOf(name) {
  const [library, entry = 'index'] = name.split('/');
  return import.meta.resolve(library === 'tapete' ? `../../dist/${entry}.js` : name);
}

/** Keeps the packages out of the bundle, so that the games share them with the rest of a benchmark. */
const sharePackages = {
  name: 'share-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^(tapete|zod)\b/ }, ({ path }) => ({
      path: urlOf(path),
      external: true,
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../support/gallery.ts', import.meta.url))],
  plugins: [sharePackages],
  tsconfigRaw: {},
  bundle: true,
  format: 'esm',
  write: false,
});

const source = encodeURIComponent(outputFiles[0].text);
export const { GALLERY } = await import(`data:text/javascript,${source}`);
