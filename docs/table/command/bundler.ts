// What the bundles for the browser and for Node have in common.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type BuildOptions, formatMessagesSync, type Message, type Plugin } from 'esbuild';

/** This package's folder. The source and the built command both lie one level down. */
export const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const LIBRARY = dirname(createRequire(import.meta.url).resolve('tapete/package.json'));

const ASSETS = 'png jpg jpeg gif svg webp avif woff woff2 ttf otf mp3 ogg wav'.split(' ');
/** Marks a lookup of this plugin's own, which it must not answer again. */
const OWN_LOOKUP = Symbol('own lookup');

export const inPackage = (path: string): string => JSON.stringify(join(PACKAGE, path));

/** Code that defines `MODULES`: the file's exports, or else those of the games that we offer. */
export function modulesCode(file: string | undefined): string {
  return file === undefined
    ? `import { MODULES } from ${inPackage('web/catalogue.ts')};`
    : `import * as exported from ${JSON.stringify(file)};\nconst MODULES = [exported];`;
}

/** Supplies the generated entries, and gives a user's file the table's own tapete and React. */
function tablePlugin(entries: Record<string, string>, platform: 'node' | 'browser'): Plugin {
  return {
    name: 'tapete-table',
    setup(build) {
      const generated = (path: string, contents: string) => ({
        path,
        namespace: 'generated',
        pluginData: contents,
      });
      const find = (path: string, resolveDir: string) =>
        build.resolve(path, { resolveDir, kind: 'import-statement', pluginData: OWN_LOOKUP });

      build.onLoad({ filter: /^/, namespace: 'generated' }, ({ pluginData }) => ({
        contents: pluginData,
        resolveDir: PACKAGE,
      }));
      build.onResolve({ filter: /^entry:/ }, ({ path }) =>
        generated(path, entries[path.slice('entry:'.length)]),
      );
      build.onResolve({ filter: /^file:/ }, ({ path }) => ({ path, external: true }));
      build.onResolve({ filter: /^tapete-table\/looks$/ }, () => find('./looks.ts', PACKAGE));
      // From the rest of this package, a game takes nothing but types.
      build.onResolve({ filter: /^tapete-table$/ }, ({ path }) => generated(path, 'export {};'));
      build.onResolve(
        { filter: /^(tapete|react|react-dom)(\/|$)/ },
        async ({ path, pluginData }) => {
          if (pluginData === OWN_LOOKUP) return undefined;
          const found = await find(path, PACKAGE);
          if (platform === 'browser' || !path.startsWith('tapete') || !found.path) return found;
          // The server's own copy, by way of a module, so that `require` reaches it too.
          return generated(path, `export * from ${JSON.stringify(pathToFileURL(found.path))};`);
        },
      );
      // A project that has not installed zod gets the library's.
      build.onResolve({ filter: /^zod(\/|$)/ }, async ({ path, resolveDir, pluginData }) => {
        if (pluginData === OWN_LOOKUP) return undefined;
        const found = await find(path, resolveDir);
        return found.path ? found : find(path, LIBRARY);
      });
      // The gallery's rules are shipped with the library.
      build.onResolve({ filter: /^(\.\.\/)+examples\// }, ({ path, importer }) =>
        importer.startsWith(join(PACKAGE, 'web'))
          ? find(path.replace(/^(\.\.\/)+/, './docs/'), LIBRARY)
          : undefined,
      );
    },
  };
}

/** `entries` has the code of each bundle, by name. Nothing is written to disk. */
export function bundleOptions(entries: Record<string, string>, platform: 'node' | 'browser') {
  return {
    entryPoints: Object.keys(entries).map((name) => ({ in: `entry:${name}`, out: name })),
    platform,
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    charset: 'utf8',
    logLevel: 'silent',
    assetNames: '[name]-[hash]',
    loader: Object.fromEntries(ASSETS.map((extension) => [`.${extension}`, 'file' as const])),
    plugins: [tablePlugin(entries, platform)],
  } satisfies BuildOptions;
}

/** Each error with its file, its line, and that line's text. */
export function explainErrors(errors: readonly Message[]): string {
  const plain = errors.map(({ text, location }) => {
    const isNodeOnly = /^Could not resolve "node:/.test(text);
    const notes = isNodeOnly
      ? [{ text: 'The rules also run in the browser, which lacks this.' }]
      : [];
    return { text, notes, location: location?.file.startsWith('generated:') ? null : location };
  });
  return formatMessagesSync(plain, { kind: 'error' }).join('').trimEnd();
}
