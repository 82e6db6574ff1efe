import { expect, onTestFinished, test, vi } from 'vitest';
import { isMixedContent, readAddress } from '../server/address';
import { seatNames } from '../web/names';

test.each([
  [
    ['Guest', 'Guest', 'Guest 2'],
    ['Guest', 'Guest 3', 'Guest 2'],
  ],
  [
    ['', ' ', '\u200b'],
    ['Guest', 'Guest 2', 'Guest 3'],
  ],
  [
    ['Ana', 'ana', 'Ａna'],
    ['Ana', 'ana 2', 'Ａna 3'],
  ],
  [
    [null, 'Ada', 'Mara', null],
    ['Nico', 'Ada', 'Mara', 'Dario'],
  ],
])('seats %j are told apart as %j', (people, names) => {
  expect(seatNames(people, 'Guest')).toEqual(names);
});

test.each([
  [' WS://LocalHost:2567/ ', 'ws://localhost:2567'],
  ['https://127.0.0.1/cards/?a#b', 'wss://127.0.0.1/cards'],
])('the address %j is read as %j', (typed, address) => {
  expect(readAddress(typed)).toBe(address);
});

test('a page on https can reach a plain server only on its own machine', () => {
  vi.stubGlobal('location', { protocol: 'https:' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const addresses = ['ws://cards.invalid', 'wss://cards.invalid', 'ws://127.0.0.1:2567'];
  expect(addresses.map(isMixedContent)).toEqual([true, false, false]);
});
