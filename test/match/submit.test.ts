import { createMatch, rewind, saveMatch, stateAt, submit } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { thrown } from '../support/errors';
import { accept, MATCH_TABLES, played, send } from '../support/matches';
import { json, legalNow, partsOf, range, run } from '../support/play';

const options = { players: 3, seed: 1 };
const bid = (player, tricks = 1) => ({ type: 'bid', player, tricks });
const start = createMatch(whist22, options);
const codeOf = (outcome) => outcome.error?.code;

describe('createMatch', () => {
  test('starts at revision 1, with the state of setup', () => {
    expect(start).toMatchObject({ game: 'whist22', version: 1, revision: 1, moves: 0 });
    expect(start.state).toEqual(whist22.setup(options));
  });

  test('keeps the seed that it draws', () => {
    const [a, b] = range(2).map(() => createMatch(whist22, { players: 3 }));
    expect(a.options.seed).toMatch(/^[0-9a-f]{64}$/);
    expect(a.options.seed).not.toBe(b.options.seed);
    expect(whist22.setup(a.options)).toEqual(a.state);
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
      const reordered = { ...pass, cards: pass.cards.toReversed() };
      expect(send(hearts, match, reordered, 1)).toMatchObject({ ok: true, duplicate: true });
    }
    expect(codeOf(send(hearts, match, legalNow(hearts, match.state)[0], 1))).toBe('stale');
  });

  test('a pass from before a rewind is stale, though its player has waited throughout', () => {
    const { match } = rewind(hearts, accept(hearts, opening, passes[0]), 0);
    expect(codeOf(send(hearts, match, passes[1], 1))).toBe('stale');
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
    [{ ...start, format: 2 }, 'unsupported-version'],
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

describe('a match that was damaged in storage is refused, not misread', () => {
  const match = played(whist22, options, 5);
  const damaged = (change) => {
    const copy = json(match);
    change(copy);
    return copy;
  };

  test.each([
    ['a checkpoint without its state', (it) => delete it.checkpoints[0].state],
    ['a checkpoint of another move', (it) => Object.assign(it.checkpoints[0], { state: it.state })],
    ['another seed', (it) => Object.assign(it.options, { seed: 2 })],
    ['other options', (it) => Object.assign(it.options, { players: 1 })],
  ])('%s', (_, change) => {
    expect(thrown(() => stateAt(whist22, damaged(change), 0)).code).toBe('invalid-state');
  });

  test('a junk action in the history', () => {
    const junk = damaged((it) => Object.assign(it.history[0][0].action, { type: 'x' }));
    expect(thrown(() => rewind(whist22, junk, 0)).code).toBe('invalid-action');
  });

  test('and is not written as a save that could never load', () => {
    expect(thrown(() => saveMatch({ ...match, state: {} })).code).toBe('invalid-state');
    expect(thrown(() => saveMatch({ ...match, format: 2 })).code).toBe('unsupported-version');
  });
});
