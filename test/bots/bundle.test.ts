import { build } from 'esbuild';
import { expect, test } from 'vitest';

const SETTINGS = { bundle: true, write: false, format: 'esm', packages: 'external' };

/** What is left of the one file that is published, in a program that imports only this name. */
async function bundleOf(name) {
  const whole = await build({ ...SETTINGS, entryPoints: ['src/bots/index.ts'] });
  const published = whole.outputFiles[0].text.replace(/export \{[^}]*\};\s*$/, '');
  const used = await build({
    ...SETTINGS,
    stdin: { resolveDir: '.', contents: `${published}export { ${name} };` },
  });
  return used.outputFiles[0].text;
}

test('a program that does not train does not bundle the trainer', async () => {
  const parts = ['Learner', 'Descent', 'SelfPlay', 'AveragePlay', 'describeHidden'];
  const [playing, training] = [await bundleOf('searchBot'), await bundleOf('train')];
  expect(parts.filter((part) => training.includes(part))).toEqual(parts);
  expect(parts.filter((part) => playing.includes(part))).toEqual([]);
});
