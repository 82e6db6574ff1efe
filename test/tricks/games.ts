// One deal each of games that stretch the kit: a large deck, copies, and a long chain of duties.
import * as t from 'tapete';
import * as z from 'zod/mini';

const player = t.seatSchema;

export function schemaFor(id, cards, players, codes, fields = {}) {
  const card = z.literal([...new Set(cards)]);
  return {
    id,
    version: 1,
    cards,
    players: { min: players, max: players },
    phases: ['playing'],
    endings: ['played'],
    piles: { trick: { seenBy: 'all' }, won: { per: 'player', seenBy: 'all' } },
    fields,
    actions: { play: { card } },
    events: { played: { player, card }, trickWon: { player, cards: z.array(card) } },
    errors: Object.fromEntries(codes.map((code) => [code, () => code])),
  };
}

function endIfPlayedOut(state, { winner }, table) {
  if (state.hands[winner].length > 0) return;
  const scores = state.won.map((pile) => pile.length);
  table.end({ winners: t.highestSeats(scores), scores, reason: 'played' });
}

export const BASICS = {
  phase: 'playing',
  duties: [{ play: 'suit-led', otherwise: 'must-follow' }],
  takenTo: (state, winner) => state.won[winner],
  won: endIfPlayedOut,
};

export function gameOf(schema, handSize, tricks, rules = {}) {
  const play = t.trickPlay(schema, { ...BASICS, ...tricks });
  function start(_, table) {
    table.shuffle();
    table.deal(handSize);
  }
  return t.defineGame({ schema, rules: { start, actions: { play }, ...rules } });
}

const upTo = (count, name) => Array.from({ length: count }, (_, index) => `${name}-${index + 1}`);
const TAROT_SUITS = ['cups', 'coins', 'swords', 'wands'].map((suit) => upTo(14, suit));
const TAROT_TRUMPS = upTo(21, 'trump');
export const TAROT_DECK = [...TAROT_SUITS.flat(), ...TAROT_TRUMPS, 'fool'];

/** French tarot: the fool may be played at any time, never wins, and stays with its owner. */
export const tarot = (handSize = 18) =>
  gameOf(
    schemaFor('tarot', TAROT_DECK, 4, ['must-follow', 'must-trump', 'must-overtrump']),
    handSize,
    {
      order: () => ({ suits: TAROT_SUITS, trumps: TAROT_TRUMPS, suitless: ['fool'] }),
      exempt: ['fool'],
      duties: [
        { play: 'suit-led', otherwise: 'must-follow' },
        { play: 'trump', otherwise: 'must-trump' },
        { play: 'higher-trump', otherwise: 'must-overtrump' },
      ],
      won(state, trick, table) {
        const fool = trick.plays.find(({ card }) => card === 'fool');
        if (fool) table.move('fool', state.won[trick.winner], state.won[fool.player]);
        endIfPlayedOut(state, trick, table);
      },
    },
  );

const deckOf = (ranks) => t.standardDeck().filter((card) => ranks.includes(t.rankOf(card)));
const PINOCHLE_RANKS = [...'9JQKTA'];
const PINOCHLE_DECK = deckOf(PINOCHLE_RANKS).flatMap((card) => [card, card]);

/** Two of each card, with spades as trumps. A player must head the trick if they can. */
export const pinochle = (handSize = 12) =>
  gameOf(
    schemaFor('pinochle', PINOCHLE_DECK, 4, ['must-follow', 'must-trump', 'must-head']),
    handSize,
    {
      trump: () => 'S',
      order: (trump) => t.standardOrder({ trump, ranks: PINOCHLE_RANKS }),
      duties: [
        { play: 'suit-led', otherwise: 'must-follow' },
        { play: 'trump', otherwise: 'must-trump' },
        { play: 'higher-card', otherwise: 'must-head' },
      ],
    },
  );

const JASS_RANKS = [...'789JQKTA'];
const JASS_CODES = ['must-follow', 'must-overtrump', 'must-not-undertrump'];

/** Amsterdam rules, with hearts as trumps: nobody need trump a trick that their partner is winning. */
export const klaverjassen = (handSize = 8) =>
  gameOf(schemaFor('klaverjassen', deckOf(JASS_RANKS), 4, JASS_CODES), handSize, {
    trump: () => 'H',
    order: (trump) =>
      t.standardOrder({ trump, ranks: JASS_RANKS, topTrumps: [`9${trump}`, `J${trump}`] }),
    teamOf: (_, seat) => seat % 2,
    duties: [
      { play: 'suit-led', otherwise: 'must-follow' },
      {
        when: (state, trick) => !trick.partnerIsWinning || trick.isTrump(state.trick[0]),
        play: 'higher-trump',
        otherwise: 'must-overtrump',
      },
      {
        play: (card, trick) => !trick.isTrump(card) || trick.wouldWin(card),
        otherwise: 'must-not-undertrump',
      },
    ],
  });
