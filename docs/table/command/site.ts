// The web table with a file's games, bundled in memory.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, type BuildResult, build, context } from 'esbuild';
import { bundleOptions, explainErrors, PACKAGE } from './bundler';
import { entriesFor, type Parts } from './entries';
import { notLoaded } from './load-games';

export interface SiteOptions extends Parts {
  /** Keeps React's warnings in. */
  readonly isTest?: boolean;
}

/** What a page is told in its `<meta>` tags. web/settings.ts reads them. */
export interface PageSettings {
  /** The address of the card server, which may be relative to the page. Without one, nobody plays online. */
  readonly server?: string;
  /** The `host:port` at which other devices reach this page. */
  readonly network?: string;
}

export interface Bundle {
  /** Changes whenever a file does. */
  readonly version: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

function optionsFor(site: SiteOptions) {
  return {
    ...bundleOptions(entriesFor(site), 'browser'),
    outdir: 'site',
    // What visitors get has no comments, no paths and no source maps.
    minify: !site.isPrivate,
    sourcemap: site.isPrivate,
    define: { 'process.env.NODE_ENV': site.isTest ? '"development"' : '"production"' },
  } satisfies BuildOptions;
}

function bundleOf({ errors, outputFiles = [] }: BuildResult, { file }: SiteOptions): Bundle {
  if (errors.length > 0) throw notLoaded(file, explainErrors(errors));
  const hashes = outputFiles.map(({ hash }) => hash).join();
  const outputs = outputFiles.filter(({ path }) => !basename(path).startsWith('worker.css'));
  return {
    version: createHash('sha256').update(hashes).digest('hex').slice(0, 16),
    files: new Map(outputs.map(({ path, contents }) => [basename(path), contents])),
  };
}

export async function buildBundle(site: SiteOptions): Promise<Bundle> {
  return bundleOf(await build(optionsFor(site)).catch((failure) => failure), site);
}

/**
 * Builds now, and after each change to a file in the bundle. `read` throws if the build failed.
 * Gives the way to stop, without which esbuild's process may outlive this one.
 */
export async function watchBundle(
  site: SiteOptions,
  onBuild: (read: () => Bundle) => void,
): Promise<() => Promise<void>> {
  const options = optionsFor(site);
  options.plugins.push({
    name: 'report',
    setup: (build) => build.onEnd((result) => onBuild(() => bundleOf(result, site))),
  });
  const watcher = await context(options);
  await watcher.watch();
  return () => watcher.dispose();
}

const attribute = (text: string): string =>
  text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Every file of the site, by name. */
export function siteFiles(
  { version, files }: Bundle,
  settings: PageSettings,
): Map<string, Uint8Array> {
  const tags = Object.entries({ version, ...settings })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  <meta name="tapete-${name}" content="${attribute(value)}" />\n  `);
  const page = readFileSync(join(PACKAGE, 'web/index.html'), 'utf8');
  return new Map([
    ...files,
    ['icon.svg', readFileSync(join(PACKAGE, 'web/icon.svg'))],
    ['index.html', Buffer.from(page.replace('</head>', () => `${tags.join('')}</head>`))],
  ]);
}
