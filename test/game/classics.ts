// Small versions of games that each lean on one part of the design.
import { bySeat, defineGame, highestSeats, nextSeat, range as span, sum } from 'tapete';
import * as z from 'zod/mini';
import { range } from '../support/play';

const seats = ({ options }) => range(options.players);
const count = z.int();

const HANABI = ['R', 'G'].flatMap((colour) => [1, 1, 1, 2, 2, 3].map((rank) => `${colour}${rank}`));
const FEATURES = ['R', 'G', '1', '2', '3'];
const clue = z.strictObject({ feature: z.literal(FEATURES), has: z.boolean() });

/** Everyone sees every hand but their own, and all win or lose together. */
export const hanabi = defineGame({
  schema: {
    id: 'hanabi',
    version: 1,
    cards: HANABI,
    players: { min: 2, max: 3 },
    phases: ['playing'],
    endings: ['complete', 'failed'],
    piles: {
      hands: { seenBy: 'others', sorted: false },
      fireworks: { seenBy: 'all' },
      discards: { seenBy: 'all' },
    },
    fields: { tokens: count, clues: z.array(z.array(z.array(clue))) },
    actions: { play: { at: count }, hint: { to: count, feature: z.literal(FEATURES) } },
    events: { hinted: { to: count, feature: z.literal(FEATURES) } },
  },
  rules: {
    initial: ({ players }) => ({ tokens: 4, clues: bySeat(players, () => [[], []]) }),
    start(_, table) {
      table.shuffle();
      table.deal(2);
    },
    mayHold: ({ clues }, player) =>
      clues[player].map((own) => (card) => own.every((it) => card.includes(it.feature) === it.has)),
    actions: {
      play: {
        choices: { at: ({ hands }, player) => range(hands[player].length) },
        apply(state, { player, at }, table) {
          const { hands, fireworks, discards, stock, clues } = state;
          const [colour, rank] = hands[player][at];
          const fits = fireworks.filter((card) => card[0] === colour).length + 1 === Number(rank);
          clues[player].splice(at, 1);
          table.move({ at }, hands[player], fits ? fireworks : discards);
          const won = fireworks.length === 6;
          if (won || stock.length === 0) {
            const scores = seats(state).map(() => fireworks.length);
            const reason = won ? 'complete' : 'failed';
            return table.end({ winners: won ? seats(state) : [], scores, reason });
          }
          clues[player].push([]);
          table.draw(player);
          state.turn = nextSeat(player, state.options.players);
        },
      },
      hint: {
        when: ({ tokens }) => tokens > 0,
        choices: {
          to: (state, player) => seats(state).filter((seat) => seat !== player),
          feature: ({ hands }, _, { to }) =>
            FEATURES.filter((feature) => hands[to].some((card) => card.includes(feature))),
        },
        apply(state, { player, to, feature }, table) {
          for (const [at, card] of state.hands[to].entries()) {
            state.clues[to][at].push({ feature, has: card.includes(feature) });
          }
          state.tokens--;
          state.turn = nextSeat(player, state.options.players);
          table.emit({ type: 'hinted', to, feature });
        },
      },
    },
  },
});

const LETTERS = [
  'guard',
  'guard',
  'guard',
  'guard',
  'priest',
  'priest',
  'priest',
  'king',
  'princess',
];

/** Draw one and play one. A priest looks at a hand, and the king trades with it. */
export const loveLetter = defineGame({
  schema: {
    id: 'love-letter',
    version: 1,
    cards: LETTERS,
    players: { min: 3, max: 3 },
    phases: ['playing'],
    endings: ['highest'],
    piles: { discards: { per: 'player', seenBy: 'all' }, offered: { per: 'player' } },
    actions: { play: { card: z.literal(LETTERS), target: count } },
  },
  rules: {
    start(_, table) {
      table.shuffle();
      table.deal(1);
      table.draw(0);
    },
    actions: {
      play: {
        choices: {
          card: ({ hands }, player) => [...new Set(hands[player])],
          target: (state, player) => seats(state).filter((seat) => seat !== player),
        },
        apply(state, { player, card, target }, table) {
          const { hands, discards, offered } = state;
          table.move(card, hands[player], discards[player]);
          if (card === 'priest') table.reveal(hands[target], hands[target], [player]);
          if (card === 'king') {
            table.moveAll(hands[player], offered[player]);
            table.moveAll(hands[target], hands[player]);
            table.moveAll(offered[player], hands[target]);
          }
          state.turn = nextSeat(player, 3);
          if (state.stock.length > 1) return table.draw(state.turn);
          for (const hand of hands) table.reveal(hand, hand);
          const scores = hands.map(([held]) => LETTERS.indexOf(held));
          table.end({ winners: highestSeats(scores), scores, reason: 'highest' });
        },
      },
    },
  },
});

/** No cards: two rounds in which all name a sum at once, and the highest pays it. */
export const sealedBid = defineGame({
  schema: {
    id: 'sealed-bid',
    version: 1,
    cards: [],
    players: { min: 2, max: 3 },
    phases: ['bidding'],
    endings: ['sold'],
    fields: { lots: z.array(count) },
    secrets: { bid: count },
    actions: { bid: { amount: count } },
  },
  rules: {
    initial: () => ({ lots: [] }),
    start() {},
    activePlayers: (state) => seats(state).filter((seat) => state.shownTo.bid[seat].length === 0),
    imagine: { bid: (_, __, random) => random.below(10) },
    actions: {
      bid: {
        simultaneous: true,
        choices: { amount: () => span(0, 9) },
        apply(state, { player, amount }, table) {
          table.setSecret('bid', player, amount);
          if (state.bid.includes(null)) return;
          for (const seat of seats(state)) table.revealSecret('bid', seat);
          state.lots.push(highestSeats(state.bid)[0]);
          const scores = seats(state).map((seat) => state.lots.filter((it) => it === seat).length);
          if (state.lots.length === 2)
            table.end({ winners: highestSeats(scores), scores, reason: 'sold' });
          else for (const seat of seats(state)) table.setSecret('bid', seat, null);
        },
      },
    },
  },
});

export const CHIPS = 1_000_000;

/** One round of no-limit betting between two, on two hidden cards each and a flop. */
export const holdem = defineGame({
  schema: {
    id: 'holdem',
    version: 1,
    cards: range(12, 1),
    players: { min: 2, max: 2 },
    phases: ['betting'],
    endings: ['fold', 'showdown'],
    piles: { board: { seenBy: 'all' } },
    fields: { bets: z.array(count) },
    actions: { fold: {}, call: {}, raise: { to: count } },
    events: { raised: { to: count } },
  },
  rules: {
    initial: () => ({ bets: [10, 20] }),
    start({ stock, board }, table) {
      table.shuffle();
      table.deal(2);
      table.move({ top: 3 }, stock, board);
    },
    actions: {
      fold: {
        apply: ({ bets }, { player }, table) =>
          table.end({ winners: [1 - player], scores: bets, reason: 'fold' }),
      },
      call: {
        apply({ hands }, _, table) {
          for (const hand of hands) table.reveal(hand, hand);
          const scores = hands.map((hand) => sum(hand));
          table.end({ winners: highestSeats(scores), scores, reason: 'showdown' });
        },
      },
      raise: {
        choices: { to: ({ bets }, player) => span(2 * bets[1 - player], CHIPS) },
        apply(state, { player, to }, table) {
          state.bets[player] = to;
          state.turn = 1 - player;
          table.emit({ type: 'raised', to });
        },
      },
    },
  },
});

/** Lay an odd card face down, or bluff. Until the next is laid, anyone else may doubt it. */
export const bluff = defineGame({
  schema: {
    id: 'bluff',
    version: 1,
    cards: range(9, 1),
    players: { min: 3, max: 3 },
    phases: ['playing'],
    endings: ['doubted', 'out'],
    piles: { heap: {} },
    actions: { doubt: {}, lay: { card: count } },
  },
  rules: {
    start(_, table) {
      table.shuffle();
      table.deal(3);
    },
    actions: {
      doubt: {
        optional: true,
        when: ({ heap, turn }, player) => heap.length > 0 && nextSeat(player, 3) !== turn,
        apply({ heap, turn }, { player }, table) {
          table.reveal({ top: 1 }, heap);
          const winners = [heap.at(-1) % 2 === 0 ? player : (turn + 2) % 3];
          table.end({ winners, scores: [0, 0, 0], reason: 'doubted' });
        },
      },
      lay: {
        choices: { card: ({ hands }, player) => hands[player] },
        apply(state, { player, card }, table) {
          state.turn = nextSeat(player, 3);
          table.move(card, state.hands[player], state.heap);
          if (state.heap.length === 9) table.end({ winners: [], scores: [0, 0, 0], reason: 'out' });
        },
      },
    },
  },
});
