import { createDraft, finishDraft } from 'immer';
import { concede, createMatch, feed, rematch, rewind, saveMatch, submit } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { cheat } from '../../docs/examples/games/cheat';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { fixtures } from '../support/fixtures';
import { accept, MATCH_TABLES, played, revised, send } from '../support/matches';
import { json, legalNow, partsOf, range, run } from '../support/play';

const options = { players: 3, seed: 1 };
const bid = (player, tricks = 1) => ({ type: 'bid', player, tricks });
const start = createMatch(whist22, options);
const codeOf = (outcome) => outcome.error?.code;

describe('createMatch', () => {
  test('starts at revision 1, with the state of setup', () => {
    expect(start).toMatchObject({ game: 'whist22', version: 2, revision: 1, moves: 0 });
    expect(start.state).toEqual(whist22.setup(options));
  });

  test('keeps the seed that it draws, apart from the options', () => {
    const a = createMatch(whist22, { players: 3 });
    const b = createMatch(whist22, a.options);
    expect(a.seed).toMatch(/^[0-9a-f]{64}$/);
    expect(b.state.position.hands).not.toEqual(a.state.position.hands);
    expect(whist22.setup({ ...a.options, seed: a.seed })).toEqual(a.state);
  });

  test('refuses bad options, and anything that is not a game', () => {
    expect(thrown(() => createMatch(whist22, { players: 9 })).code).toBe('invalid-options');
    expect(thrown(() => createMatch({}, options)).code).toBe('invalid-argument');
  });
});

test.each(MATCH_TABLES)(
  'a match of $name is plain JSON, and follows reduce',
  ({ game, options }) => {
    const match = played(game, options);
    const actions = match.history.flat().map(({ action }) => action);
    expect(match.state).toEqual(run(game, game.setup(options), actions));
    expect(game.result(match.state)).not.toBeNull();
    expect(match.revision).toBe(actions.length + 1);
    expect(json(match)).toStrictEqual(match);
    expect(partsOf(match).every(Object.isFrozen)).toBe(true);
  },
);

describe('a retry', () => {
  const first = accept(whist22, start, bid(0));

  test('is a duplicate and changes nothing, however late and whatever its order of keys', () => {
    const later = accept(whist22, accept(whist22, first, bid(1)), bid(2));
    for (const match of [first, later]) {
      const outcome = send(whist22, match, { tricks: 1, player: 0, type: 'bid' }, start.revision);
      expect(outcome).toEqual({ ok: true, match, duplicate: true });
      expect(outcome.match).toBe(match);
    }
  });

  test('with another action, or against another revision, is stale', () => {
    expect(codeOf(send(whist22, first, bid(0, 2), start.revision))).toBe('stale');
    const second = accept(whist22, first, bid(1));
    expect(codeOf(send(whist22, second, bid(0), first.revision))).toBe('stale');
  });

  test('does not land on a later turn, where it would be legal again', () => {
    const knockAt = { type: 'knock', player: 0 };
    const later = played(knock, { players: 2, seed: 1 }, 2);
    expect(knock.step(later.state, knockAt).ok).toBe(true);
    expect(send(knock, later, knockAt, 1).error).toMatchObject({
      code: 'stale',
      details: { revision: 3 },
    });
  });

  test('does not undo a rewind', () => {
    const { match } = rewind(whist22, first, 0);
    for (const revision of [1, 2])
      expect(codeOf(send(whist22, match, bid(0), revision))).toBe('stale');
    expect(send(whist22, match, bid(0))).toMatchObject({ ok: true, duplicate: false });
  });

  test('of an action that a rewind kept is still a duplicate', () => {
    const { match } = rewind(whist22, accept(whist22, first, bid(1)), 1);
    expect(send(whist22, match, bid(0), 1)).toMatchObject({ ok: true, duplicate: true });
  });
});

describe('the order of judgement', () => {
  const first = accept(whist22, start, bid(0));
  const code = (player, revision, action) =>
    codeOf(submit(whist22, first, { player, revision, action }));

  test('is shape, seat, duplicate, revision, then the rules', () => {
    expect(code(1, 0, { ...bid(0), extra: 1 })).toBe('invalid-action');
    expect(code(1, 1, bid(0))).toBe('wrong-player');
    expect(code(1, 1, bid(1, 99))).toBe('stale');
    expect(code(1, 2, bid(1, 99))).toBe('bid-out-of-range');
    expect(code(2, 2, bid(2))).toBe('not-your-turn');
  });

  test.each([undefined, null, '2', 2.5, -1, 0, 3, Number.NaN, {}, 2n])(
    'the revision %s is stale',
    (revision) => expect(code(1, revision, bid(1))).toBe('stale'),
  );

  test('a revision or a seat sent as a string is told so', () => {
    const error = (player, revision) =>
      submit(whist22, first, { player, revision, action: bid(1) }).error;
    for (const { message, details } of [error(1, '2'), error('1', 2)]) {
      expect(message).toContain('not as a string');
      expect(details.malformed).toBe(true);
    }
    expect([error(1, 1).details, error(0, 2).details]).toEqual([{ revision: 2 }, { player: 1 }]);
  });

  test.each(['spectator', undefined, '1', -1])('the sender %s is wrong-player', (player) => {
    expect(code(player, 2, bid(1))).toBe('wrong-player');
  });
});

test("guesses at another seat's hand all get the same answer, played or not", () => {
  const bidden = played(whist22, options, 3);
  const match = accept(whist22, bidden, legalNow(whist22, bidden.state)[0]);
  for (const seat of [0, 1]) {
    const answers = range(21, 1).flatMap((card) =>
      [bidden.revision, match.revision].map((revision) => {
        const action = { type: 'play', player: seat, card };
        return JSON.stringify(submit(whist22, match, { player: 2, revision, action }));
      }),
    );
    expect(new Set(answers).size).toBe(1);
    expect(answers[0]).toContain('wrong-player');
  }
});

describe('simultaneous moves', () => {
  const opening = createMatch(hearts, { players: 4, seed: 1 });
  const passes = range(4).map((player) => hearts.legalActions(opening.state, player)[7]);

  test('four passes against one revision are all accepted, each once', () => {
    let match = opening;
    for (const player of [2, 0, 3, 1]) match = accept(hearts, match, passes[player], 1);
    expect(hearts.view(match.state, 0).phase).toBe('playing');
    for (const pass of passes) {
      expect(send(hearts, match, pass, 1)).toMatchObject({ ok: true, duplicate: true });
    }
    expect(codeOf(send(hearts, match, legalNow(hearts, match.state)[0], 1))).toBe('stale');
  });

  test('a second pass, or one from an earlier round, is stale', () => {
    const other = hearts.legalActions(opening.state, 0)[8];
    expect(codeOf(send(hearts, accept(hearts, opening, passes[0]), other, 1))).toBe('stale');
    const next = played(hearts, { players: 4, seed: 1 }, 56);
    const [pass] = hearts.legalActions(next.state, 2);
    expect(codeOf(send(hearts, next, pass, 56))).toBe('stale');
    expect(send(hearts, next, pass, 57).ok).toBe(true);
  });

  test('a pass that is not declared simultaneous needs the latest revision', () => {
    const game = revised(hearts, { actions: { pass: { simultaneous: false } } });
    const match = accept(game, createMatch(game, { players: 4, seed: 1 }), passes[0]);
    expect(codeOf(send(game, match, passes[1], 1))).toBe('stale');
    expect(send(game, match, passes[1], 2).ok).toBe(true);
  });

  test('a pass is stale once an action of another kind has come between', () => {
    const { schema, rules } = hearts.definition;
    const sigh = { optional: true, apply: (_, __, table) => table.emit({ type: 'sighed' }) };
    const game = revised(hearts, {
      schema: {
        actions: { ...schema.actions, sigh: {} },
        events: { ...schema.events, sighed: {} },
      },
      rules: { actions: { ...rules.actions, sigh } },
    });
    const passed = accept(game, createMatch(game, { players: 4, seed: 1 }), passes[0]);
    expect(codeOf(send(game, passed, { type: 'sigh', player: 1 }, 1))).toBe('stale');
    const sighed = accept(game, passed, { type: 'sigh', player: 0 });
    for (const revision of [1, 2])
      expect(codeOf(send(game, sighed, passes[1], revision))).toBe('stale');
    expect(send(game, accept(game, sighed, passes[2]), passes[1], 3).ok).toBe(true);
  });

  test('a pass from before a rewind is stale, though its player has waited throughout', () => {
    const { match } = rewind(hearts, accept(hearts, opening, passes[0]), 0);
    expect(codeOf(send(hearts, match, passes[1], 1))).toBe('stale');
  });
});

describe('a challenge, which anyone may make', () => {
  const challenge = (player) => ({ type: 'challenge', player });
  const layOne = (match, player) => {
    const cards = cheat.view(match.state, player).hands[player].slice(0, 1);
    return accept(cheat, match, { type: 'play', player, cards });
  };
  const once = layOne(createMatch(cheat, { players: 4, seed: 1 }), 0);

  test('lands on the play that it was sent against, and on no later one', () => {
    const twice = layOne(once, 1);
    for (const player of [2, 3]) {
      expect(send(cheat, once, challenge(player)).ok).toBe(true);
      expect(send(cheat, twice, challenge(player)).ok).toBe(true);
      expect(codeOf(send(cheat, twice, challenge(player), once.revision))).toBe('stale');
    }
  });

  test('overtakes the next play and the next challenge, and is not made twice', () => {
    const challenged = accept(cheat, once, challenge(3));
    const late = layOne(once, 1).history.flat().at(-1).action;
    for (const action of [late, challenge(2)]) {
      expect(codeOf(send(cheat, challenged, action, once.revision))).toBe('stale');
    }
    expect(send(cheat, challenged, challenge(3), once.revision).duplicate).toBe(true);
  });
});

describe('never throws', () => {
  test.each([undefined, null, 7, {}])('on the submission %s', (submission) => {
    expect(codeOf(submit(whist22, start, submission))).toBe('invalid-action');
  });

  test.each([
    [null, 'invalid-state'],
    [{ ...start, history: null }, 'invalid-state'],
    [{ ...start, moves: 4 }, 'invalid-state'],
    [{ ...start, state: played(whist22, options, 1).state }, 'invalid-state'],
    [{ ...start, format: 3 }, 'unsupported-version'],
    [createMatch(knock, options), 'wrong-game'],
  ])('on a damaged or foreign match (%#)', (match, code) => {
    expect(codeOf(send(whist22, match, bid(0), 1))).toBe(code);
  });
});

test("a match from a database plays on, and neither it nor the client's action is touched", () => {
  const match = played(whist22, { ...options, startingPoints: 50 }, 130);
  const [stored, action] = json([match, legalNow(whist22, match.state)[0]]);
  expect(accept(whist22, stored, action)).toEqual(accept(whist22, match, action));
  expect(stored).toEqual(match);
  expect(partsOf([stored, action]).some(Object.isFrozen)).toBe(false);
});

describe("what comes back holds none of the caller's objects", () => {
  const table = { players: 4, seed: 1, stack: [['2C'], ['AS', null, 'KS']] };
  const match = played(hearts, table, 2);
  const action = legalNow(hearts, match.state)[0];

  test('proxies, however deep', () => {
    const revokes = [];
    const wrap = (value) => {
      if (typeof value !== 'object' || value === null) return value;
      const { proxy, revoke } = Proxy.revocable(value, { get: (it, key) => wrap(it[key]) });
      revokes.push(revoke);
      return proxy;
    };
    const resultsOf = (given) => [
      createMatch(hearts, given(table)),
      submit(hearts, given(match), given({ player: action.player, revision: 3, action })),
      send(hearts, given(match), given(match.history[0][0].action), 1),
      send(hearts, given(match), given({ ...action, cards: match.state.position.passing[0] })),
      feed(hearts, given(match), 0, given({ since: 1 })),
      rewind(hearts, given(match), 1),
      concede(hearts, given(match), 1),
    ];
    const results = resultsOf((value) => wrap(json(value)));
    for (const revoke of revokes) revoke();
    expect(structuredClone(results)).toEqual(resultsOf((value) => value));
  });

  test('a draft of immer', () => {
    const draft = createDraft({ match, action });
    const outcome = send(hearts, draft.match, draft.action);
    finishDraft(draft);
    expect(json(outcome)).toEqual(send(hearts, match, action));
  });
});

describe("a host's own keys on a match", () => {
  const own = { _id: new Date(0), names: ['Ana', 'Bo', 'Cy'] };
  const old = fixtures('saves').find(({ file }) => file === 'whist22.v1.format1.json').match;

  test.each([start, old])('are passed on as they are, in format $format', (match) => {
    const stored = { ...json(match), ...own };
    const next = accept(whist22, stored, legalNow(whist22, stored.state)[0]);
    const others = [
      rewind(whist22, next, 0).match,
      concede(whist22, next, 0),
      rematch(whist22, next),
    ];
    for (const each of [next, ...others]) {
      expect(each._id).toBe(own._id);
      expect(each.names).toBe(own.names);
    }
    expect(Object.isFrozen(own.names)).toBe(false);
    expect(saveMatch(stored)).toBe(saveMatch(match));
  });
});
