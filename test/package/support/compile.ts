import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';
import { run } from './run';

const TSC = join(ROOT, 'node_modules/.bin/tsc');
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
  target: 'es2022',
  lib: ['es2022'],
  types: [],
  declaration: true,
  noEmit: true,
};

/** What the compiler says of an app's files. It fails if they have a fault. */
export async function compile(app, files, options = {}) {
  const compilerOptions = { ...STRICT, module: 'preserve', ...options };
  const config = { compilerOptions, files: [...files, 'url.d.ts'] };
  writeFileSync(join(app, 'tsconfig.types.json'), JSON.stringify(config));
  return (await run(app, TSC, '--project', 'tsconfig.types.json')).stdout;
}
