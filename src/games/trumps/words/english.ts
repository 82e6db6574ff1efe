import { english } from '../../../text';
import { calledFigure, type DeckWords, deckText, numberedCard } from './deck-text';
import { englishErrors } from './english-errors';
import type { TrumpsWords } from './words';

const TRICKS = { one: 'trick', other: 'tricks' };

const DECK: DeckWords = {
  builtIn: {
    hotels: { label: 'Hotels and other accommodation', more: 'more hotels', less: 'fewer hotels' },
    beds: { label: 'Bed places', more: 'more beds', less: 'fewer beds' },
    foreignArrivals: {
      label: 'Guests from abroad',
      more: 'more guests from abroad',
      less: 'fewer guests from abroad',
    },
    domesticArrivals: {
      label: 'Domestic guests',
      more: 'more domestic guests',
      less: 'fewer domestic guests',
    },
    airPassengers: {
      label: 'Air passengers',
      unit: 'thousands',
      more: 'more air passengers',
      less: 'fewer air passengers',
    },
    population: { label: 'Population', more: 'more inhabitants', less: 'fewer inhabitants' },
  },
  blank: 'no figure',
  // Only the deck's author knows whether a label takes "less" or "fewer".
  calls: (label) => ({ more: `${label}, highest wins`, less: `${label}, lowest wins` }),
};

/** Trumps in English, for any deck. */
export const trumpsEn: TrumpsWords = {
  game: 'trumps',
  language: english,
  title: 'Trumps',

  card: (card, say) => numberedCard(card, 'no.', say),

  phases: {
    leading: { name: 'Calling', awaited: 'call a category' },
    following: { name: 'Following', awaited: 'play a card' },
  },

  actions: {
    lead: {
      verb: 'call a category',
      label: (action, say) => `${say.card(action.card)}: ${say.call(action)}`,
    },
    play: { verb: 'answer a call', label: ({ card }, say) => `Play ${say.card(card)}` },
  },

  events: {
    roundStarted: ({ round }, say) => `Round ${say.number(round)} begins.`,
    called: (event, say) =>
      `${say.does(event.player, { you: 'call', other: 'calls' })} “${say.call(event)}”.`,
    played: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'play', other: 'plays' })} ${say.card(card)}${calledFigure(card, say, view)}.`,
    revealed: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'turn', other: 'turns' })} up ${say.card(card)}${calledFigure(card, say, view)}.`,
    trickWon({ player, tied, direction }, say) {
      const win = `${say.does(player, { you: 'take', other: 'takes' })} the trick`;
      if (!tied) return `${win}.`;
      return `${say.does(tied, { you: 'tie', other: 'tie' })}. ${win} with the ${direction === 'less' ? 'lowest' : 'highest'} card number.`;
    },
    scored({ round, tricks }, say) {
      const shares = tricks.map(
        (won, player) => `${say.count(won, TRICKS)} for ${say.whom(player)}`,
      );
      return `End of round ${say.number(round)}: ${say.and(shares)}.`;
    },
    tieBreakDrawn: ({ player, card }, say) =>
      `${say.does(player, { you: 'draw', other: 'draws' })} ${say.card(card)} for the tie-break.`,
  },

  errors: englishErrors,

  results: {
    target: ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'reach', other: 'reaches' })} ${say.count(scores[winner], TRICKS)} and ${winner === say.viewer ? 'win' : 'wins'}.`,
    'most-tricks': ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'win', other: 'wins' })} with ${say.count(scores[winner], TRICKS)}.`,
    'tie-break': ({ winners: [winner], scores }, say) =>
      `After a tie on ${say.count(scores[winner], TRICKS)}, ${say.clause(winner, { you: 'win', other: 'wins' })} with the highest card number.`,
  },

  extras: (say) => ({
    ...deckText(say, DECK),
    labels: {
      players: 'Players',
      firstPlayer: 'First to play',
      variant: 'Variant',
      variant1: 'One card each',
      variant2: 'One card each, with reshuffles',
      variant3: 'Three cards in hand',
      tricksToWin: 'Tricks to win',
      rounds: 'Rounds',
      nextLeader: 'Who calls next',
      clockwise: 'The next player clockwise',
      winner: 'The winner of the trick',
      more: 'More',
      less: 'Less',
      round: 'Round',
      hand: 'Hand',
      stock: 'Stock',
      leader: 'Leader',
      call: 'Call',
      trick: 'Trick',
      lastTrick: 'Last trick',
      tricksWon: 'Tricks',
      tieBreak: 'Tie-break',
      scoreSheet: 'Score sheet',
    },
  }),
};
