// Builds the web table once for all the tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import type { SiteOptions } from '../../command/site';
import { writeSite } from '../../command/write-site';

declare module 'vitest' {
  interface ProvidedContext {
    builtApp: string;
  }
}

/** With no `file`, the app has the three games and the gallery. */
export async function buildApp(site: SiteOptions = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'tapete-web-'));
  // React's warnings count as trouble too.
  await writeSite(outDir, { ...site, isTest: true }, '.');
  return { outDir, remove: () => rmSync(outDir, { recursive: true }) };
}

export default async function setup(project: TestProject): Promise<() => void> {
  const { outDir, remove } = await buildApp();
  project.provide('builtApp', outDir);
  return remove;
}
