// Builds the web table once for all the tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    builtApp: string;
  }
}

export default async function buildApp(project: TestProject): Promise<() => void> {
  const root = fileURLToPath(new URL('../../web', import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), 'tapete-web-'));
  // Vitest's NODE_ENV keeps React's development checks in, so its warnings count as trouble too.
  await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  project.provide('builtApp', outDir);
  return () => rmSync(outDir, { recursive: true });
}
