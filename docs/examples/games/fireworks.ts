// Fireworks, for two to five, who win or lose together. You see every hand but your own. The team
// builds a firework in each of five colours, from 1 up to 5. Each colour has three 1s, two each of
// 2, 3 and 4, and one 5. Each player has five cards, or four with four players or more.
//
// On your turn, do one of three things, and draw a card if you have used one.
// - Spend one of eight clues to name a colour or a number, and point out all such cards in another
//   player's hand. There must be at least one.
// - Discard a card, to win back a clue that has been spent.
// - Play a card. If it is not the next of its colour, it is discarded, and one of three fuses burns.
//   A 5 wins back a clue.
//
// If the last fuse burns, the team loses. Otherwise it scores a point for each card of a firework,
// once they are all complete, or once everyone has had a turn after the last card was drawn.
import * as t from 'tapete';
import * as z from 'zod/mini';

/** Red, yellow, green, blue and white. */
const COLOURS = ['R', 'Y', 'G', 'B', 'W'] as const;
const NUMBERS = [1, 2, 3, 4, 5] as const;
const NUMBERS_IN_A_COLOUR = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5] as const;
const PERFECT_SCORE = COLOURS.length * NUMBERS.length;
const MAX_CLUES = 8;
const FUSES = 3;

type Colour = (typeof COLOURS)[number];
type CardNumber = (typeof NUMBERS)[number];
type Card = `${Colour}${CardNumber}`;

const DECK = COLOURS.flatMap((colour) =>
  NUMBERS_IN_A_COLOUR.map((number): Card => `${colour}${number}`),
);

const card = z.literal([...new Set(DECK)]);
const colour = z.enum(COLOURS);
const number = z.literal(NUMBERS);
const position = t.integerFrom(0, 4);
const positions = z.array(position);
const player = t.seatSchema;

const schema = {
  id: 'fireworks',
  version: 1,
  cards: DECK,
  players: { min: 2, max: 5 },
  phases: ['playing'],
  endings: ['perfect', 'out-of-cards', 'exploded'],
  piles: {
    hands: { seenBy: 'others', sorted: false },
    fireworks: { row: COLOURS.length, seenBy: 'all' },
    discards: { seenBy: 'all', sorted: true },
  },
  fields: {
    clues: t.integerFrom(0, MAX_CLUES),
    fuses: t.integerFrom(0, FUSES),
    // Counts down once the stock is empty.
    turnsLeft: z.nullable(z.int()),
  },
  actions: {
    clueColour: { target: player, colour },
    clueNumber: { target: player, number },
    discard: { position },
    play: { position },
  },
  events: {
    cluedColour: { player, target: player, colour, positions },
    cluedNumber: { player, target: player, number, positions },
    discarded: { player, card },
    played: { player, card },
    misplayed: { player, card },
  },
  errors: {
    'bad-target': () => 'Give the clue to another player.',
    'empty-clue': () => 'A clue must point out at least one card.',
    'no-clues': () => 'The team has no clues left.',
    'clues-full': () => 'You cannot discard while the team has all its clues.',
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Action = t.TypesIn<typeof schema>['action'];

function colourOf(card: Card): Colour {
  return card[0] as Colour;
}

function numberOf(card: Card): CardNumber {
  return Number(card[1]) as CardNumber;
}

function fireworkFor({ fireworks }: State, card: Card): readonly Card[] {
  return fireworks[COLOURS.indexOf(colourOf(card))];
}

function isPlayable(state: State, card: Card): boolean {
  return numberOf(card) === fireworkFor(state, card).length + 1;
}

function teamScore({ fireworks, fuses }: State): number {
  return fuses === 0 ? 0 : t.sum(fireworks, (firework) => firework.length);
}

/** The other players, from the left of this one. */
function partners({ options }: State, player: number): number[] {
  return t.seatsFrom(player, options.players).slice(1);
}

function ownPositions({ hands }: State, player: number): number[] {
  return [...hands[player].keys()];
}

function refuseWithoutClues({ clues }: State): { code: 'no-clues' } | undefined {
  return clues === 0 ? { code: 'no-clues' } : undefined;
}

/** Tells everyone which cards of a hand fit a clue, and so which do not. Gives those that do. */
function giveClue(state: State, target: number, fits: (card: Card) => boolean, table: Table) {
  const hand = state.hands[target];
  const touched = ownPositions(state, target).filter((at) => fits(hand[at]));
  const untouched = ownPositions(state, target).filter((at) => !fits(hand[at]));
  state.clues -= 1;
  table.tell(hand, { all: fits, at: touched });
  table.tell(hand, { none: fits, at: untouched });
  return touched;
}

function endingOf(state: State): (typeof schema.endings)[number] | undefined {
  if (state.fuses === 0) return 'exploded';
  if (teamScore(state) === PERFECT_SCORE) return 'perfect';
  return state.turnsLeft === 0 ? 'out-of-cards' : undefined;
}

function handSize({ options }: State): number {
  return options.players < 4 ? 5 : 4;
}

/** Ends the game, or else refills the player's hand and passes the turn. */
function finishTurn(state: State, player: number, table: Table): void {
  const { players } = state.options;
  if (state.turnsLeft !== null) state.turnsLeft -= 1;

  const reason = endingOf(state);
  if (reason) {
    const winners = reason === 'exploded' ? [] : t.seatsFrom(0, players);
    table.end({ winners, scores: t.bySeat(players, () => teamScore(state)), reason });
    return;
  }

  state.turn = t.nextSeat(player, players);
  if (state.stock.length === 0 || state.hands[player].length === handSize(state)) return;
  if (state.stock.length === 1) state.turnsLeft = players;
  table.draw(player);
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ clues: MAX_CLUES, fuses: FUSES, turnsLeft: null }),

  start(state, table) {
    table.shuffle();
    table.deal(handSize(state));
  },

  actions: {
    clueColour: {
      choices: {
        target: partners,
        colour: ({ hands }, _, { target }) =>
          COLOURS.filter((colour) => hands[target].some((card) => colourOf(card) === colour)),
      },
      otherwise: { target: 'bad-target', colour: 'empty-clue' },
      refuse: refuseWithoutClues,
      apply(state, { player, target, colour }, table) {
        const positions = giveClue(state, target, (card) => colourOf(card) === colour, table);
        table.emit({ type: 'cluedColour', player, target, colour, positions });
        finishTurn(state, player, table);
      },
    },

    clueNumber: {
      choices: {
        target: partners,
        number: ({ hands }, _, { target }) =>
          NUMBERS.filter((number) => hands[target].some((card) => numberOf(card) === number)),
      },
      otherwise: { target: 'bad-target', number: 'empty-clue' },
      refuse: refuseWithoutClues,
      apply(state, { player, target, number }, table) {
        const positions = giveClue(state, target, (card) => numberOf(card) === number, table);
        table.emit({ type: 'cluedNumber', player, target, number, positions });
        finishTurn(state, player, table);
      },
    },

    discard: {
      choices: { position: ownPositions },
      refuse: ({ clues }) => (clues === MAX_CLUES ? { code: 'clues-full' } : undefined),
      apply(state, { player, position }, table) {
        const hand = state.hands[player];
        state.clues += 1;
        table.move({ at: position }, hand, state.discards, { type: 'discarded', player });
        finishTurn(state, player, table);
      },
    },

    play: {
      choices: { position: ownPositions },
      apply(state, { player, position }, table) {
        const hand = state.hands[player];
        const card = hand[position];
        if (isPlayable(state, card)) {
          if (numberOf(card) === 5 && state.clues < MAX_CLUES) state.clues += 1;
          table.move({ at: position }, hand, fireworkFor(state, card), { type: 'played', player });
        } else {
          state.fuses -= 1;
          table.move({ at: position }, hand, state.discards, { type: 'misplayed', player });
        }
        finishTurn(state, player, table);
      },
    },
  },
};

// How the bots imagine the game going on. In a playout every card can be read, so to play fair,
// this looks at a player's own hand only through what they have been told.

/** By position, what each card of a hand can be, for all that its holder has been told. */
type Options = readonly (readonly Card[])[];

function optionsIn(hand: readonly Card[], couldBe: t.CouldBe<Card>): Options {
  return couldBe(hand).map((cards) => cards ?? DECK);
}

/** A clue that tells a partner more about a card of theirs that could be played now. */
function helpfulClue(state: State, player: number, couldBe: t.CouldBe<Card>): Action | undefined {
  for (const target of partners(state, player)) {
    const hand = state.hands[target];
    const options = optionsIn(hand, couldBe);
    const isKnownPlayable = (cards: readonly Card[]) => cards.every((it) => isPlayable(state, it));
    if (options.some(isKnownPlayable)) continue;

    const playable = ownPositions(state, target).filter((at) => isPlayable(state, hand[at]));
    if (playable.length === 0) continue;
    const [best] = playable.sort((a, b) => options[a].length - options[b].length);
    const number = numberOf(hand[best]);
    const knowsNumber = options[best].every((card) => numberOf(card) === number);
    return knowsNumber
      ? { type: 'clueColour', player, target, colour: colourOf(hand[best]) }
      : { type: 'clueNumber', player, target, number };
  }
  return undefined;
}

/** A card that is known to be of no more use, or else the one about which least is known. */
function leastNeeded(state: State, options: Options): number {
  const isSpent = (card: Card) => numberOf(card) <= fireworkFor(state, card).length;
  const spent = options.findIndex((cards) => cards.every(isSpent));
  if (spent >= 0) return spent;
  const sizes = options.map((cards) => new Set(cards).size);
  return sizes.indexOf(Math.max(...sizes));
}

const hints: t.Hints<typeof schema> = {
  score: teamScore,
  reward: teamScore,
  policy(state, player, _random, couldBe) {
    const options = optionsIn(state.hands[player], couldBe);
    const safe = options.findIndex((cards) => cards.every((card) => isPlayable(state, card)));
    if (safe >= 0) return { type: 'play', player, position: safe };

    const clue = state.clues > 0 ? helpfulClue(state, player, couldBe) : undefined;
    if (clue) return clue;
    if (state.clues < MAX_CLUES) {
      return { type: 'discard', player, position: leastNeeded(state, options) };
    }

    const [target] = partners(state, player);
    return { type: 'clueNumber', player, target, number: numberOf(state.hands[target][0]) };
  },
};

export const fireworks = t.defineGame({
  schema,
  rules,
  invariants: {
    'each firework runs up from 1 in its colour': ({ fireworks }) =>
      fireworks.every((firework, index) =>
        firework.every((card, at) => card === `${COLOURS[index]}${at + 1}`),
      ),
  },
  hints,
});
