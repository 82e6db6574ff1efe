// A game changes after matches of it have been stored.
import {
  concede,
  createMatch,
  feed,
  loadMatch,
  readMatch,
  replay,
  rewind,
  saveMatch,
  stateAt,
  undo,
} from 'tapete';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { fixtures } from '../support/fixtures';
import { accept, altered, played, playOn, revised } from '../support/matches';
import { json, legalNow, playUntil } from '../support/play';
import { highCard, recycle } from '../support/ported-games';

const { schema, rules } = highCard.definition;
const { play } = rules.actions;
const match = json(played(highCard, { players: 3, seed: 1 }, 7));
const released = fixtures('own-games').find(({ file }) => file === 'high-card.4.json');

/** The spectator's view from a state, a match and a save, each of which must also play on. */
function viewsFrom(game, stored = match, save = saveMatch(stored)) {
  const loaded = loadMatch(game, save);
  for (const each of [stored, loaded]) {
    const next = accept(game, each, legalNow(game, loaded.state)[0]);
    expect(next).toMatchObject({ version: game.version, revision: stored.revision + 1 });
    const ended = playOn(game, rewind(game, json(next), 1).match);
    expect(loadMatch(game, saveMatch(ended))).toEqual(ended);
  }
  expect(game.result(playUntil(game, stored.state))).not.toBeNull();
  const fed = [stored, loaded].map((each) =>
    feed(game, each, 'spectator', { since: stored.revision - 1 }),
  );
  return [game.view(stored.state, 'spectator'), ...fed.map(({ view }) => view)];
}

/** Each way to open what was stored. */
const openings = (game, stored = match) => [
  () => game.parseState(stored.state),
  () => feed(game, stored, 0),
  () => loadMatch(game, saveMatch(stored)),
];

describe.each([
  ['format 2', match, undefined],
  ['format 1', released.match, released.save],
])('with no new version, what was stored in %s gets', (_, stored, save) => {
  test('the default of a new option', () => {
    const game = revised(highCard, { schema: { options: { bonus: z._default(z.int(), 0) } } });
    for (const view of viewsFrom(game, stored, save))
      expect(view.options).toEqual({ players: 3, bonus: 0 });
  });

  test('a default that settleOptions fills in', () => {
    const settleOptions = (options) => {
      options.target ??= options.players;
    };
    const game = revised(highCard, {
      schema: { options: { target: z.optional(z.int()) } },
      rules: { settleOptions },
    });
    for (const view of viewsFrom(game, stored, save)) expect(view.options.target).toBe(3);
  });

  test('the default of a new field, or its true value where there is a replay', () => {
    const apply = (state, action, table) => {
      state.count++;
      play.apply(state, action, table);
    };
    const game = revised(highCard, {
      schema: { fields: { ...schema.fields, count: z._default(z.int(), 0) } },
      rules: { initial: (options) => ({ ...rules.initial(options), count: 0 }) },
      actions: { play: { apply } },
    });
    const counts = [
      game.view(stored.state, 0),
      feed(game, stored, 0).view,
      game.view(loadMatch(game, save ?? saveMatch(stored)).state, 0),
    ];
    const { format, moves } = stored;
    expect(counts.map(({ count }) => count)).toEqual([0, format === 1 ? moves : 0, moves]);
    const ended = playOn(game, stored);
    expect([...replay(game, json(ended), 0)].at(-1).view.result).toEqual(game.result(ended.state));
    expect(loadMatch(game, saveMatch(ended)).state.position.count).toBe(9);
  });
});

test('an option that is lost from a state is not mistaken for a new one', () => {
  const game = revised(highCard, { schema: { options: { bonus: z._default(z.int(), 0) } } });
  const state = altered(
    game.setup({ players: 2, bonus: 1 }),
    (it) => delete it.position.options.bonus,
  );
  expect(thrown(() => game.parseState(state)).code).toBe('invalid-state');
});

describe('migrations', () => {
  // Version 2 calls `tricks` `points`, and gains an option. Version 3 renames that, and the action.
  const asTricks = (state) => ({ ...state, tricks: state.points });
  const scoring = {
    initial: (options) => ({ points: rules.initial(options).tricks }),
    actions: {
      play: {
        ...play,
        apply(state, action, table) {
          const old = asTricks(state);
          play.apply(old, action, table);
          state.turn = old.turn;
        },
      },
    },
  };
  const toSecond = {
    options: (options) => ({ ...options, pace: 'slow' }),
    state: ({ tricks, ...state }) => ({ ...state, points: tricks }),
  };
  const toThird = {
    options: ({ pace, ...options }) => ({ ...options, fast: pace === 'fast' }),
    action: (action) => ({ ...action, type: 'lay' }),
  };
  const second = revised(highCard, {
    schema: {
      version: 2,
      options: { pace: z.enum(['slow', 'fast']) },
      fields: { points: schema.fields.tricks },
    },
    rules: scoring,
    migrations: { 2: toSecond },
  });
  const thirdWith = (migrations) =>
    revised(second, {
      schema: { version: 3, options: { fast: z.boolean() }, actions: { lay: schema.actions.play } },
      rules: { actions: { lay: scoring.actions.play } },
      migrations,
    });
  const third = thirdWith({ 2: toSecond, 3: toThird });

  test('rename a field, and give an option that has no default', () => {
    for (const view of viewsFrom(second)) {
      expect(view).toMatchObject({
        options: { pace: 'slow' },
        points: match.state.position.tricks,
      });
    }
  });

  test('run in a chain, from any version and from format 1', () => {
    const between = json(played(second, { players: 3, pace: 'fast', seed: 1 }, 7));
    for (const [stored, fast, save] of [
      [match, false],
      [between, true],
      [released.match, false, released.save],
    ]) {
      for (const { options } of viewsFrom(third, stored, save))
        expect(options).toEqual({ players: 3, fast });
      const { history } = loadMatch(third, saveMatch(stored));
      expect(history.flat()).toEqual(
        stored.history.flat().map((turn) => ({ ...turn, action: toThird.action(turn.action) })),
      );
    }
  });

  test('keep a concession', () => {
    const ended = json(concede(highCard, match, 1));
    expect(feed(third, ended, 0).view.result).toEqual(highCard.result(ended.state));
    expect(loadMatch(third, saveMatch(ended))).toMatchObject({ conceded: 1, revision: 9 });
  });

  test.each([
    ['a step is missing', thirdWith({ 3: toThird }), match, { found: 1, supported: 3 }],
    [
      'there are none',
      revised(highCard, { schema: { version: 2 } }),
      match,
      { found: 1, supported: 2 },
    ],
    [
      'it is newer',
      second,
      createMatch(third, { players: 2, fast: true }),
      { found: 3, supported: 2 },
    ],
  ])('it is unsupported-version if %s', (_, game, stored, details) => {
    for (const open of openings(game, stored)) {
      expect(thrown(open)).toMatchObject({
        code: 'unsupported-version',
        details: { ...details, of: 'rules' },
      });
    }
  });

  test('one that throws, or gives what is not valid, is a code for stored data', () => {
    const crash = () => null.field;
    for (const options of [crash, () => ({ players: 3 }), () => 7]) {
      const codes = openings(thirdWith({ 2: toSecond, 3: { ...toThird, options } })).map(
        (open) => thrown(open).code,
      );
      expect(codes).toEqual(['invalid-state', 'invalid-state', 'invalid-save']);
    }
  });

  test('may change what they are given, which is never the stored object', () => {
    const state = (old) => {
      old.points = old.tricks;
      delete old.tricks;
      return old;
    };
    const before = json(match);
    const game = revised(second, { migrations: { 2: { ...toSecond, state } } });
    expect(viewsFrom(game)).toEqual(viewsFrom(second));
    expect(match).toEqual(before);
  });

  test('a new pile starts empty, and a new secret unset', () => {
    const withSecrets = (version, secrets, piles) =>
      revised(highCard, {
        schema: { version, secrets, piles: { ...schema.piles, ...piles } },
        rules: { imagine: Object.fromEntries(Object.keys(secrets).map((name) => [name, () => 1])) },
        migrations: version > 1 ? { 2: {} } : undefined,
      });
    const stored = json(played(withSecrets(1, { bid: z.int() }), { players: 2, seed: 1 }, 2));
    const game = withSecrets(
      2,
      { bid: z.int(), role: z.int() },
      { spare: { per: 'player', turnable: true } },
    );
    for (const view of viewsFrom(game, stored))
      expect(view).toMatchObject({ spare: [[], []], role: [null, null] });
  });

  describe('and what players remember', () => {
    const peeked = json(
      accept(recycle, createMatch(recycle, { players: 2 }), { type: 'peek', player: 0 }),
    );
    const { piles } = recycle.definition.schema;
    const withKitty = (kitty) =>
      revised(recycle, {
        schema: { version: 2, piles: { ...piles, kitty } },
        migrations: { 2: {} },
      });
    const [card] = peeked.state.position.kitty;

    test('is kept', () => expect(withKitty({}).view(peeked.state, 0).kitty).toEqual([card, null]));

    test.each([{ zone: 'widow' }, { seenBy: 'all' }])(
      'is dropped from a state if its pile is now %j',
      (kitty) => {
        const game = withKitty(kitty);
        expect(game.view(peeked.state, 0).remembered).toEqual([]);
        expect(feed(game, peeked, 0).view.kitty[0]).toBe(card);
      },
    );
  });
});

describe('rules that change', () => {
  const doubling = (applies) => ({
    play: {
      apply(state, action, table) {
        if (state.moves === 6 && applies(state)) state.tricks[0] += 1;
        play.apply(state, action, table);
      },
    },
  });
  const changed = revised(highCard, { actions: doubling(() => true) });
  const { player } = match.history.flat().at(-1).action;

  test.each(
    Object.entries({
      replay: () => [...replay(changed, match, 0)],
      rewind: () => rewind(changed, match, 6),
      undo: () => undo(changed, match, player),
      stateAt: () => stateAt(changed, playOn(highCard, match, 2), 7),
    }),
  )('under the same version are noticed by %s', (_, work) => {
    const error = thrown(work);
    expect(error).toMatchObject({
      code: 'invalid-state',
      details: { problem: 'rules-changed', action: 6 },
    });
    expect(error.message).toContain('version should rise above 1');
  });

  test('leave a save to open at its state, whether an action is refused or ends differently', () => {
    const stricter = revised(highCard, { actions: { play: { choices: { card: () => [] } } } });
    for (const game of [changed, stricter]) {
      const loaded = loadMatch(game, saveMatch(match));
      expect(loaded.state).toEqual(match.state);
      expect(feed(game, loaded, 0, { since: 7 }).reset).toBe(true);
    }
  });

  test('refuse a save of format 2, which has no state', () => {
    const { game, save } = fixtures('saves').find(({ file }) => file === 'knock.v2.format2.json');
    const stricter = revised(game, { actions: { play: { choices: { cards: () => [] } } } });
    const error = thrown(() => loadMatch(stricter, save));
    expect(error).toMatchObject({
      code: 'invalid-save',
      details: { problem: 'rules-changed', action: expect.any(Number) },
    });
    expect(error.message).toContain('version should rise above 2');
  });

  test('are noticed in the opening deal, and in a concession', () => {
    const start = createMatch(highCard, { players: 3 });
    const dealt = revised(highCard, { rules: { initial: () => ({ tricks: [1, 0, 0] }) } });
    const kinder = revised(highCard, { rules: { conceded: () => ({ scores: [9, 9, 9] }) } });
    const ended = concede(highCard, start, 0);
    for (const [game, stored] of [
      [dealt, start],
      [kinder, ended],
    ]) {
      expect(feed(game, stored, 0, { since: 0 }).reset).toBe(true);
      expect(thrown(() => [...replay(game, stored, 0)]).details.problem).toBe('rules-changed');
      expect(loadMatch(game, saveMatch(stored)).state).toEqual(stored.state);
    }
  });

  test('under a new version keep their past only if a migration lets old games play as they did', () => {
    const options = { bonus: z._default(z.boolean(), true) };
    const gameWith = (step) =>
      revised(highCard, {
        schema: { version: 2, options },
        actions: doubling((state) => state.options.bonus),
        migrations: { 2: step },
      });
    const forgetful = gameWith({});
    const opened = readMatch(forgetful, match);
    expect(opened.state).toEqual(forgetful.parseState(match.state));
    expect(thrown(() => stateAt(forgetful, opened, 3)).message).toContain('under earlier rules');
    for (const { tricks } of viewsFrom(
      gameWith({ options: (old) => ({ ...old, bonus: false }) }),
    )) {
      expect(tricks).toEqual(match.state.position.tricks);
    }
  });
});
