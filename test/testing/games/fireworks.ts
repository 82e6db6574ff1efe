// Players see every hand but their own. A hint tells everyone which positions hold a suit, as
// `mayHold` declares. Digging buries cards face down until the next is an ace, and any number of
// cards, or none, may be thrown away. The scores come from hands that are never shown.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck().filter((card) => t.heightOf(card) > 10);
const suit = z.enum(t.SUITS);

const turn = (act) => (state, action, table) => {
  state.turn = t.nextSeat(action.player, state.options.players);
  act(state, action, table);
  if (state.moves < 12) return;
  const scores = state.hands.map((hand) => t.sum(hand, t.heightOf));
  table.end({ winners: t.highestSeats(scores), scores, reason: 'time' });
};

export const fireworks = t.defineGame({
  schema: {
    id: 'fireworks',
    version: 1,
    cards: [...DECK, ...DECK],
    players: { min: 2, max: 3 },
    phases: ['playing'],
    endings: ['time'],
    piles: { hands: { seenBy: 'others', sorted: false }, buried: {}, thrown: { seenBy: 'all' } },
    fields: { suits: z.array(z.array(z.array(suit))) },
    actions: { hint: { suit }, dig: {}, throw: { positions: z.array(z.int()) } },
    events: { hinted: { suit, positions: z.array(z.int()) }, threw: { count: z.int() } },
  },
  rules: {
    initial: ({ players }) => ({ suits: t.bySeat(players, () => t.bySeat(4, () => t.SUITS)) }),
    start(_, table) {
      table.shuffle();
      table.deal(4);
    },
    mayHold: ({ suits }, player) =>
      suits[player].map((possible) => (card) => possible.includes(t.suitOf(card))),
    actions: {
      hint: {
        choices: { suit: () => t.SUITS },
        apply: turn(({ hands, suits, turn }, { suit }, table) => {
          const positions = [...hands[turn].keys()].filter(
            (at) => t.suitOf(hands[turn][at]) === suit,
          );
          suits[turn] = suits[turn].map((possible, at) =>
            possible.filter((other) => (other === suit) === positions.includes(at)),
          );
          table.emit({ type: 'hinted', suit, positions });
        }),
      },
      dig: {
        when: ({ stock }) => stock.length > 0,
        apply: turn(({ stock, buried }, _, table) => {
          do table.move({ top: 1 }, stock, buried);
          while (stock.length > 0 && t.rankOf(stock.at(-1)) !== 'A');
        }),
      },
      throw: {
        choices: { positions: ({ hands }, player) => t.subsets([...hands[player].keys()], 0, 2) },
        apply: turn(({ hands, suits, thrown }, { player, positions }, table) => {
          suits[player] = suits[player].filter((_, at) => !positions.includes(at));
          table.emit({ type: 'threw', count: positions.length });
          table.move({ at: positions }, hands[player], thrown);
        }),
      },
    },
  },
});
