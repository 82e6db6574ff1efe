// What the reader misses goes unchecked, so it has tests of its own.
import { expect, test } from 'vitest';
import { anchorsOf, blocksOf, linksOf, strayFencesOf } from './markdown';

test('blocks are found in lists and quotes, and between tildes', () => {
  const text = '```ts\na\n```\n- item\n  ```js\n  b\n  ```\n> ~~~\n> c\n> ~~~\n';
  expect(blocksOf(text)).toEqual([
    { line: 1, language: 'ts', code: 'a\n' },
    { line: 5, language: 'js', code: 'b\n' },
    { line: 8, language: '', code: 'c\n' },
  ]);
  expect(strayFencesOf(`${text}\`\`\`ts\nd\n`)).toEqual([11]);
});

test('links are found in prose, and not in code', () => {
  const text = '```ts\nf[0](x)\n```\n[`a`](a.md) `g[0](y)` ![b](b.png)\n[c]: #c\n<img src="d.png">';
  expect(linksOf(`${text} [e](https://example.com)`)).toEqual([
    { line: 4, target: 'a.md' },
    { line: 4, target: 'b.png' },
    { line: 5, target: '#c' },
    { line: 6, target: 'd.png' },
  ]);
});

test('anchors drop punctuation, and number repeats', () => {
  const text = '# `tapete/bots`, too\n```sh\n# comment\n```\n## Codes\n## Codes\n';
  expect(anchorsOf(text)).toEqual(['tapetebots-too', 'codes', 'codes-1']);
});
