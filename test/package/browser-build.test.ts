import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { firstLog } from './support/browser';
import { blocksUnder, ROOT, readJson } from './support/project';

const { app } = inject('paths');
const [HTML] = blocksUnder('platforms.md', 'A page with no bundler');
const [IMPORT_MAP] = HTML.match(/^.*?<\/script>/s);
const built = (file) => readFileSync(join(app, 'node_modules/tapete/dist/browser', file), 'utf8');

/** Serves `files`, and otherwise the app's, as they are. */
const open = (files) =>
  firstLog((url) => files[url] ?? (existsSync(join(app, url)) ? readFileSync(join(app, url)) : ''));

test("the manual's page plays a game", async () => {
  expect(await open({ '/': HTML })).toMatch(/Player \d.* wins?\b/);
});

test('such a page can write a game', async () => {
  const source = readFileSync(join(ROOT, 'docs/examples/games/hearts.ts'), 'utf8');
  const script = `
    import { createMatch } from 'tapete';
    import { playBots, randomBot } from 'tapete/bots';
    import { hearts } from '/hearts.js';
    const match = createMatch(hearts, { players: 4, limit: 1 });
    const { error } = hearts.step(match.state, { type: 'pass', player: 0, cards: ['2C'] });
    const { state } = playBots(hearts, match, Array(4).fill(randomBot(hearts)));
    console.log(hearts.result(state).reason, error.message);`;
  const logged = await open({
    '/': `${IMPORT_MAP}<script type="module">${script}</script>`,
    '/hearts.js': transformSync(source, { loader: 'ts' }).code,
  });
  expect(logged).toBe('limit Invalid action: cards must be a list of exactly 3 items.');
});

test('it replays the stored games', async () => {
  const map = IMPORT_MAP.replace(/"tapete\/knock".*\n/, (line) =>
    ['knock', 'trumps', 'whist22'].map((game) => line.replaceAll('knock', game)).join(''),
  );
  const logged = await open({ '/': `${map}<script type="module" src="/replay-all.js"></script>` });
  expect(JSON.parse(logged).games.map(({ moves }) => moves > 0)).toEqual(Array(5).fill(true));
});

test("it carries Eurostat's notice and each dependency's licence", () => {
  expect(built('trumps.js')).toContain('Source: Eurostat');
  const licences = built('LICENSES.txt').split(/^# /m).slice(1);
  expect(licences.map((text) => text.match(/^(\S+).*Copyright.*Permission/s)?.[1])).toEqual(
    Object.keys(readJson(ROOT, 'package.json').dependencies),
  );
});
