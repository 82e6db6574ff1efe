import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';

const absWorkingDir = fileURLToPath(new URL('../..', import.meta.url));
const settings = { bundle: true, write: false, format: 'esm', charset: 'utf8', metafile: true };

/** The package ships one file, so nothing may depend on a bundler dropping whole modules. */
const library = await build({ ...settings, absWorkingDir, entryPoints: ['src/entries/text.ts'] });

async function appImporting(names) {
  const contents = library.outputFiles[0].text;
  const plugin = {
    name: 'library',
    setup(bundler) {
      bundler.onResolve({ filter: /^tapete\/text$/ }, () => ({ path: 'text', namespace: 'built' }));
      bundler.onLoad({ filter: /^text$/, namespace: 'built' }, () => ({ contents }));
    },
  };
  const stdin = { contents: `export { ${names} } from 'tapete/text';` };
  const { outputFiles } = await build({ ...settings, stdin, plugins: [plugin], minify: true });
  return outputFiles[0].text;
}

const MARKS = {
  whist22En: 'Play blind',
  whist22Es: 'Jugar a ciegas',
  whist22It: 'Gioca al buio',
  knockEn: 'Someone has already knocked',
  knockEs: 'Alguien ha tocado ya',
  knockIt: 'Qualcuno ha già bussato',
  trumpsEn: 'fewer hotels',
  trumpsEs: 'menos hoteles',
  trumpsIt: 'meno alberghi',
  En: 'The cards are shuffled',
  Es: 'Se barajan las cartas',
  It: 'Si mescolano le carte',
};

test('the words load no game and no dependency', () => {
  const inputs = Object.keys(library.metafile.inputs);
  expect(inputs).toContain('src/games/knock/words/spanish.ts');
  const allowed =
    /^src\/(base\/|cards\/(standard-deck|layout)|entries\/|text\/|games\/\w+\/words\/)/;
  expect(inputs.filter((path) => !allowed.test(path))).toEqual([]);
});

describe('an app bundles only the game and language that it imports, and English', () => {
  test.each(Object.keys(MARKS).filter((name) => name.length > 2))('%s', async (name) => {
    const app = await appImporting(`createText, ${name}`);
    const found = Object.keys(MARKS).filter((key) => app.includes(MARKS[key]));
    expect(found).toEqual([...new Set([name, 'En', name.slice(-2)])]);
  });
});

test('an app that uses no export keeps no words', async () => {
  expect(await appImporting('')).not.toMatch(/card|cart[ae]|trick|baza|presa/i);
});
