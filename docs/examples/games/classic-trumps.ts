// Classic Trumps, for two to six players, with any Trumps deck.
//
// The cards are dealt evenly into face-down packs, and each player looks at their top card. One calls
// a category, and more or less unless the deck says which is better. All show their card: the best
// takes them, with the pot, and calls next. A blank loses to any figure. In a tie the cards go to the
// pot, and the caller goes again.
//
// Won cards are shuffled into a new pack when the old one runs out, and a player with neither is out.
// The last one in wins. At the limit of rounds, whoever has most cards does.
import * as t from 'tapete';
import { createTrumps, type TrumpsDeck, trumps } from 'tapete/trumps';
import * as z from 'zod/mini';

const DIRECTIONS = ['more', 'less'] as const;
const MAX_PLAYERS = 6;

function schemaFor(deck: TrumpsDeck) {
  const numbers = deck.cards.map(({ number }) => number);
  const card = z.literal(numbers);
  const cards = z.array(card);
  const player = t.seatSchema;
  const category = z.enum(deck.categories.map(({ id }) => id));
  const direction = z.enum(DIRECTIONS);

  return {
    id: 'classic-trumps',
    version: 2,
    cards: numbers,
    // A stored game is refused by a deck whose figures differ.
    cardData: {
      ...Object.fromEntries(deck.cards.map(({ number, values }) => [number, values])),
      better: deck.categories.map(({ better }) => better ?? null),
    },
    deckName: deck.id,
    players: { min: 2, max: Math.min(MAX_PLAYERS, numbers.length) },
    options: {
      /** The limit of rounds. By default it is high enough that few games reach it. */
      rounds: z._default(t.integerFrom(1, 10_000), 1000),
    },
    phases: ['calling'],
    endings: ['lastIn', 'limit'],
    piles: {
      packs: { per: 'player', seenBy: 'nobody' },
      won: { per: 'player', seenBy: 'all' },
      pot: { seenBy: 'all' },
    },
    fields: { round: z.int() },
    actions: { call: { category, direction } },
    events: {
      called: { player, category, direction },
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
type Table = t.Table<Schema>;
type Direction = (typeof DIRECTIONS)[number];

function cardsHeld({ packs, won }: State, player: number): number {
  return packs[player].length + won[player].length;
}

/** The players who have cards, clockwise from `first`. */
function stillIn(state: State, first: number): number[] {
  return t.seatsFrom(first, state.options.players).filter((seat) => cardsHeld(state, seat) > 0);
}

function rulesFor(deck: TrumpsDeck): t.Rules<Schema> {
  const figures = new Map(deck.cards.map(({ number, values }) => [number, values]));
  const betterWay = new Map(deck.categories.map(({ id, better }) => [id, better]));
  const categories = [...betterWay.keys()];

  function directionsFor(category: string): readonly Direction[] {
    const better = betterWay.get(category);
    return better ? [better] : DIRECTIONS;
  }

  /** The stronger card wins. */
  function strength(card: number, category: string, direction: Direction): number {
    const figure = figures.get(card)?.[category] ?? null;
    if (figure === null) return Number.NEGATIVE_INFINITY;
    return direction === 'more' ? figure : -figure;
  }

  return {
    initial: () => ({ round: 0 }),
    start(state, table) {
      const { players } = state.options;
      const packSize = Math.floor(deck.cards.length / players);
      table.shuffle();
      table.deal(packSize, t.seatsFrom(0, players), state.packs);
      startRound(state, table);
    },
    actions: {
      call: {
        choices: {
          category: () => categories,
          direction: (_state, _player, { category }) => directionsFor(category),
        },
        otherwise: { direction: 'wrong-direction' },
        apply(state, { player, category, direction }, table) {
          const { packs, pot } = state;
          const seats = stillIn(state, player);
          table.emit({ type: 'called', player, category, direction });
          for (const seat of seats) {
            table.move({ top: 1 }, packs[seat], pot, { type: 'showed', player: seat });
          }

          const shown = pot.slice(-seats.length);
          const strengths = shown.map((card) => strength(card, category, direction));
          const best = t.highestSeats(strengths).map((index) => seats[index]);
          endRound(state, best, table);
        },
      },
    },
  };
}

function startRound(state: State, table: Table): void {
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

/** `best` has the players who showed the strongest card. */
function endRound(state: State, best: number[], table: Table): void {
  const isTie = best.length > 1;
  const caller = isTie ? state.turn : best[0];
  if (isTie) table.emit({ type: 'tied' });
  else table.moveAll(state.pot, state.won[caller], { type: 'took', player: caller });

  const left = stillIn(state, caller);
  if (left.length > 1 && state.round < state.options.rounds) {
    state.turn = left[0];
    table.nextRound(startRound);
    return;
  }
  const scores = t.bySeat(state.options.players, (seat) => cardsHeld(state, seat));
  // A tie can take everyone's last card. Those who tied then share the win.
  const winners = left.length > 0 ? t.highestSeats(scores) : best;
  table.end({ winners, scores, reason: left.length > 1 ? 'limit' : 'lastIn' });
}

// A call is judged at once, by the cards that it leaves the caller.
const hints: t.Hints<Schema> = { score: cardsHeld };

// Version 1 stopped at 100 rounds by default. A stored game has its own `rounds`, and keeps them.
const migrations: t.Migrations = { 2: {} };

/** Classic Trumps with this deck. Throws `invalid-deck`. */
export function createClassicTrumps(given: TrumpsDeck) {
  // The built-in game checks a deck, and keeps a frozen copy.
  const { deck } = createTrumps(given);
  const game = t.defineGame({ schema: schemaFor(deck), rules: rulesFor(deck), hints, migrations });
  return { ...game, deck };
}

export const classicTrumps = createClassicTrumps(trumps.deck);
