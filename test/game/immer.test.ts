// immer makes each next state. Nothing that a member returns is a draft, or is the caller's.
import { Immer, isDraft, produce, setAutoFreeze } from 'immer';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { json, partsOf } from '../support/play';
import { sandbox } from '../support/sandbox';

const line = z.strictObject({ marks: z.array(z.int()) });
const { game, begin, perform, doing } = sandbox({
  schema: {
    piles: { open: { seenBy: 'all', turnable: true } },
    fields: { sheet: z.array(line), copy: z.nullable(line) },
    secrets: { note: line },
    events: { marked: { line } },
  },
  rules: {
    initial: () => ({ sheet: [{ marks: [1] }, { marks: [2] }], copy: null }),
    imagine: { note: () => ({ marks: [] }) },
  },
});
const start = begin(2, (_, table) => table.deal(2));
const isFrozen = (value) => partsOf(value).every(Object.isFrozen);

/** Hands the rules' own objects to every part of the library that takes one. */
function mark(state, table) {
  const [first] = state.sheet;
  first.marks.push(3);
  state.copy = first;
  table.emit({ type: 'marked', line: first });
  table.setSecret('note', 0, first);
  table.revealSecret('note', 0);
  table.move(1, state.hands[0], { pile: state.open, faceUp: true });
  first.marks.push(4);
  table.end({ winners: [0], scores: first.marks.slice(1), reason: 'done' });
}

test('rules change plain copies, and the next state shares all that they left alone', () => {
  const before = json(start);
  let drafted = true;
  const next = perform(start, ({ sheet }) => {
    drafted = isDraft(sheet[0].marks);
    sheet[0].marks.push(3);
  });
  const [old, now] = [start, next].map((state) => game.view(state, 0));
  expect([drafted, now.sheet[0].marks, isFrozen(next)]).toEqual([false, [1, 3], true]);
  expect(now.sheet[1]).toBe(old.sheet[1]);
  expect(now.hands[0]).toBe(old.hands[0]);
  expect(start).toEqual(before);
});

test('an action that throws half-way changes nothing', () => {
  const before = json(start);
  const broken = (state, table) => {
    mark(state, table);
    throw new Error('A bug in the rules.');
  };
  expect(() => perform(start, broken)).toThrow('A bug in the rules.');
  expect(start).toEqual(before);
  expect(perform(start, mark)).toEqual(perform(before, mark));
});

test('events, secrets and frames keep a value as it was when the table was given it', () => {
  const frames = game.frames(start, doing(mark), 0);
  expect(frames[0].event.line.marks).toEqual([1, 3]);
  expect(frames[0].view.copy.marks).toEqual([1, 3]);
  expect(frames.at(-1).view).toMatchObject({
    copy: { marks: [1, 3, 4] },
    note: [{ marks: [1, 3] }, null],
  });
});

const given = () =>
  json({
    state: start,
    action: doing(mark),
    view: game.view(start, 0),
    options: { players: 2, seed: 1, stack: [[1]] },
    events: game.step(start, doing(mark)).events,
    partial: {},
  });

/** What each member gives. */
const calls = ({ state, action, view, options, events, partial }) => ({
  frozen: [
    game.setup(options),
    game.reduce(state, action),
    game.step(state, action).state,
    game.parseState(state),
    game.view(state, 0),
    game.openView(state),
    game.sample(view, 1),
    game.result(game.reduce(state, action)),
    ...game.step(state, action).events,
    ...game.viewEvents(events, 0),
    ...game.frames(state, action, 0).flatMap(Object.values),
    ...game.setupFrames(options, 0).flatMap(Object.values),
  ],
  others: [
    game.legalActions(state, 0),
    game.activePlayers(state),
    game.defaultAction(view),
    game.nextChoices(view, partial),
    game.checkAction(view, { ...action, player: 1 }),
    game.step(state, { ...action, player: 1 }),
  ],
});
const expected = json(calls(given()));

describe('what the members return', () => {
  function expectSound(made, input) {
    const own = new Set(partsOf(input));
    expect(partsOf(made).filter((part) => isDraft(part) || own.has(part))).toEqual([]);
    expect(made.frozen.every(isFrozen)).toBe(true);
    expect(made).toEqual(expected);
  }

  test("holds no draft and none of the caller's objects, which stay unfrozen", () => {
    const input = given();
    expectSound(calls(input), input);
    expect(partsOf(input).some(Object.isFrozen)).toBe(false);
  });

  test.each([
    ['produce', produce],
    ['a private Immer', new Immer({ autoFreeze: false }).produce],
  ])(
    "is the same inside a host's %s, with its drafts or a state of the game's own",
    (_, produce) => {
      const input = given();
      const made = [];
      const store = produce(input, (draft) => {
        made.push(calls(draft), calls({ ...draft, state: start }));
        draft.state = game.reduce(draft.state, draft.action);
      });
      for (const each of made) expectSound(each, input);
      expect(store.state).toEqual(perform(start, mark));
    },
  );

  test("does not depend on the host's setting for freezing", () => {
    setAutoFreeze(false);
    try {
      expectSound(calls({ ...given(), state: start }), {});
    } finally {
      setAutoFreeze(true);
    }
  });
});
