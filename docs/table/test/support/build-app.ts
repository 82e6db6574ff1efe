// Builds the web table once for all the tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig } from 'vite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    builtApp: string;
  }
}

export async function buildApp(config: InlineConfig = {}) {
  const root = fileURLToPath(new URL('../../web', import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), 'tapete-web-'));
  // Vitest's NODE_ENV keeps React's development checks in, so its warnings count as trouble too.
  await build({ ...config, root, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  return { outDir, remove: () => rmSync(outDir, { recursive: true }) };
}

export default async function setup(project: TestProject): Promise<() => void> {
  const { outDir, remove } = await buildApp();
  project.provide('builtApp', outDir);
  return remove;
}
