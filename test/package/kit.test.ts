import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { install } from './support/install';
import { currentNode, oldestNode } from './support/nodes';
import { ENTRIES } from './support/project';
import { run } from './support/run';

const { folder, tarball, app, appWithKit } = inject('paths');
const { cases } = await import(join(appWithKit, 'kit-cases.js'));
const ALL_PASSED = `# pass ${Object.keys(cases).length}\n# fail 0`;

async function nodeTest(where, node) {
  return (await run(where, node, '--test', '--test-reporter=tap', 'kit-node.js')).stdout;
}

test('only tapete/testing needs fast-check', async () => {
  const failures = {};
  for (const entry of ENTRIES) {
    await run(app, process.execPath, 'names.js', entry).catch(({ message }) => {
      failures[entry] = message;
    });
  }
  expect(failures).toEqual({ 'tapete/testing': expect.stringContaining("package 'fast-check'") });
});

describe('under vitest', () => {
  test.each(Object.entries(cases))('%s', (_, check) => check());
});

describe('under node:test', () => {
  test('with fast-check 4, on Node 20', async () => {
    expect(await nodeTest(appWithKit, await oldestNode())).toContain(ALL_PASSED);
  });

  test('with fast-check 5, on a current Node', async () => {
    const node = await currentNode();
    const newer = await install(folder, tarball, 'fast-check@5');
    expect(await nodeTest(newer, node)).toContain(ALL_PASSED);
  });
});
