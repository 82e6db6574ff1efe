import { cpSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson } from './project';
import { run } from './run';

const FIXTURES = join(ROOT, 'test/fixtures/playthroughs-v2');

export const PLAYTHROUGHS = readdirSync(FIXTURES).map((file) => readJson(FIXTURES, file));

/** A new copy of test/package/app in `folder`, with `packages` installed as a user would. */
export async function install(folder, ...packages) {
  const app = mkdtempSync(join(folder, 'app-'));
  cpSync(join(ROOT, 'test/package/app'), app, { recursive: true });
  cpSync(join(ROOT, 'test/support/replay.js'), join(app, 'replay.js'));
  writeFileSync(join(app, 'playthroughs.js'), `export default ${JSON.stringify(PLAYTHROUGHS)};`);
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', ...packages);
  return app;
}
