// Classic Trumps, for two to six, with any Trumps deck. The cards are dealt evenly into face-down
// packs, and each player looks at their top card. One calls a category, and more or less unless the
// deck says which is better. All show their card: the best takes them, with the pot, and calls next.
// A blank loses to any figure. In a tie the cards go to the pot, and the caller goes again. Won cards
// are shuffled into a new pack when the old one runs out, and a player with neither is out. The last
// one in wins, or at the limit of rounds whoever has most cards.
import * as t from 'tapete';
import { createTrumps, type TrumpsDeck, trumps } from 'tapete/trumps';
import * as z from 'zod/mini';

const DIRECTIONS = ['more', 'less'] as const;

function schemaFor(deck: TrumpsDeck) {
  const numbers = deck.cards.map(({ number }) => number);
  const card = z.literal(numbers);
  const cards = z.array(card);
  const player = t.seatSchema;
  const call = {
    category: z.enum(deck.categories.map(({ id }) => id)),
    direction: z.enum(DIRECTIONS),
  };
  return {
    id: 'classic-trumps',
    version: 1,
    cards: numbers,
    // A stored game is refused by a deck whose figures differ.
    cardData: {
      ...Object.fromEntries(deck.cards.map(({ number, values }) => [number, values])),
      better: deck.categories.map(({ better }) => better ?? null),
    },
    deckName: deck.id,
    players: { min: 2, max: Math.min(6, numbers.length) },
    options: { rounds: z._default(t.integerFrom(1, 1000), 100) },
    phases: ['calling'],
    endings: ['lastIn', 'limit'],
    piles: {
      packs: { per: 'player', seenBy: 'nobody' },
      won: { per: 'player', seenBy: 'all' },
      pot: { seenBy: 'all' },
    },
    fields: { round: z.int() },
    actions: { call },
    events: {
      called: { player, ...call },
      showed: { player, card },
      took: { player, cards },
      tied: {},
    },
    reveals: { looked: { player, card } },
    errors: { 'wrong-direction': () => 'That category can be called only the other way.' },
  } as const satisfies t.Schema;
}
type Schema = ReturnType<typeof schemaFor>;
type State = t.Position<Schema>;

const cardsHeld = ({ packs, won }: State) =>
  packs.map((pack, seat) => pack.length + won[seat].length);
const stillIn = (state: State, first: number) =>
  t.seatsFrom(first, state.options.players).filter((seat) => cardsHeld(state)[seat] > 0);

function startRound(state: State, table: t.Table<Schema>): void {
  state.round++;
  for (const player of stillIn(state, state.turn)) {
    const pack = state.packs[player];
    if (pack.length === 0) {
      table.moveAll(state.won[player], pack);
      table.shuffle(pack);
    }
    table.reveal({ top: 1 }, pack, [player], { type: 'looked', player });
  }
}

function rulesFor(deck: TrumpsDeck): t.Rules<Schema> {
  const figures = new Map(deck.cards.map(({ number, values }) => [number, values]));
  const better = new Map(deck.categories.map(({ id, better }) => [id, better]));

  function strength(card: number, category: string, direction: 'more' | 'less'): number {
    const figure = figures.get(card)?.[category] ?? null;
    if (figure === null) return Number.NEGATIVE_INFINITY;
    return direction === 'more' ? figure : -figure;
  }

  return {
    initial: () => ({ round: 0 }),
    start(state, table) {
      const { players } = state.options;
      table.shuffle();
      table.deal(Math.floor(deck.cards.length / players), t.seatsFrom(0, players), state.packs);
      startRound(state, table);
    },
    actions: {
      call: {
        choices: {
          category: () => [...better.keys()],
          direction: (_, __, { category }) =>
            DIRECTIONS.filter((way) => way === (better.get(category) ?? way)),
        },
        otherwise: { direction: 'wrong-direction' },
        apply(state, { player, category, direction }, table) {
          const { packs, pot, won } = state;
          const seats = stillIn(state, player);
          table.emit({ type: 'called', player, category, direction });
          for (const seat of seats)
            table.move({ top: 1 }, packs[seat], pot, { type: 'showed', player: seat });
          const shown = pot.slice(-seats.length).map((card) => strength(card, category, direction));
          const best = t.highestSeats(shown).map((index) => seats[index]);
          if (best.length > 1) table.emit({ type: 'tied' });
          else table.moveAll(pot, won[best[0]], { type: 'took', player: best[0] });

          const left = stillIn(state, best.length > 1 ? player : best[0]);
          if (left.length > 1 && state.round < state.options.rounds) {
            state.turn = left[0];
            startRound(state, table);
            return;
          }
          const scores = cardsHeld(state);
          // A tie can take everyone's last card. Those who tied then share the win.
          const winners = left.length > 0 ? t.highestSeats(scores) : best;
          table.end({ winners, scores, reason: left.length > 1 ? 'limit' : 'lastIn' });
        },
      },
    },
  };
}

/** Classic Trumps with this deck. Throws `invalid-deck`. */
export function createClassicTrumps(given: TrumpsDeck) {
  // The built-in game checks a deck, and keeps a frozen copy.
  const { deck } = createTrumps(given);
  const game = t.defineGame({
    schema: schemaFor(deck),
    rules: rulesFor(deck),
    hints: { horizon: () => true, reward: (state, player) => cardsHeld(state)[player] },
  });
  return { ...game, deck };
}

export const classicTrumps = createClassicTrumps(trumps.deck);
