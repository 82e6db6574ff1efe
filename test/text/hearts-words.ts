import { english, type Words } from 'tapete/text';
import type { hearts } from '../../docs/examples/games/hearts';

const POINTS = { one: 'point', other: 'points' };

export const heartsEn: Words<typeof hearts> = {
  game: 'hearts',
  language: english,
  title: 'Hearts',
  card: english.standardCard,
  phases: {
    passing: { name: 'Passing', awaited: 'pass three cards' },
    playing: { name: 'Playing', awaited: 'play a card' },
  },
  actions: {
    pass: { verb: 'pass', label: ({ cards }, say) => `Pass ${cards.map(say.face).join(' ')}` },
    play: { verb: 'play', label: ({ card }, say) => `Play ${say.face(card)}` },
  },
  events: {
    played: ({ player, card }, say) => `${say.player(player)} plays ${say.card(card)}.`,
    trickWon: ({ player }, say) => `${say.player(player)} takes the trick.`,
    scored: ({ points }, say) =>
      `${say.and(points.map((own, player) => `${say.player(player)} has ${say.count(own, POINTS)}`))}.`,
  },
  errors: {
    'must-open': (_, say) => `Open with ${say.card('2C')}.`,
    'must-follow': () => 'You must follow suit.',
    'hearts-not-broken': () => 'Hearts are not broken yet.',
    'no-points-yet': () => 'The first trick takes no points.',
  },
  results: { limit: ({ winners }, say) => `The game goes to ${say.players(winners)}.` },
};
