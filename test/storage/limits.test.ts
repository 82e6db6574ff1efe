import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test('oversized input is refused by a process that has 256 MB', () => {
  const entryPoints = [fileURLToPath(new URL('oversized.js', import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
  const output = execFileSync(process.execPath, ['--max-old-space-size=256'], { input: text });
  const errors = JSON.parse(`[${`${output}`.trim().split('\n')}]`);

  const codes = {
    view: 'invalid-view',
    state: 'invalid-state',
    match: 'invalid-state',
    action: 'invalid-action',
    save: 'invalid-save',
  };
  expect(errors).toHaveLength(27);
  for (const [name, code] of errors) expect(code, name).toBe(codes[name.split(' ')[1]]);
  expect(errors.filter(([, , problem]) => problem === 'too-large').map(([name]) => name)).toEqual([
    'a view with 1,100,000',
    'a state of nested brackets',
    'a match with a huge state',
    'an action of 1,100,000 objects',
    'a save of nested brackets',
    'a save of 10,000,000 empty actions',
    'a save of 15,000,000 numbers',
    'a save of 2,500,000 unknown keys',
    'a save of 1,400,000 unlike objects',
    'a save of 1,400,000 numbered keys',
    'a save of colons',
    'a save that is too long',
  ]);
});
