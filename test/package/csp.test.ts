import { expect, inject, test } from 'vitest';
import { runInPage } from './support/browser';

test('bots play a match under a strict Content-Security-Policy', async () => {
  const { ending, violations } = await runInPage(inject('paths').app, 'page.js');
  expect(ending.phase).toBe('over');
  // The page breaks that one rule on purpose.
  expect(violations).toEqual(['media-src']);
});
