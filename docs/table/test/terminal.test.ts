import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { GALLERY } from '../../../test/support/gallery';
import { findGames } from '../command/terminal';
import { playInTerminal } from '../terminal/start';
import { projectWith, SHED } from './support/command';

const MARKET = fileURLToPath(new URL('support/market.ts', import.meta.url));
const OURS = await findGames(undefined);
const MENU_ENTRY = /^ +(\d+)\. (.*)$/gm;

/** Runs the command. `answer` is given all that was printed since its last answer. */
async function converse(command: string, answer: (screen: string) => string | undefined) {
  let [output, screen] = ['', ''];
  const [name, ...settings] = command.split(' ');
  const games =
    name === MARKET ? await findGames(name) : OURS.filter(({ game }) => !name || game.id === name);
  await playInTerminal(games, settings, {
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
  return output;
}

/** Types these answers, giving the number of any that is a menu's entry. Then the input ends. */
async function type(command: string, ...answers: string[]) {
  return converse(`${command} seed=1 bots=random`, (screen) => {
    const answer = answers.shift();
    return [...screen.matchAll(MENU_ENTRY)].find(([, , label]) => label === answer)?.[1] ?? answer;
  });
}

/** Answers each prompt with something that it offers. */
function atRandom() {
  let seed = 1;
  function choose(answers: string[]) {
    seed = (seed * 48_271) % 2_147_483_647;
    return answers[seed % answers.length];
  }
  return (screen: string) => {
    const range = /type (-?\d+) to (-?\d+)\n$/.exec(screen);
    return choose(
      range ? range.slice(1) : [...screen.matchAll(MENU_ENTRY)].map(([, number]) => number),
    );
  };
}

const menusIn = (output: string) =>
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
  const output = await converse(`${command} seed=1 bots=random`, atRandom());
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
      'Positions: + 1',
      'Positions: + 5',
      'Take',
      'Position: 2',
    );
    expect(output).toContain('Guest’s grid: (A♣) K♠ ## ## (9♣) ##\n');
    expect(output).toContain('Ada peeks at 2 cards.');
  });

  test('says where a card may be, when that is not certain', async () => {
    const output = await type('euchre', 'Call', 'Alone: No');
    expect(output).toMatch(/^Somewhere in Carmen’s hand or Buried pile: \(\w+.\)$/m);
  });

  test("shows the user's secret alone, and asks for a number within its range", async () => {
    const output = await type('liars-dice players=2', '0', '11', '1.5', '', '10', '6');
    expect(output).toMatch(/^\w+ \(Guest\): [1-6, ]{13}\n\w+ \(Ada\): ##$/m);
    expect(output.match(/Type a number from 1 to 10,/g)).toHaveLength(4);
    expect(output).toContain('Ada calls');
    expect(output).toMatch(/^Everyone sees Ada’s \w+: [1-6, ]{10} and [1-6]\.$/m);
  });

  test('builds a subset a card at a time, and lets the user start again', async () => {
    const stack = 'stack=[{"hands":[["2C","2D","9S"]]}]';
    const output = await type(
      `cheat ${stack}`,
      'Cards: + 9♠',
      'Start again',
      'Cards: + 2♦',
      'Cards: + 2♣',
      'Done',
    );
    expect(menusIn(output)[0]).toHaveLength(13);
    expect(output).toContain('the two of clubs and the two of diamonds');
  });

  test('offers an optional action out of turn, and Enter lets it go', async () => {
    const output = await type('cheat', '1', 'Done', '', 'Challenge');
    expect(menusIn(output)[2]).toEqual(['Wait (Enter)', 'Challenge']);
    expect(output.match(/^Guest challenges/gm)).toHaveLength(1);
  });

  test("shows what the game's cardData says of the user's card", async () => {
    expect(await type('classic-trumps')).toMatch(/^ {2}.+: Hotels \D+\d+, Bed \D+\d+/m);
  });

  test('shows what the user has been told of their own hidden cards', async () => {
    const output = await converse('fireworks players=2 seed=1 bots=random', atRandom());
    expect(output).toMatch(/^Guest’s hand: ##.*\n {2}\d: one of /m);
  });

  test('offers an empty list, a field left out, and each stretch of a broken range', async () => {
    const output = await type(MARKET, 'Cards: none', 'Price: 6 to 9', '7', 'Done');
    const [, prices, , extras] = menusIn(output);
    expect(prices).toEqual(expect.arrayContaining(['Price: -2 to 4', 'Price: 6 to 9']));
    expect(extras).toEqual(expect.arrayContaining(['Done', 'Buyer: Ada']));
    expect(output).toContain('Guest offers: count 0, price 7.');
  });
});

describe('the command', () => {
  test('lists the games when given none, and asks again after bad input', async () => {
    const bad = ['', '0', '99', '-1', '1.5', '0x2', 'length', 'x'.repeat(10_000)];
    const output = await type('', ...bad, ' 2 ');
    expect(output.match(/Type a number from 1 to \d+,/g)).toHaveLength(bad.length);
    expect(output).toContain('Knock. You are Guest.');
    expect(output).toMatch(/Goodbye\.\n$/);
  });

  test('quits on q', async () => {
    expect(await type('hearts', 'Q', '1')).toMatch(/> Q\n\nGoodbye\.\n$/);
  });

  test.each([
    ['hearts players=3', /players/],
    ['hearts limt=3', /limt/],
    ['hearts bots=clever', /^bots is one of/],
  ])('says what is wrong with `%s`', async (command, message) => {
    await expect(converse(command, atRandom())).rejects.toThrow(message);
  });

  test('names the games, if it is given neither one of them nor a file', async () => {
    await expect(findGames('harts')).rejects.toThrow(
      /^'harts' is neither .*\nThe games are .*hearts/,
    );
  });

  test("plays a CommonJS file's game against the search bot", () => {
    const project = projectWith({
      ...SHED,
      'mine.cjs': "require('tapete'); module.exports = require('./game.ts').shed;",
    });
    const { stdout, stderr, status } = project.finish(
      ['mine.cjs', '--terminal', 'players=2', 'bots=easy', 'seed=1'],
      '1\n'.repeat(200),
    );
    expect([stderr, status]).toEqual(['', 0]);
    expect(stdout).toMatch(/(Guest|Ada) plays the \w+ of \w+\.$/m);
    expect(stdout).toMatch(/^Game over .* wins?\./m);
  });
});
