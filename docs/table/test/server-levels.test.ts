import { searchBot } from 'tapete/bots';
import { expect, test, vi } from 'vitest';
import { LEVELS } from '../server/protocol';
import { join, serve } from './support/server';

vi.mock('tapete/bots', { spy: true });

test.each([...LEVELS, undefined])('bots play at the table’s level: %s', async (level) => {
  const { url } = await serve();
  const create = { game: 'trumps', options: { players: 2, tricksToWin: 1, firstPlayer: 1 }, level };
  const ana = await join(url, { create, name: 'Ana' });
  expect(ana.level).toBe(level ?? 'hard');
  vi.mocked(searchBot).mockClear();
  ana.start();
  await ana.finish();
  expect(vi.mocked(searchBot).mock.calls.map(([, settings]) => settings?.level)).toEqual([level]);
});
