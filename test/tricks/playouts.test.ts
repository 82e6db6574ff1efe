// Playouts leave whole tricks to the kit, which must play the same game as `reduce`.
import * as t from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { euchre } from '../../docs/examples/games/euchre';
import { hearts } from '../../docs/examples/games/hearts';
import { spades } from '../../docs/examples/games/spades';
import { quickRandom } from '../../src/base/random';
import { RandomPlay } from '../../src/engine/random-play';
import { Runner } from '../../src/engine/runner';
import { engineOf } from '../../src/game/engine-of';
import { chanceOf } from '../../src/storage/state';
import { BASICS, gameOf, klaverjassen, pinochle, schemaFor, tarot } from './games';

const SMALL = t.standardDeck().slice(0, 24);
const schemaOf = (id, fields) => schemaFor(id, SMALL, 3, ['must-follow'], fields);

/** Hands change between tricks, and a card that is led makes its suit trumps. */
const drawing = gameOf(
  schemaOf('drawing', { trump: z.nullable(z.enum(t.SUITS)) }),
  3,
  {
    trump: (state) => state.trump,
    played(state, { player, card }, table) {
      if (state.trick.length === 0 && t.rankOf(card) === '2') state.trump = t.suitOf(card);
      if (state.stock.length > 0 && table.random.roll() === 6) table.draw(player);
    },
    won(state, _, table) {
      if (state.stock.length >= 3) table.deal(1);
      if (state.hands.some((hand) => hand.length === 0)) {
        table.end({ winners: [state.turn], scores: [0, 0, 0], reason: 'played' });
      }
    },
  },
  { initial: () => ({ trump: null }) },
);

/** The winner takes the trick into their hand. */
const pickingUp = gameOf(schemaOf('picking-up'), 6, {
  takenTo: (state, winner) => state.hands[winner],
  won(state, { winner }, table) {
    if (state.moves < 30 && state.hands.every((hand) => hand.length > 0)) return;
    table.end({ winners: [winner], scores: [0, 0, 0], reason: 'played' });
  },
});

/** Another action is on offer in the middle of each trick. */
const withRival = (() => {
  const plain = schemaOf('with-rival');
  const schema = { ...plain, actions: { ...plain.actions, swap: {} } };
  const swap = {
    when: (state) => state.trick.length === 1 && state.stock.length > 0,
    apply(state, { player }, table) {
      table.move(state.hands[player][0], state.hands[player], state.won[player]);
      table.draw(player);
    },
  };
  return gameOf(schema, 5, {}, { actions: { play: t.trickPlay(schema, BASICS), swap } });
})();

const TABLES = [
  [hearts, { players: 4, limit: 20 }],
  [euchre, { players: 4, target: 3 }],
  [spades, { players: 4, floor: -1 }],
  [tarot(), { players: 4 }],
  [pinochle(), { players: 4 }],
  [klaverjassen(), { players: 4 }],
  [drawing, { players: 3 }],
  [pickingUp, { players: 3 }],
  [withRival, { players: 3 }],
].map(([game, options]) => ({ name: game.id, game, options }));

describe.each(TABLES)('$name', ({ game, options }) => {
  test.each([1, 2, 3])('is played by the kit as by reduce, with seed %i', (seed) => {
    const engine = engineOf(game);
    let state = game.setup({ ...options, seed });
    const runner = new Runner(engine, state.position.options, chanceOf(state));
    runner.resume(state.position);

    // The real game follows each of the kit's draws, by picking the same one of its legal cards.
    const stream = quickRandom(seed);
    const draws = [];
    let inTrick = false;
    const below = (limit) => {
      const drawn = stream.below(limit);
      if (inTrick) draws.push({ limit, drawn });
      return drawn;
    };
    const play = new RandomPlay(engine, { below, pick: (items) => stream.pick(items) });
    function followCard() {
      const { turn, hands } = state.position;
      const legal = game.legalActions(state, turn);
      expect(legal.filter(({ type }) => type !== 'play')).toEqual([]);
      const copies = hands[turn].filter((card) => legal.some((action) => action.card === card));
      const { limit, drawn } = copies.length > 1 ? draws.shift() : { limit: 1, drawn: 0 };
      expect(limit).toBe(copies.length);
      state = game.reduce(state, { type: 'play', player: turn, card: copies[drawn] });
    }

    let byKit = 0;
    while (!runner.state.result) {
      inTrick = true;
      const played = play.playTricks(runner);
      inTrick = false;
      byKit += played;
      for (let card = 0; card < played; card++) followCard();
      if (played === 0) {
        const action = play.choose(runner.state, play.nextPlayer(runner.state));
        runner.perform(action);
        state = game.reduce(state, action);
      }
      expect(JSON.parse(JSON.stringify(runner.state))).toEqual(state.position);
    }
    expect(byKit).toBeGreaterThan(state.position.moves / 3);
  });
});

test.each(TABLES.slice(0, 6))(
  '$name keeps every law, and leaves nothing untold',
  ({ game, options }) => {
    const report = checkGame(game, { seed: 1, runs: 1, options });
    expect(report.reached.phases.over).toBeGreaterThan(0);
    expect(report.untold).toEqual([]);
  },
);
