import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function play(input: string, ...args: string[]): string {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'terminal/main.ts', ...args],
    { cwd: join(import.meta.dirname, '..'), input, encoding: 'utf8', timeout: 100_000 },
  );
  expect([stderr, status]).toEqual(['', 0]);
  return stdout;
}

const FIRST_CHOICES = '1\n'.repeat(2000);

test.each(['whist22', 'knock', 'trumps'])('plays %s to the end', (game) => {
  const output = play(FIRST_CHOICES, game);
  expect(output).toContain('Guest holds: ');
  expect(output.trimEnd().split('\n').at(-1)).toMatch(/\bwins?\b/);
  expect(output).not.toMatch(/undefined|Goodbye|Type a number/);
});

test('asks for a Trumps lead in three short menus', () => {
  const output = play('3\n6\n2\n4\n');
  const menus = output.split('> ').map((menu) => menu.match(/^ +\d+\. /gm)?.length);
  expect(menus.slice(0, 4)).toEqual([3, 6, 2, 4]);
  expect(output).toContain('Guest calls “fewer inhabitants”.');
});

test('asks again after bad input, and stops when the input does', () => {
  const bad = ['', '0', '4', '-1', '1.5', 'knock', 'length', 'x'.repeat(10_000)];
  const output = play(`${bad.join('\n')}\n 2 \n`, 'no-such-game');
  expect(output.match(/Type a number from 1 to 3/g)).toHaveLength(bad.length);
  expect(output).toContain('Knock. You are Guest.');
  expect(output).toMatch(/Goodbye\.\n$/);
});

test('quits on q', () => {
  expect(play(`q\n${FIRST_CHOICES}`, 'whist22')).toMatch(/> \nGoodbye\.\n$/);
});
