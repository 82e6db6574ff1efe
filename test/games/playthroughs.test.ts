// These pin the deals of a seed, the order of legal actions and the stored format.
import { describe, expect, test } from 'vitest';
import { fixtures } from '../support/fixtures';
import { json, playUntil } from '../support/play';
import { briefList, replay } from '../support/replay.js';
import { TABLES } from '../support/tables';

describe('version 2', () => {
  const files = fixtures('playthroughs-v2');

  test.each(TABLES)('$name plays as stored', ({ name, game }) => {
    const file = files.find((it) => it.name === name);
    expect(Object.keys(file.states)).toHaveLength(3);
    expect(replay(game, file)).toBe(file.steps.length);
  });

  test('a replay notices another deal, and another order of actions', () => {
    const { game, ...file } = files.at(-1);
    const reversed = { ...game, legalActions: (...given) => game.legalActions(...given).reverse() };
    expect(() => replay(reversed, file)).toThrow('move 0: the list of actions differs');
    const options = { ...file.options, seed: 'another' };
    expect(() => replay(game, { ...file, options })).toThrow('move 0: the state differs');
  });
});

describe.each(fixtures('playthroughs'))('version 1: $name', ({ game, steps, states }) => {
  test.each(Object.keys(states).map(Number))('the state after %i actions opens', (moves) => {
    const { known, ...position } = states[moves].position;
    const opened = game.parseState(states[moves]);
    expect(opened).toMatchObject({ version: 2, format: 2, position });
    expect(game.parseState(json(opened))).toEqual(opened);
    expect(game.result(playUntil(game, opened))).not.toBeNull();

    // Up to the next shuffle it plays as it did then.
    let state = opened;
    for (const [action, legal] of steps.slice(moves)) {
      if (state.shuffles > opened.shuffles) break;
      expect(briefList(game.legalActions(state, action.player))).toBe(legal);
      state = game.reduce(state, action);
    }
    if (state.shuffles === opened.shuffles) {
      expect(game.result(state)).toEqual(states[steps.length].position.result);
    }
  });
});
