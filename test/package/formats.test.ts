import { describe, expect, inject, test } from 'vitest';
import { runJson } from './support/run';

const { appWithKit } = inject('paths');

describe.each([
  ['import', 'import'],
  ['import', 'require'],
  ['require', 'import'],
  ['require', 'require'],
])('a game by %s, and the rest by %s', (...formats) => {
  const run = (file) => runJson(appWithKit, process.execPath, file, ...formats);

  test('play a match between bots', async () => {
    expect(await run('main.js')).toMatchObject({ phase: 'over' });
  });

  test('share RuleError, and work with the kit', async () => {
    const played = { simulated: 2, checked: 1 };
    expect(await run('mixed.js')).toEqual({ whist22: played, knock: played, trumps: played });
  });
});
