import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UsageError } from './errors';
import { isFile } from './load-games';
import { buildBundle, type SiteOptions, siteFiles } from './site';

/** Writes the site into a folder, over an earlier one but never over anybody's own files. */
export async function writeSite(folder: string, site: SiteOptions, server?: string): Promise<void> {
  if (isFile(folder))
    throw new UsageError(`${relative('', folder)} is a file. Choose a folder with --out.`);
  const files = siteFiles(await buildBundle(site), { server });
  const page = join(folder, 'index.html');
  const isOurs = isFile(page) && readFileSync(page, 'utf8').includes('name="tapete-version"');
  const taken = [...files.keys()].map((name) => join(folder, name)).find(existsSync);
  if (taken && !isOurs) {
    throw new UsageError(
      `${relative('', taken)} would be overwritten. Choose another folder with --out.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
}
