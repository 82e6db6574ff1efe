// The very blocks of recipes.md, in an app that has their real packages.
import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { firstLog } from './support/browser';
import { bundle } from './support/bundle';
import { compile } from './support/compile';
import { install } from './support/install';
import { blocksUnder, TOOLS } from './support/project';
import { runJson } from './support/run';

const { folder, tarball } = inject('paths');
const [SHEET, CSV_RECIPE] = blocksUnder('recipes.md', 'A Trumps deck');
let app: string;

beforeAll(async () => {
  const workspace = mkdtempSync(join(folder, 'recipes-'));
  app = await install(workspace, tarball);
  symlinkSync(TOOLS, join(workspace, 'node_modules'));
  writeFileSync(join(app, 'table.tsx'), blocksUnder('recipes.md', 'React')[0]);
  writeFileSync(join(app, 'store.ts'), blocksUnder('recipes.md', 'Pinia')[0]);
  writeFileSync(join(app, 'deck.ts'), CSV_RECIPE);
});

test('the recipes for Pinia and CSV type-check', async () => {
  const options = { lib: ['es2022', 'dom'], skipLibCheck: true, noUncheckedIndexedAccess: false };
  expect(await compile(app, ['store.ts', 'deck.ts'], options)).toBe('');
});

/** What a script of the app logs in a page that has this body. */
async function inPage(file, body = '') {
  const { text } = await bundle(app, `import './${file}';`, { jsx: 'automatic' });
  const html = `<!doctype html><body>${body}<script type="module" src="/page.js"></script>`;
  return JSON.parse(await firstLog((url) => (url === '/page.js' ? text : html)));
}

test('the React table hydrates what the server rendered, and plays on', async () => {
  const settings = { jsx: 'automatic', packages: 'external' };
  const server = await bundle(app, "import './render.js';", settings);
  writeFileSync(join(app, 'render.bundle.js'), server.text);
  const body = await runJson(app, process.execPath, 'render.bundle.js');
  expect(await inPage('hydrate.js', body)).toEqual({
    errors: [],
    ending: expect.stringMatching(/\bwins?\b/),
  });
});

test('the Pinia store keeps its game over reloads, before and after an action', async () => {
  const { loads, refusal } = await inPage('pinia.js');
  expect(refusal).toBe('not-your-turn');
  expect(loads.map(({ moves }) => moves)).toEqual([0, 0, 1, 0]);
  expect(loads[1]).toEqual(loads[0]);
  expect(loads[3].hands).not.toEqual(loads[0].hands);
});

describe('a deck from a spreadsheet', () => {
  const bytes = (text, encoding = 'utf8') => Buffer.from(text, encoding);
  const separated = (sign) => SHEET.replace(/,(?! )/g, sign);
  const card = (number, name, picture, length, hoard) => ({
    number,
    name,
    picture,
    values: { length, hoard },
  });
  const DECK = {
    id: 'dragons',
    categories: [
      { id: 'length', label: 'Length', unit: 'm' },
      { id: 'hoard', label: 'Hoard', unit: 'coins' },
    ],
    cards: [
      card(1, 'Ember', 'ember.png', 4.5, 12000),
      card(2, 'Gale, the Grey', 'gale.png', 11, 1250000),
      card(3, 'Añil', 'anil.png', 7.25, null),
      card(4, 'Tide', 'tide.png', 20, 300),
    ],
  };

  async function read(file, mark?) {
    const { deckFromCsv } = await import(join(app, 'deck.ts'));
    const { createTrumps } = await import(join(app, 'node_modules/tapete/dist/trumps.js'));
    return createTrumps(deckFromCsv('dragons', typeof file === 'string' ? bytes(file) : file, mark))
      .deck;
  }

  test.each([
    ['as the manual shows it', SHEET],
    ['with tabs', separated('\t')],
    [
      'with semicolons and decimal commas',
      separated(';')
        .replace(/(\d)\.(\d)/g, '$1,$2')
        .replace('12000', '12.000'),
    ],
    ['with grouped thousands', SHEET.replace('1250000', '"1,250,000"').replace('12000', '12 000')],
    [
      'with a title and empty rows',
      `Dragons, 2nd edition\n\n${SHEET.replace('\n3', '\n,,,,\n\n3')}`,
    ],
    ['with other letter case and spaces', SHEET.replace('Number,Name', 'NUMBER , name')],
    ['with spaces around quotes', SHEET.replace('1,Ember,', '1, "Ember" , ')],
    ['with mixed line ends', SHEET.replace('\n', '\r\n')],
    ['with a byte-order mark', `\uFEFF${SHEET}`],
    ['in UTF-16', bytes(`\uFEFF${separated('\t')}`, 'utf16le')],
  ])('is read %s', async (_, file) => {
    expect(await read(file)).toEqual(DECK);
  });

  test('asks for the decimal mark where nothing settles it, and then uses it', async () => {
    const file = separated(';').replace('4.5', '4,500').replace('7.25', '7');
    await expect(read(file)).rejects.toThrow('Row 2: "4,500" can be read in two ways');
    expect((await read(file, ',')).cards[0].values.length).toBe(4.5);
    expect((await read(file, '.')).cards[0].values.length).toBe(4500);
  });

  test.each([
    ['Row 4: a letter is unreadable', bytes(SHEET, 'latin1')],
    ['Row 5: Length is not a number: "20 m"', SHEET.replace(',20,', ',20 m,')],
    ['Row 2: a cell has no heading', SHEET.replace('4.5', '4,5')],
    ['Row 2: a comma seems to split', SHEET.replace('12000,ember.png', '12,000')],
    ['Row 2: a comma seems to split', SHEET.replace('12000,ember.png', '12,500,')],
    ['Row 4: a comma seems to split', SHEET.replace('7.25,,anil.png', '7,25,,')],
    ['Row 3: "1.250" can be read in two ways', 'Number;Name;Size\n1;A;4,5\n2;B;1.250\n3;C;2.125'],
    ['Row 3: "1,250" can be read in two ways', 'Number;Name;Size\n1;A;4,5\n2;B;1,250\n3;C;2,125'],
    [
      'Row 4: "1.250" can be read in two ways',
      'Number;Name;Size\n1;A;4,5\n2;B;4,6\n3;C;1.250\n4;D;2.125',
    ],
    ['Row 5: its quotes do not pair up', SHEET.replace('Tide', '"Tide')],
    ['Row 4: a quote is left open', SHEET.replace('Añil', '"Añil').replace('Tide', 'Tide"')],
    ['Row 6: the card has no whole Number', `${SHEET},Total,42.75,1262300,`],
    ['No row has the headings Number and Name', SHEET.replace('Number', 'No.')],
    ["repeated or reserved id, 'length'", SHEET.replace('Hoard', 'length')],
  ])('says: %s', async (message, file) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});
