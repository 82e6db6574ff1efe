// The state is the truth: a change of the rules may cost a match its past, and nothing else.
import * as t from 'tapete';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { accept, played, playOn, send } from '../support/matches';
import { json, legalNow, range } from '../support/play';
import { sandbox } from '../support/sandbox';

/** Players draw in turn, and each card scores `worth`. */
function draws({ worth, version = 1, field = 'points', options, migrations, invariants }) {
  return t.defineGame({
    schema: {
      id: 'draws',
      version,
      cards: range(60, 2),
      players: { min: 2, max: 2 },
      ...(options && { options }),
      phases: ['drawing'],
      endings: ['empty'],
      fields: { [field]: z.array(z.int()) },
      actions: { draw: {} },
    },
    rules: {
      initial: () => ({ [field]: [0, 0] }),
      start: (_, table) => table.shuffle(),
      actions: {
        draw: {
          apply(state, { player }, table) {
            const scores = state[field];
            scores[player] += worth(table.draw(player), state);
            state.turn = 1 - player;
            if (state.stock.length > 0) return;
            table.end({ winners: t.highestSeats(scores), scores, reason: 'empty' });
          },
        },
      },
    },
    migrations,
    invariants,
  });
}

const faulty = draws({ worth: () => 1 });
const fixed = draws({ worth: () => 2 });
const raised = draws({ worth: () => 2, version: 2, migrations: { 2: {} } });
const before = json(t.rewind(faulty, played(faulty, { players: 2, seed: 1 }, 5), 4).match);
const across = json(playOn(fixed, before, 2));

const pointsIn = (game, state) => game.view(state, 'spectator').points;
const opened = (game, match) => [t.readMatch(game, match), t.loadMatch(game, t.saveMatch(match))];

describe.each([
  ['under the same version', fixed],
  ['once the version is raised', raised],
])('a match that went on across a fix of the scoring, %s', (_, game) => {
  test('opens as it stood, and so does its save', () => {
    const { revision, moves, history, rewound, waitingSince } = across;
    for (const match of opened(game, across)) {
      expect(match).toMatchObject({ revision, moves, history, rewound, waitingSince });
      expect(match.state).toEqual(game.parseState(across.state));
      expect(pointsIn(game, match.state)).toEqual([4, 4]);
      const { action, against } = history.flat().at(-1);
      expect(send(game, match, action, against).duplicate).toBe(true);
    }
  });

  test('resets a feed, and refuses to look back across the fix', () => {
    for (const match of opened(game, across)) {
      expect(t.feed(game, match, 0, { since: before.revision })).toMatchObject({ reset: true });
      for (const lookBack of [
        () => [...t.replay(game, match, 0)],
        () => t.stateAt(game, match, 2),
        () => t.rewind(game, match, 2),
      ]) {
        expect(thrown(lookBack).details.problem).toBe('rules-changed');
      }
    }
  });

  test('plays to the end through storage, with frames and rewinds for what is new', () => {
    for (const match of opened(game, across)) {
      const next = json(playOn(game, match, 1));
      expect(t.feed(game, next, 0, { since: match.revision }).frames).toHaveLength(1);
      expect(t.rewind(game, next, match.moves).match.state).toEqual(match.state);
      for (const ended of opened(game, json(playOn(game, next)))) {
        expect(game.result(ended.state).scores).toEqual([58, 58]);
      }
    }
  });

  test('keeps a concession', () => {
    const conceded = json(t.concede(fixed, across, 0));
    for (const match of opened(game, conceded)) {
      expect(match).toMatchObject({ conceded: 0, revision: conceded.revision });
      expect(game.result(json(match.state)).winners).toEqual([1]);
    }
  });
});

test('a save can look back again once the rules are put back', () => {
  const meanwhile = t.saveMatch(t.loadMatch(fixed, t.saveMatch(before)));
  expect(t.loadMatch(faulty, meanwhile)).toEqual(before);
});

test('rules that now crash on the past do not lose the present', () => {
  const game = draws({ worth: (_, state) => (state.moves < 2 ? state.missing.field : 1) });
  for (const match of opened(game, before)) {
    expect(t.feed(game, match, 0, { since: 0 }).reset).toBe(true);
    expect(pointsIn(game, playOn(game, match, 1).state)).toEqual([3, 2]);
  }
});

test('a match and its save open although an invariant no longer holds, unlike a bare state', () => {
  const invariants = { 'each card scores 2': ({ points, moves }) => t.sum(points) === 2 * moves };
  for (const changes of [{}, { version: 2, migrations: { 2: {} } }]) {
    const game = draws({ worth: () => 2, invariants, ...changes });
    expect(thrown(() => game.parseState(before.state)).code).toBe('invalid-state');
    for (const match of opened(game, before)) {
      const next = json(accept(game, match, legalNow(game, match.state)[0]));
      expect(t.feed(game, next, 0, { since: match.revision }).reset).toBe(false);
    }
  }
});

describe('a migration that renames a field', () => {
  const first = draws({ worth: () => 1, field: 'drawn' });
  const old = json(played(first, { players: 2, seed: 1 }, 1));
  const state = ({ drawn, ...rest }) => ({ ...rest, points: drawn });
  const second = (step, invariants) =>
    draws({
      version: 2,
      options: { scoring: z._default(z.enum(['count', 'value']), 'value') },
      worth: (card, { options }) => (options.scoring === 'value' ? card : 1),
      migrations: { 2: step },
      invariants,
    });

  test('gives one answer for the state, the match and the save, with no options step', () => {
    const game = second({ state });
    expect(pointsIn(game, old.state)).toEqual([1, 0]);
    for (const match of opened(game, old)) expect(match.state).toEqual(game.parseState(old.state));
  });

  test('keeps the past where old games play as they did', () => {
    const game = second({ state, options: (options) => ({ ...options, scoring: 'count' }) });
    for (const match of opened(game, old)) {
      expect([...t.replay(game, match, 0)].at(-1).view.points).toEqual([1, 0]);
    }
  });

  test('is refused if it makes a state that breaks an invariant', () => {
    const invariants = { 'two scores': ({ points }) => points.length === 2 };
    const game = second({ state: (it) => ({ ...state(it), points: [] }) }, invariants);
    expect(thrown(() => t.readMatch(game, old)).code).toBe('invalid-state');
    expect(thrown(() => t.loadMatch(game, t.saveMatch(old))).code).toBe('invalid-save');
  });
});

test('a match opens after a change in who sees a hand, and forgets what is now in sight', () => {
  const start = (state, table) => {
    table.shuffle();
    table.deal(2);
    table.reveal(state.hands[1], state.hands[1], [0]);
  };
  const closed = sandbox({ rules: { start } }).game;
  const open = sandbox({ rules: { start, sees: () => true } }).game;
  const match = json(t.createMatch(closed, { players: 2, seed: 1 }));
  expect(closed.view(match.state, 0).remembered).toHaveLength(2);
  for (const { state } of opened(open, match)) {
    expect(open.view(state, 0)).toMatchObject({
      hands: match.state.position.hands,
      remembered: [],
    });
  }
});
