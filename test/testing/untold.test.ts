// The places where play gives away something that a sample ignores.
import * as t from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { goFish } from '../../docs/examples/games/go-fish';
import { goFish as releasedGoFish } from '../fixtures/gallery-0.2.0/games/go-fish';
import { range } from '../support/play';

const CARDS = range(12, 1);
const HIGH = range(6, 7);
const isOdd = (card) => card % 2 === 1;
const untoldIn = (game, players = 2) =>
  checkGame(game, { seed: 1, runs: 4, options: { players } }).untold;

/** Two players shed cards from a deal that `start` makes. */
function shedding({ piles, start, choices = (hand) => hand, played }) {
  return t.defineGame({
    schema: {
      id: 'shedding',
      version: 1,
      cards: CARDS,
      players: { min: 2, max: 2 },
      phases: ['playing'],
      endings: ['done'],
      piles: { shed: { seenBy: 'all' }, ...piles },
      actions: { play: { card: z.literal(CARDS) } },
    },
    rules: {
      start(state, table) {
        if (start) start(state, table);
        else table.shuffle();
        table.deal(3);
      },
      actions: {
        play: {
          choices: { card: ({ hands }, player) => choices(hands[player]) },
          apply(state, { player, card }, table) {
            played?.(state.hands[player], card, table);
            state.turn = 1 - player;
            table.move(card, state.hands[player], state.shed);
            if (state.shed.length < 6) return;
            table.end({ winners: [], scores: [0, 0], reason: 'done' });
          },
        },
      },
    },
  });
}

test('a game that gives nothing away has none', () => {
  expect(untoldIn(shedding({}))).toEqual([]);
});

describe('a duty to play an odd card', () => {
  const choices = (hand) => (hand.some(isOdd) ? hand.filter(isOdd) : hand);

  test('is pointed out, with an example, and does not fail the check', () => {
    expect(untoldIn(shedding({ choices }))).toEqual([
      {
        after: 'play',
        events: ['moved'],
        example: expect.stringMatching(/^After {"type":"play".* hands \[\[.*refused as/),
      },
    ]);
  });

  test('is not, once the void is told', () => {
    const played = (hand, card, table) => isOdd(card) || table.tell(hand, { none: isOdd });
    expect(untoldIn(shedding({ choices, played }))).toEqual([]);
  });
});

describe('a second deck', () => {
  test('that the opening deal sets apart by hand is pointed out', () => {
    function start(state, table) {
      table.move(HIGH, state.stock, state.high);
      table.shuffle(state.high);
      table.shuffle(state.stock);
    }
    const [found] = untoldIn(shedding({ piles: { high: {} }, start }));
    expect(found).toMatchObject({ after: 'start', events: [] });
    expect(found.example).toMatch(/^After the opening deal, a sample for a spectator has/);
  });

  test('that is declared is not', () => {
    expect(untoldIn(shedding({ piles: { high: { deck: HIGH } } }))).toEqual([]);
  });
});

test('cards that are seen, shuffled in and picked at random give nothing away', () => {
  const start = (state, table) => {
    table.shuffle();
    table.move({ top: 3 }, state.stock, { pile: state.bag, shown: true });
    table.move(table.random.pick(state.bag), state.bag, state.stock);
    table.shuffle(state.stock);
  };
  expect(untoldIn(shedding({ piles: { bag: { sorted: true } }, start }))).toEqual([]);
});

test('Go Fish tells what its first version let slip', () => {
  expect(untoldIn(releasedGoFish, 3).map(({ after }) => after)).toContain('ask');
  expect(untoldIn(goFish, 3)).toEqual([]);
});
