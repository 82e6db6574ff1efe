import { italian } from '../../../text';
import type { Whist22Words } from './words';

const CARDS = { one: 'carta', other: 'carte' };
const TRICKS = { one: 'presa', other: 'prese' };
const POINTS = { one: 'punto', other: 'punti' };
const WIN = {
  you: 'vinci',
  youAll: 'vincete a pari merito',
  one: 'vince',
  other: 'vincono a pari merito',
};
/** Uno, otto and undici begin with a vowel. */
const ELIDED = [1, 8, 11];

/** Whist 22 in Italian. */
export const whist22It: Whist22Words = {
  game: 'whist22',
  language: italian,
  title: 'Whist 22',

  card(card, say) {
    if (card === 'joker') return { face: '★', name: 'Jolly', phrase: 'il Jolly' };
    const name = say.number(card);
    return { face: name, name, phrase: `${ELIDED.includes(card) ? 'l’' : 'il '}${name}` };
  },

  phases: {
    bidding: { name: 'Dichiarazioni', awaited: 'dichiarare le prese' },
    playing: { name: 'Gioco', awaited: 'giocare una carta' },
    joker: { name: 'Jolly', awaited: 'scegliere il valore del Jolly' },
  },

  actions: {
    bid: {
      verb: 'dichiarare le prese',
      label: ({ tricks }, say) => `Dichiara ${say.number(tricks)}`,
    },
    play: { verb: 'scegliere una carta', label: ({ card }, say) => `Gioca ${say.card(card)}` },
    playBlind: { verb: 'giocare al buio', label: () => 'Gioca al buio' },
    declareJoker: {
      verb: 'scegliere il valore del Jolly',
      label: ({ value }, say) => `Jolly come ${say.number(value)}`,
    },
  },

  events: {
    roundStarted({ round, handSize, dealer, blind }, say) {
      const deal = `${say.clause(dealer, { you: 'fai da mazziere e dai', other: 'fa da mazziere e dà' })} ${say.count(handSize, CARDS)} a testa`;
      const note = blind ? ' Si vedono le carte degli altri, ma non la propria.' : '';
      return `Mano ${say.number(round)}: ${deal}.${note}`;
    },
    bid: ({ player, tricks }, say) =>
      `${say.does(player, { you: 'dichiari', other: 'dichiara' })} ${say.count(tricks, TRICKS)}.`,
    played: ({ player, card }, say) =>
      `${say.does(player, { you: 'giochi', other: 'gioca' })} ${say.card(card)}.`,
    jokerDeclared: ({ player, value }, say) =>
      `${say.does(player, { you: 'dai', other: 'dà' })} al Jolly il valore ${say.number(value)}.`,
    trickWon: ({ player }, say) =>
      `${say.does(player, { you: 'vinci', other: 'vince' })} la presa.`,
    scored({ round, bids, lost, points }, say) {
      const lines = bids.flatMap((bid, player) => {
        if (bid === null) return [];
        const cost = say.count(lost[player], POINTS);
        const change =
          lost[player] === 0
            ? { you: 'azzecchi le prese e resti a', other: 'azzecca le prese e resta a' }
            : { you: `perdi ${cost} e scendi a`, other: `perde ${cost} e scende a` };
        return `${say.does(player, change)} ${say.number(points[player])}.`;
      });
      return `Fine della mano ${say.number(round)}. ${lines.join(' ')}`;
    },
    eliminated: ({ player }, say) =>
      `${say.does(player, { you: 'non hai più punti ed esci', other: 'non ha più punti ed esce' })} dalla partita.`,
  },

  errors: {
    'bid-out-of-range': ({ min, max }, say) =>
      `La dichiarazione deve essere tra ${say.number(min)} e ${say.number(max)}.`,
    'bid-forbidden': ({ tricks, handSize }, say) =>
      `Il mazziere non può dichiarare ${say.number(tricks)}: il totale sarebbe esattamente di ${say.count(handSize, TRICKS)}.`,
  },

  results: {
    'out-of-points': ({ winners, scores }, say) =>
      `${say.does(winners, WIN)} con ${say.count(scores[winners[0]], POINTS)}.`,
  },

  extras: () => ({
    labels: {
      players: 'Giocatori',
      firstPlayer: 'Chi comincia',
      startingPoints: 'Punti iniziali',
      hook: 'Le dichiarazioni non possono pareggiare le prese',
      cycle: 'Dopo la mano da una carta',
      restart: 'Si ricomincia da capo',
      bounce: 'Si risale una carta alla volta',
      elimination: 'Eliminazione',
      round: 'Mano',
      hand: 'Carte in mano',
      dealer: 'Mazziere',
      bid: 'Dichiarazione',
      trick: 'Presa',
      tricksWon: 'Prese',
      lost: 'Punti persi',
      points: 'Punti',
      eliminated: 'Fuori',
      scoreSheet: 'Segnapunti',
    },
  }),
};
