import { italian, type Say } from '../../../text';
import type { KnockResult } from '../index';
import type { KnockWords } from './words';

const CARDS = { one: 'carta', other: 'carte' };
const WIN = {
  you: 'vinci',
  youAll: 'vincete a pari merito',
  one: 'vince',
  other: 'vincono a pari merito',
};

function fewestCards({ winners, scores }: KnockResult, say: Say): string {
  const fewest = scores[winners[0]];
  const tied = scores.filter((left) => left === fewest).length > winners.length;
  return `${say.clause(winners, WIN)} con ${say.count(fewest, CARDS)}${tied ? ', dopo lo spareggio' : ''}.`;
}

/** Knock in Italian. */
export const knockIt: KnockWords = {
  game: 'knock',
  language: italian,
  title: 'Knock',

  card: (card) => italian.standardCard(card),

  phases: { playing: { name: 'Gioco', awaited: 'giocare' } },

  actions: {
    play: { verb: 'giocare', label: ({ cards }, say) => `Gioca ${cards.map(say.face).join(' ')}` },
    draw: { verb: 'pescare', label: () => 'Pesca' },
    pass: { verb: 'passare', label: () => 'Passa' },
    knock: { verb: 'bussare', label: () => 'Bussa' },
  },

  events: {
    turnedUp: ({ card }, say) => `Gli scarti si aprono con ${say.card(card)}.`,
    played: ({ player, cards }, say) =>
      `${say.does(player, { you: 'giochi', other: 'gioca' })} ${say.cards(cards)}.`,
    passed: ({ player }, say) => `${say.does(player, { you: 'passi', other: 'passa' })}.`,
    knocked: ({ player }, say) => `${say.does(player, { you: 'bussi', other: 'bussa' })}.`,
    revealed: ({ player, cards }, say) =>
      `${say.does(player, { you: 'mostri', other: 'mostra' })} ${say.cards(cards)}.`,
  },

  errors: {
    'not-a-set': () => 'Le carte giocate insieme devono avere lo stesso valore.',
    'no-match'({ cards, top, sets }, say) {
      if (cards.length === 1) {
        return `Non puoi giocare ${say.card(cards[0])} sopra ${say.card(top)}: serve lo stesso valore, lo stesso seme o un due.`;
      }
      const unless =
        sets === 'open'
          ? `, a meno che la prima carta non si possa giocare sopra ${say.card(top)}`
          : '';
      return cards.length === 2
        ? `Per questa coppia gli ultimi due scarti devono essere una coppia, o uno dei due deve avere il suo valore${unless}.`
        : `Per questo gruppo gli ultimi ${say.number(cards.length)} scarti devono avere tutti lo stesso valore${unless}.`;
    },
    'must-play': ({ card }, say) =>
      `Non puoi pescare né passare finché puoi giocare ${say.card(card)}.`,
    'stock-empty': () => 'Il mazzo è finito: passa invece di pescare.',
    'must-draw': () => 'Puoi passare solo quando il mazzo è finito: pesca una carta.',
    'knock-not-allowed': ({ reason, limit }, say) =>
      ({
        'already-knocked': 'Qualcuno ha già bussato.',
        forbidden: 'In questa partita non si può bussare.',
        'too-many-cards': `Per bussare devi avere al massimo ${say.count(limit ?? 0, CARDS)}.`,
      })[reason],
  },

  results: {
    'went-out': ({ winners }, say) =>
      `${say.does(winners, { you: 'resti senza carte e vinci', other: 'resta senza carte e vince' })}.`,
    knock: (result, say) => `Dopo la bussata, ${fewestCards(result, say)}`,
    blocked: (result, say) => `Hanno passato tutti: ${fewestCards(result, say)}`,
  },

  extras: () => ({
    labels: {
      players: 'Giocatori',
      firstPlayer: 'Chi comincia',
      knockLimit: 'Massimo di carte per bussare',
      noLimit: 'Nessun limite',
      lastTurns: 'Un ultimo turno dopo la bussata',
      sets: 'Gruppi',
      strict: 'Regola stretta',
      open: 'Anche se la prima carta è giocabile',
      tieBreak: 'Parità',
      'high-card': 'Vince la carta più alta',
      shared: 'Vittoria a pari merito',
      hand: 'Carte in mano',
      stock: 'Mazzo',
      discards: 'Scarti',
      knocker: 'Ha bussato',
      cardsLeft: 'Carte rimaste',
    },
  }),
};
