import { english } from '../../../text';
import { englishErrors } from './english-errors';
import type { Whist22Words } from './words';

const CARDS = { one: 'card', other: 'cards' };
const TRICKS = { one: 'trick', other: 'tricks' };
const POINTS = { one: 'point', other: 'points' };
const WIN = { you: 'win', one: 'wins', other: 'share the win' };

/** Whist 22 in English. */
export const whist22En: Whist22Words = {
  game: 'whist22',
  language: english,
  title: 'Whist 22',

  card(card, say) {
    if (card === 'joker') return { face: '★', name: 'joker', phrase: 'the joker' };
    const name = say.number(card);
    return { face: name, name, phrase: `the ${name}` };
  },

  phases: {
    bidding: { name: 'Bidding', awaited: 'bid' },
    playing: { name: 'Playing', awaited: 'play a card' },
    joker: { name: 'Joker', awaited: 'declare the joker' },
  },

  actions: {
    bid: { verb: 'bid', label: ({ tricks }, say) => `Bid ${say.number(tricks)}` },
    play: { verb: 'choose a card', label: ({ card }, say) => `Play ${say.card(card)}` },
    playBlind: { verb: 'play blind', label: () => 'Play blind' },
    declareJoker: {
      verb: 'declare the joker',
      label: ({ value }, say) => `Joker as ${say.number(value)}`,
    },
  },

  events: {
    roundStarted({ round, handSize, dealer, blind }, say) {
      const deal = `${say.clause(dealer, { you: 'deal', other: 'deals' })} ${say.count(handSize, CARDS)} each`;
      const note = blind ? ' Players see every card but their own.' : '';
      return `Round ${say.number(round)}: ${deal}.${note}`;
    },
    bid: ({ player, tricks }, say) =>
      `${say.does(player, { you: 'bid', other: 'bids' })} ${say.count(tricks, TRICKS)}.`,
    played: ({ player, card }, say) =>
      `${say.does(player, { you: 'play', other: 'plays' })} ${say.card(card)}.`,
    jokerDeclared: ({ player, value }, say) =>
      `${say.does(player, { you: 'declare', other: 'declares' })} the joker as ${say.number(value)}.`,
    trickWon: ({ player }, say) =>
      `${say.does(player, { you: 'take', other: 'takes' })} the trick.`,
    scored({ round, bids, lost, points }, say) {
      const lines = bids.flatMap((bid, player) => {
        if (bid === null) return [];
        const cost = say.count(lost[player], POINTS);
        const change =
          lost[player] === 0
            ? { you: 'make the bid and stay on', other: 'makes the bid and stays on' }
            : { you: `lose ${cost} and drop to`, other: `loses ${cost} and drops to` };
        return `${say.does(player, change)} ${say.number(points[player])}.`;
      });
      return `End of round ${say.number(round)}. ${lines.join(' ')}`;
    },
    eliminated: ({ player }, say) =>
      `${say.does(player, { you: 'have no points left and are out', other: 'has no points left and is out' })}.`,
  },

  errors: englishErrors,

  results: {
    'out-of-points': ({ winners, scores }, say) =>
      `${say.does(winners, WIN)} with ${say.count(scores[winners[0]], POINTS)}.`,
  },

  extras: () => ({
    labels: {
      players: 'Players',
      firstPlayer: 'First to play',
      startingPoints: 'Starting points',
      hook: 'Bids may not add up to the tricks',
      cycle: 'After the one-card round',
      restart: 'Start again from the top',
      bounce: 'Climb back up',
      elimination: 'Elimination',
      round: 'Round',
      hand: 'Hand',
      dealer: 'Dealer',
      bid: 'Bid',
      trick: 'Trick',
      tricksWon: 'Tricks',
      lost: 'Points lost',
      points: 'Points',
      eliminated: 'Out',
      scoreSheet: 'Score sheet',
    },
  }),
};
