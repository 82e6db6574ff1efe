// Chosen shuffles, dice, and secrets that are not cards.
import { createMatch, rewind, submit } from 'tapete';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json, playUntil, range, viewersOf } from '../support/play';
import { sandbox } from '../support/sandbox';

describe('stack', () => {
  const handsOf = (stack, seed, round = 1) => {
    const start = whist22.setup({ players: 3, startingPoints: 100, stack, seed });
    const state = playUntil(whist22, json(start), (view) => view.round === round);
    return whist22.openView(state).hands;
  };

  test('null leaves a card to chance', () => {
    const { game } = sandbox();
    const tops = range(100).map((seed) =>
      game.openView(game.setup({ players: 1, seed, stack: [[3, null, 1]] })).stock.slice(-3),
    );
    expect(new Set(tops.map(([third, , first]) => `${first} ${third}`))).toEqual(new Set(['3 1']));
    expect(new Set(tops.map(([, second]) => second)).size).toBe(10);
  });

  test.each([1, 2, 3])(
    '{ hands } gives each player their cards in round %i, and the rest by chance',
    (round) => {
      const stack = [...Array(round - 1).fill([]), { hands: [['joker'], [], [21, 20]] }];
      const deals = range(5).map((seed) => handsOf(stack, seed, round));
      for (const hands of deals) {
        expect([hands[0].at(-1), hands[2].slice(-2)]).toEqual(['joker', [20, 21]]);
        expect(hands.map(({ length }) => length)).toEqual(Array(3).fill(8 - round));
      }
      expect(new Set(deals.map(String)).size).toBe(5);
    },
  );

  test('{ hands } may name every card that is dealt', () => {
    const hands = range(3).map((seat) => range(7, 1 + seat * 7));
    expect(handsOf([{ hands }], 1)).toEqual(hands);
  });

  test.each([
    ['more cards than a hand', [{ hands: [range(8, 1)] }]],
    ['a seat that is not at the table', [{ hands: [[], [], [], [1]] }]],
    ['one card for two players', [{ hands: [[1], [1]] }]],
    ['a gap in a hand', [{ hands: [[null]] }]],
    ['an unknown key', [{ hands: [], stock: [1] }]],
  ])('%s is invalid-options', (_, stack) => {
    expect(thrown(() => whist22.setup({ players: 3, stack }))).toMatchObject({
      code: 'invalid-options',
      details: { field: expect.stringContaining(`stack[${stack.length - 1}]`) },
    });
  });

  test('a later { hands } that is too large deals what it can', () => {
    expect(handsOf([[], { hands: [[], range(7, 1)] }], 1, 2)[1]).toEqual(range(6, 1));
  });

  test('a later { hands } for a seat that is out by then does not stop the game', () => {
    const stack = [[], ...Array(30).fill({ hands: [[1], [2], [3], [4]] })];
    const options = { players: 4, elimination: true, startingPoints: 2, stack };
    let dealsWithoutASeat = 0;
    for (const seed of range(8)) {
      let state = whist22.setup({ ...options, seed });
      while (!whist22.result(state)) {
        const [player] = whist22.activePlayers(state);
        const { events, state: next } = whist22.step(state, whist22.legalActions(state, player)[0]);
        const dealt = events.filter(({ type }) => type === 'dealt');
        const seats = new Set(dealt.map((event) => event.player));
        if (seats.size > 0 && seats.size < 4) dealsWithoutASeat++;
        for (const seat of seats) expect(whist22.openView(next).hands[seat]).toContain(seat + 1);
        state = next;
      }
    }
    expect(dealsWithoutASeat).toBeGreaterThan(0);
  });

  test('{ hands } for the shuffle of another pile leaves the stock as it lies', () => {
    const { game, begin } = sandbox({ schema: { piles: { spare: {} } } });
    const work = ({ stock, spare }, table) => {
      table.move({ top: 2 }, stock, spare);
      table.reveal({ top: 1 }, stock);
      table.shuffle(spare);
      table.deal(1, [0]);
    };
    const state = begin(2, work, [range(12, 1), { hands: [[12]] }]);
    expect(game.view(game.parseState(json(state)), 0).hands[0]).toEqual([3]);
  });

  test('repeats a card as often as the deck does', () => {
    const { game } = sandbox({ schema: { cards: [1, 1, 2, 2, 3] } });
    const setup = (top) => game.setup({ players: 1, stack: [top] });
    expect(game.openView(setup([2, 1, 2, 1])).stock).toEqual([3, 1, 2, 1, 2]);
    expect(thrown(() => setup([1, 1, 1])).details.problem).toBe('repeated');
  });

  test('{ hands } makes no memory false when the stock is looked at before the deal', () => {
    const start = ({ stock }, table) => {
      table.shuffle();
      table.reveal({ top: 2 }, stock);
      table.deal(1);
    };
    const { game } = sandbox({ rules: { start } });
    const options = { players: 2, seed: 1, stack: [{ hands: [[12], []] }] };
    expect(thrown(() => game.setup(options)).code).toBe('invalid-options');
  });
});

const { game, begin, perform, told, doing } = sandbox({
  schema: { secrets: { cup: z.array(z.int()) }, fields: { dice: z.array(z.int()) } },
  rules: {
    initial: () => ({ dice: [] }),
    imagine: { cup: (_, __, random) => [random.roll(), random.roll()] },
  },
});
const roll = (state, table) => {
  state.dice = range(12).map(() => table.random.roll());
};
const rolled = (state) => game.view(perform(state, roll), 0).dice;

/** What `rewind` says of taking back the action that does `work`. */
function takenBack(work) {
  const match = createMatch(game, { players: 3, seed: 1 });
  const next = submit(game, match, { player: 0, revision: match.revision, action: doing(work) });
  const { revealed, revealedTo } = rewind(game, next.match, 0);
  return { revealed, revealedTo };
}

describe('table.random', () => {
  const setup = (seed) => game.setup({ players: 2, seed });

  test('follows from the seed, also in a stored state, and is new for each action', () => {
    expect(rolled(json(setup(1)))).toEqual(rolled(setup(1)));
    expect(rolled(setup(2))).not.toEqual(rolled(setup(1)));
    expect(rolled(perform(setup(1), roll))).not.toEqual(rolled(setup(1)));
  });

  test('gives each face of a die as often', () => {
    const faces = range(200).flatMap((seed) => rolled(setup(seed)));
    const counts = range(6, 1).map((face) => faces.filter((it) => it === face).length);
    // The 99.9% point for 5 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0)).toBeLessThan(20.5);
  });

  test('does not disturb the shuffles', () => {
    const stockAfter = (state) =>
      game.openView(perform(state, (_, table) => table.shuffle())).stock;
    expect(stockAfter(perform(setup(1), roll))).toEqual(stockAfter(setup(1)));
  });

  test('is not foreseen by a sample, even one with the same seed', () => {
    expect(rolled(game.sample(game.view(setup(1), 0), 1))).not.toEqual(rolled(setup(1)));
  });

  test('takes a card from a sorted pile', () => {
    const taken = range(40).map((seed) => {
      const state = perform(
        game.setup({ players: 2, seed, stack: [[1, 2, 3]] }),
        ({ hands }, table) => {
          table.deal(3, [1]);
          table.move(table.random.pick(hands[1]), hands[1], hands[0]);
        },
      );
      return game.view(state, 0).hands[0][0];
    });
    expect(new Set(taken)).toEqual(new Set([1, 2, 3]));
  });

  test("counts for rewind's revealed", () => {
    expect(takenBack(roll).revealed).toBe(true);
    expect(takenBack(() => {}).revealed).toBe(false);
  });
});

describe('secrets', () => {
  const set = (_, table) => table.setSecret('cup', 1, [2, 6]);
  const hidden = begin(3, set);
  const cups = (state) => viewersOf(3).map((viewer) => game.view(state, viewer).cup[1]);
  const reveal = (audience) => (_, table) => table.revealSecret('cup', 1, audience);

  test('only its owner sees one, in views and in the event that sets it', () => {
    expect(cups(hidden)).toEqual([null, [2, 6], null, null]);
    expect(told(begin(3), set).map(([{ value }]) => value)).toEqual([null, [2, 6], null, null]);
    expect(game.openView(hidden).cup).toEqual([null, [2, 6], null]);
  });

  test('the table reveals it to some or to all', () => {
    expect(cups(perform(hidden, reveal([0])))).toEqual([[2, 6], [2, 6], null, null]);
    expect(told(hidden, reveal([0]))[2]).toEqual([
      { type: 'secretRevealed', name: 'cup', player: 1, value: null, audience: [0] },
    ]);
    expect(cups(perform(hidden, reveal()))).toEqual(Array(4).fill([2, 6]));
  });

  test('setting it hides it again, and null clears it', () => {
    expect(cups(perform(perform(hidden, reveal()), set))).toEqual(cups(hidden));
    const cleared = perform(hidden, (_, table) => table.setSecret('cup', 1, null));
    expect(game.view(cleared, 1)).toMatchObject({
      cup: [null, null, null],
      shownTo: { cup: [[], [], []] },
    });
  });

  test('a sample imagines those that are set and hidden, and keeps the others', () => {
    const state = perform(hidden, (_, table) => table.setSecret('cup', 0, [1, 1]));
    const view = json(game.view(state, 0));
    const samples = range(20).map((seed) => game.parseState(json(game.sample(view, seed))));
    for (const sample of samples) {
      expect(game.view(sample, 0)).toEqual(view);
      expect(game.openView(sample).cup).toEqual([[1, 1], expect.any(Array), null]);
    }
    expect(new Set(samples.map((it) => String(game.openView(it).cup[1]))).size).toBeGreaterThan(9);
  });

  test.each([
    ['is not one of schema.secrets', (_, table) => table.setSecret('mug', 0, [])],
    ['not at the table', (_, table) => table.setSecret('cup', 3, [])],
    ['is revealed before it is set', (_, table) => table.revealSecret('cup', 0)],
  ])('rules that misuse one are told: %s (%#)', (words, work) => {
    expect(thrown(() => perform(hidden, work))).toMatchObject({
      code: 'invalid-definition',
      message: expect.stringContaining(words),
    });
  });

  test("one that is revealed counts for rewind's revealed", () => {
    const work = (state, table) => {
      set(state, table);
      reveal([2])(state, table);
    };
    expect(takenBack(work)).toEqual({ revealed: true, revealedTo: expect.arrayContaining([2]) });
  });
});
