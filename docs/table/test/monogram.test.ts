import { expect, test } from 'vitest';
import { monogram } from '../web/board/monogram';

test.each([
  [
    ['Guard', 'Priest', 'Prince', 'Princess'],
    ['G', 'Pt', 'Pe', 'Ps'],
  ],
  [
    ['Draw two', 'Draw four', 'Duke'],
    ['DT', 'DF', 'De'],
  ],
  [
    ['Mine', 'Mole', 'Mine'],
    ['Mi', 'Mo', 'Mi'],
  ],
])('different cards get different letters: %j', (names, letters) => {
  expect(names.map((name) => monogram(name, names))).toEqual(letters);
});
