import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { runCommand } from '../../docs/table/terminal/command';
import { GALLERY } from '../support/gallery';
import { chooser } from '../support/play';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MARKET = 'test/examples/market.ts';
const MENU_ENTRY = /^ +(\d+)\. (.*)$/gm;

/** Runs the command. `answer` is given all that was printed since its last answer. */
async function converse(command, answer) {
  let [output, screen] = ['', ''];
  const failure = await runCommand(command.split(' ').filter(Boolean), ROOT, {
    print(text) {
      output += `${text}\n`;
      screen += `${text}\n`;
    },
    async read() {
      const line = answer(screen);
      [output, screen] = [`${output}> ${line ?? ''}\n`, ''];
      return line;
    },
  });
  return { output, failure };
}

/** Types these answers, giving the number of any that is a menu's entry. Then the input ends. */
async function type(command, ...answers) {
  const { output, failure } = await converse(`${command} seed=1 bots=random`, (screen) => {
    const answer = answers.shift();
    return [...screen.matchAll(MENU_ENTRY)].find(([, , label]) => label === answer)?.[1] ?? answer;
  });
  expect(failure).toBeUndefined();
  return output;
}

/** Answers each prompt with something that it offers. */
function atRandom() {
  const choose = chooser(1);
  return (screen) => {
    const range = /type (-?\d+) to (-?\d+)\n$/.exec(screen);
    return choose(
      range ? range.slice(1) : [...screen.matchAll(MENU_ENTRY)].map(([, number]) => number),
    );
  };
}

const menusIn = (output) =>
  output
    .split(/^> /m)
    .map((screen) => [...screen.matchAll(MENU_ENTRY)].map(([, , label]) => label));

test.each([
  'whist22',
  'knock',
  'trumps',
  MARKET,
  ...GALLERY.map(({ name, options }) =>
    [name, ...Object.entries(options).map((option) => option.join('='))].join(' '),
  ),
])('plays %s to the end', async (command) => {
  const { output, failure } = await converse(`${command} seed=1 bots=random`, atRandom());
  expect(failure).toBeUndefined();
  expect(output).toContain('\n> ');
  expect(output.trimEnd().split('\n').at(-1)).toMatch(/\bwins?\b/);
  expect(output).not.toMatch(/undefined|\bnull\b|\[object|NaN|Goodbye|Type a number/);
});

describe('a built-in game', () => {
  test('has its own words, and asks for a Trumps lead in three short menus', async () => {
    const output = await type('trumps', '6', '2', '4');
    expect(
      menusIn(output)
        .slice(0, 3)
        .map(({ length }) => length),
    ).toEqual([6, 2, 4]);
    expect(output).toContain('Guest holds: ');
    expect(output).toContain('Guest calls “fewer inhabitants”.');
  });
});

describe('any other game', () => {
  test('tells face-up cards from remembered and hidden ones', async () => {
    const stack = 'stack=[["AC","2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KS"]]';
    const output = await type(
      `golf players=2 ${stack}`,
      'positions + 0',
      'positions + 4',
      'take',
      'position 1',
    );
    expect(output).toContain('Guest’s grids: (AC) KS ## ## (9C) ##\n');
    expect(output).toContain('Ada: peeked ## ## (Ada’s grids at ');
  });

  test('says where a card may be, when that is not certain', async () => {
    const output = await type('euchre', 'call', 'alone no');
    expect(output).toMatch(/^somewhere in Carmen’s hand or buried: \(\w\w\)$/m);
  });

  test("shows the user's secret alone, and asks for a number within its range", async () => {
    const output = await type('liars-dice players=2', '0', '11', '1.5', '', '10', '6');
    expect(output).toMatch(/^Guest’s cups: \[[1-6 ]{9}\]\nAda’s cups: ##$/m);
    expect(output.match(/Type a number from 1 to 10,/g)).toHaveLength(4);
    expect(output).toContain('Guest: bid count 10, face 6\nAda: called\n');
    expect(output).toMatch(/^Ada’s cups revealed: \[[1-6 ]{9}\]$/m);
  });

  test('builds a subset a card at a time, and lets the user start again', async () => {
    const stack = 'stack=[{"hands":[["2C","2D","9S"]]}]';
    const output = await type(
      `cheat ${stack}`,
      'cards + 9S',
      'start again',
      'cards + 2D',
      'cards + 2C',
      'done',
    );
    expect(menusIn(output)[0]).toHaveLength(13);
    expect(output).toContain('Guest: claimed 2C 2D (Guest’s hand → pile), rank 2');
  });

  test('offers an optional action out of turn, and Enter lets it go', async () => {
    const output = await type('cheat', '1', 'done', '', 'challenge');
    expect(menusIn(output)[2]).toEqual(['wait (Enter)', 'challenge']);
    expect(output.match(/^Guest: challenged /gm)).toHaveLength(1);
  });

  test("shows what the game's cardData says of the user's card", async () => {
    expect(await type('classic-trumps')).toMatch(/^ {2}\d+ \{hotels \d+, beds \d+/m);
  });

  test('offers an empty list, a field left out, and each stretch of a broken range', async () => {
    const output = await type(MARKET, 'no cards', 'price 6 to 9', '7', 'done');
    const [, prices, , extras] = menusIn(output);
    expect(prices).toEqual(expect.arrayContaining(['price -2 to 4', 'price 6 to 9']));
    expect(extras).toEqual(expect.arrayContaining(['done', 'buyer 1']));
    expect(output).toContain('Guest: offered count 0, price 7');
  });
});

describe('the command', () => {
  test('lists the games when given none, and asks again after bad input', async () => {
    const bad = ['', '0', '13', '-1', '1.5', '0x2', 'length', 'x'.repeat(10_000)];
    const output = await type('', ...bad, ' 2 ');
    expect(output.match(/Type a number from 1 to 12/g)).toHaveLength(bad.length);
    expect(output).toContain('Knock. You are Guest.');
    expect(output).toMatch(/Goodbye\.\n$/);
  });

  test('quits on q', async () => {
    expect(await type('hearts', 'Q', '1')).toMatch(/> Q\n\nGoodbye\.\n$/);
  });

  test.each([
    ['harts', /^'harts' is not a game, and there is no file .*harts\.\nThe games are .*hearts/],
    ['docs', /^'docs' is not a game/],
    ['test/examples/sitting.ts', /sitting\.ts exports no game/],
    ['LICENSE', /^Could not load .*LICENSE/],
    ['hearts players=3', /players/],
    ['hearts limt=3', /limt/],
    ['hearts bots=clever', /^Usage/],
    ['hearts golf', /^Usage/],
    ['--help', /^Usage/],
  ])('says what is wrong with `%s`', async (command, message) => {
    expect(await converse(command, atRandom())).toEqual({
      output: '',
      failure: expect.stringMatching(message),
    });
  });
});

describe('npm run play, from a folder elsewhere', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tapete-play-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (input, ...args) =>
    spawnSync('npm', ['--prefix', ROOT, 'run', '--silent', 'play', '--', ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });

  test("plays one of a CommonJS file's games against the search bot", () => {
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    const from = (name) => JSON.stringify(join(ROOT, 'docs/examples/games', name));
    writeFileSync(
      join(folder, 'mine.ts'),
      `export * from ${from('golf')};\nexport * from ${from('liars-dice')};`,
    );
    const { stdout, stderr, status } = run(
      `2\n${'1\n2\n'.repeat(100)}`,
      'mine.ts',
      'players=2',
      'dice=1',
    );
    expect([stderr, status]).toEqual(['', 0]);
    expect(stdout).toContain('1. Golf\n   2. Liars dice\n');
    expect(stdout).toMatch(/wins\.\n$/);
  });

  test('fails with a message, and no stack trace', () => {
    const { stdout, stderr, status } = run('', 'nowhere.ts');
    expect([stdout, status]).toEqual(['', 1]);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining('nowhere.ts'),
      expect.stringContaining('klondike'),
    ]);
  });
});
