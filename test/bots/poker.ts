// Small games of poker for two, played for chips, and an exact best response to a strategy.
import { defineGame, permutations, sum } from 'tapete';
import * as z from 'zod/mini';

/**
 * Each antes 1 and gets a card. `stakes` has the size of a bet in each round of betting, and a
 * second round turns up a common card. A pair with it wins, and otherwise the higher rank.
 */
function poker({ id, cards, stakes, maxBets, hint = 'score' }) {
  const rankOf = (card) => cards.findIndex((other) => other[0] === card[0]);
  const facesBet = ({ paid }) => paid[0] !== paid[1];
  const betsMade = ({ history }) => history.at(-1).filter((move) => move === 'bet').length;

  function finish(state, table, winner) {
    if (winner !== undefined) {
      state.chips[winner] = state.paid[1 - winner];
      state.chips[1 - winner] = -state.paid[1 - winner];
    }
    const winners = winner === undefined ? [0, 1] : [winner];
    table.end({ winners, scores: state.chips, reason: 'done' });
  }

  function showDown(state, table) {
    const [first, second] = state.hands.map(
      ([card]) => rankOf(card) + (card[0] === state.board[0]?.[0] ? 100 : 0),
    );
    for (const hand of state.hands) table.reveal(hand, hand);
    finish(state, table, first === second ? undefined : Number(second > first));
  }

  function note(state, { type, player }, table) {
    state.history.at(-1).push(type);
    state.turn = 1 - player;
    table.emit({ type: 'acted' });
  }

  return defineGame({
    schema: {
      id,
      version: 1,
      cards,
      players: { min: 2, max: 2 },
      phases: ['betting'],
      endings: ['done'],
      piles: { board: { seenBy: 'all' } },
      fields: {
        history: z.array(z.array(z.enum(['call', 'bet', 'fold']))),
        paid: z.array(z.int()),
        chips: z.array(z.int()),
      },
      actions: { call: {}, bet: {}, fold: {} },
      events: { acted: {} },
    },
    rules: {
      initial: () => ({ history: [[]], paid: [1, 1], chips: [0, 0] }),
      start(_, table) {
        table.shuffle();
        table.deal(1);
      },
      actions: {
        call: {
          apply(state, action, table) {
            note(state, action, table);
            state.paid[action.player] = state.paid[1 - action.player];
            if (state.history.at(-1).length < 2) return;
            if (state.history.length === stakes.length) return showDown(state, table);
            state.history.push([]);
            state.turn = 0;
            table.move({ top: 1 }, state.stock, state.board);
          },
        },
        bet: {
          when: (state) => betsMade(state) < maxBets,
          apply(state, action, table) {
            note(state, action, table);
            const stake = stakes[state.history.length - 1];
            state.paid[action.player] = state.paid[1 - action.player] + stake;
          },
        },
        fold: {
          when: facesBet,
          apply(state, action, table) {
            note(state, action, table);
            finish(state, table, 1 - action.player);
          },
        },
      },
    },
    hints: { [hint]: ({ chips }, player) => chips[player] },
  });
}

export const kuhn = poker({ id: 'kuhn', cards: ['J', 'Q', 'K'], stakes: [1], maxBets: 1 });

export const leduc = poker({
  id: 'leduc',
  cards: ['JH', 'JS', 'QH', 'QS', 'KH', 'KS'],
  stakes: [2, 4],
  maxBets: 2,
});

/** Thirteen cards and one bet of 100. `hint` names the hint that gives a player's chips. */
export const highStakes = (hint) =>
  poker({ id: 'high-stakes', cards: [...'23456789TJQKA'], stakes: [100], maxBets: 1, hint });

/**
 * The chips that an exact best response wins in a hand, on average over the two seats.
 * `oddsOf(view)` gives the strategy's chance of each of `view.legalActions`.
 */
export function exploitability(game, oddsOf) {
  const { cards } = game.definition.schema;
  const deals = permutations(cards, 3).map((stack) => game.setup({ players: 2, stack: [stack] }));
  const known = new Map();
  function cachedOdds(view) {
    const key = JSON.stringify(view);
    if (!known.has(key)) known.set(key, oddsOf(view));
    return known.get(key);
  }

  /** `worlds` share their public actions so far. Each has the chance of being reached. */
  function bestValue(worlds, seat) {
    const [{ state: first }] = worlds;
    if (game.result(first)) {
      return sum(worlds, ({ state, chance }) => chance * game.result(state).scores[seat]);
    }
    const [player] = game.activePlayers(first);
    const actions = game.legalActions(first, player);
    const after = (some, index) =>
      some.map(({ state, chance }) => ({
        state: game.reduce(state, actions[index]),
        chance: player === seat ? chance : chance * cachedOdds(game.view(state, player))[index],
      }));
    if (player !== seat)
      return sum([...actions.keys()], (index) => bestValue(after(worlds, index), seat));

    const alike = new Map();
    for (const world of worlds) {
      const key = JSON.stringify(game.view(world.state, seat));
      alike.set(key, [...(alike.get(key) ?? []), world]);
    }
    return sum([...alike.values()], (some) =>
      Math.max(...actions.map((_, index) => bestValue(after(some, index), seat))),
    );
  }

  const worlds = deals.map((state) => ({ state, chance: 1 / deals.length }));
  return (bestValue(worlds, 0) + bestValue(worlds, 1)) / 2;
}
