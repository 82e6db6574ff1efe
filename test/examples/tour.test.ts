import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const tour = (...args) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'docs/examples/tour.ts', ...args], {
    cwd,
  });

test.concurrent.each([
  { args: [], won: /\bwins?\b/ },
  { args: ['es'], won: /\b(gana|victoria)\b/ },
])('the tour tells five games to their ends, given $args', async ({ args, won }) => {
  const { stdout } = await tour(...args);
  const games = stdout
    .trim()
    .split('\n\n')
    .map((game) => game.split('\n'));
  expect(games.map(([heading]) => heading.split(':')[0])).toEqual([
    'Whist 22',
    'Knock',
    'Trumps 1',
    'Trumps 2',
    'Trumps 3',
  ]);
  for (const lines of games) expect(lines.at(-1)).toMatch(won);
  expect(games.flat().length).toBeLessThan(300);
});

test.concurrent('the tour lists its languages when given another', async () => {
  await expect(tour('fr')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('en|es|it'),
  });
});
