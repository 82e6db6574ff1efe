// Release 0.2.0 loaded these saves, though their last state does not fit the game's own schema.
import { readFileSync } from 'node:fs';
import * as t from 'tapete';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/match/save-parts';
import { thrown } from '../support/errors';
import { LASTING_SLIPS, looseGame, SLIPS } from '../support/loose-games';
import { accept, altered, revised, send } from '../support/matches';
import { json } from '../support/play';

const stored = JSON.parse(readFileSync(new URL('../fixtures/invalid-saves.json', import.meta.url)));
const bid = (player, amount) => ({ type: 'bid', player, amount });

function expectToLast(game, match) {
  const copies = [t.loadMatch(game, t.saveMatch(match)), t.readMatch(game, json(match))];
  copies.push(t.loadMatch(game, t.saveMatch(json(match))));
  for (const { state, history, revision, conceded } of copies) {
    expect({ state, history, revision, conceded }).toEqual({
      state: match.state,
      history: match.history,
      revision: match.revision,
      conceded: match.conceded,
    });
  }
}

describe.each(Object.keys(LASTING_SLIPS))('a save that %s', (name) => {
  const game = looseGame(t.defineGame, LASTING_SLIPS[name]);
  const { save, conceded, state } = stored[name];
  const position = { pot: null, ...state.position };

  test('opens as release 0.2.0 opened it, and can be stored again', () => {
    const match = t.loadMatch(game, save);
    expect(match.state).toEqual({ ...state, position });
    expect(match).toMatchObject({ moves: 2, revision: 3, waitingSince: [3, null] });
    expect(t.feed(game, match, 0).view).toMatchObject({ pot: position.pot, hands: [[1], [2]] });
    expectToLast(game, match);
  });

  test('plays on, and can be stored again while it is still invalid', () => {
    const next = accept(game, t.loadMatch(game, save), bid(0, 2));
    expect(game.view(next.state, 0)).toMatchObject({ pot: position.pot, moves: 3 });
    expect(t.feed(game, next, 1, { since: 3 }).reset).toBe(false);
    expectToLast(game, next);
    expectToLast(game, t.concede(game, json(next), 1));
  });

  test('opens once it has been conceded', () => {
    const match = t.loadMatch(game, conceded);
    expect(game.result(match.state)).toMatchObject({ winners: [1], reason: 'conceded' });
    expectToLast(game, match);
  });

  test('opens in a later version', () => {
    const next = revised(game, { schema: { version: 2 }, migrations: { 2: {} } });
    for (const text of [save, t.saveMatch(t.loadMatch(game, save))]) {
      const match = t.loadMatch(next, text);
      expect(match).toMatchObject({ version: 2, state: { position } });
      expectToLast(next, match);
    }
  });

  test('is refused under rules that do not lead there, until a migration mends it', () => {
    const mended = looseGame(t.defineGame, (state) => state.pot++);
    const again = t.saveMatch(t.loadMatch(game, save));
    expect(thrown(() => t.loadMatch(mended, save)).details.problem).toBe('rules-changed');
    expect(thrown(() => t.loadMatch(mended, again)).message).toContain('pot');
    const migrations = { 2: { state: (old) => ({ ...old, pot: Math.ceil(old.pot) }) } };
    const migrated = revised(mended, { schema: { version: 2 }, migrations });
    expect(t.loadMatch(migrated, again).state.position.pot).toBe(Math.ceil(position.pot));
  });

  test('is refused if its state has been edited', () => {
    const edited = altered(t.loadMatch(game, save), (match) => {
      match.state.position.pot = 2.5;
    });
    expect(thrown(() => t.readMatch(game, edited)).code).toBe('invalid-state');
  });
});

test('an action may mend the field, but may not leave another invalid value in it', () => {
  const game = looseGame(t.defineGame, LASTING_SLIPS['ends on a half']);
  const match = accept(game, t.loadMatch(game, stored['ends on a half'].save), bid(0, 1));
  expect(send(game, match, bid(1, 2)).error).toMatchObject({
    code: 'invalid-definition',
    details: { field: 'pot' },
  });
  const mended = accept(game, match, bid(1, 1));
  expect(game.parseState(json(mended.state)).position.pot).toBe(1);
  expectToLast(game, mended);
});

test("a migration's state part must still give a valid state", () => {
  const game = looseGame(t.defineGame, LASTING_SLIPS['ends on a half']);
  const again = t.saveMatch(t.loadMatch(game, stored['ends on a half'].save));
  const next = revised(game, {
    schema: { version: 2 },
    migrations: { 2: { state: (old) => old } },
  });
  expect(thrown(() => t.loadMatch(next, again)).message).toContain('pot');
});

describe('a save of format 1, which release 0.2.0 loaded by the same replay', () => {
  const halves = looseGame(t.defineGame, SLIPS['passes through a half']);
  const { deck } = halves.setup({ players: 2 });
  function saveOf(actions) {
    const options = { players: 2, seed: 1 };
    const checks = check([options, [], []]) + actions.map(check).join('');
    const head = { format: 1, game: 'loose', version: 1, deck, options, rewinds: [], late: [] };
    return JSON.stringify({ ...head, checks, outcome: '', actions });
  }

  test.each([
    [0.5, [bid(0, 1)]],
    [1, [bid(0, 1), bid(1, 1)]],
  ])('opens with a pot of %d', (pot, actions) => {
    const match = t.loadMatch(halves, saveOf(actions));
    expect(halves.view(match.state, 0).pot).toBe(pot);
    expectToLast(halves, match);
  });

  test('opens when it ends on a turn that is no seat', () => {
    function apply(state, _, table) {
      state.turn = -1;
      table.end({ winners: [0], scores: [1, 0], reason: 'done' });
    }
    const game = revised(halves, { actions: { bid: { apply } } });
    const match = t.loadMatch(game, saveOf([bid(0, 1)]));
    expect(game.view(match.state, 0)).toMatchObject({ turn: -1, result: { winners: [0] } });
    expectToLast(game, match);
  });

  test('is refused if an action is no longer legal', () => {
    const { details } = thrown(() => t.loadMatch(halves, saveOf([bid(0, 1), bid(1, 3)])));
    expect(details.problem).toBe('rules-changed');
  });
});
