// Release 0.2.0 loaded these saves, though its digests cover values that are no longer stored.
import { readFileSync } from 'node:fs';
import * as t from 'tapete';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { looseGame, SLIPS } from '../support/loose-games';
import { accept } from '../support/matches';

const stored = JSON.parse(readFileSync(new URL('../fixtures/loose-saves.json', import.meta.url)));

describe.each(Object.keys(SLIPS))('a save of a game that %s', (name) => {
  const game = looseGame(t.defineGame, SLIPS[name]);
  const { save, conceded, state } = stored[name];

  test('opens at its state, plays on and is saved again', () => {
    const match = t.loadMatch(game, save);
    expect(match).toMatchObject({ moves: 2, revision: 3, state: game.parseState(state) });
    const next = accept(game, match, { type: 'bid', player: 0, amount: 2 });
    expect(t.loadMatch(game, t.saveMatch(next)).state).toEqual(next.state);
  });

  test('opens once it has been conceded', () => {
    const { winners, reason } = game.result(t.loadMatch(game, conceded).state);
    expect([winners, reason]).toEqual([[1], 'conceded']);
  });

  test('is still refused under other rules', () => {
    const other = looseGame(t.defineGame, (state) => state.pot++);
    expect(thrown(() => t.loadMatch(other, save)).details.problem).toBe('rules-changed');
  });
});

test('such a save keeps its past if every action is still allowed', () => {
  const name = 'keeps the whole action';
  const game = looseGame(t.defineGame, SLIPS[name]);
  const state = t.stateAt(game, t.loadMatch(game, stored[name].save), 1);
  expect(game.view(state, 0).bid).toEqual({ player: 0, amount: 1 });
});
