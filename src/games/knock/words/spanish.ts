import { type Say, spanish } from '../../../text';
import type { KnockResult } from '../index';
import type { KnockWords } from './words';

const CARDS = { one: 'carta', other: 'cartas' };
const WIN = {
  you: 'ganas',
  youAll: 'compartís la victoria',
  one: 'gana',
  other: 'comparten la victoria',
};

function fewestCards({ winners, scores }: KnockResult, say: Say): string {
  const fewest = scores[winners[0]];
  const tied = scores.filter((left) => left === fewest).length > winners.length;
  return `${say.clause(winners, WIN)} con ${say.count(fewest, CARDS)}${tied ? ', tras el desempate' : ''}.`;
}

/** Knock in Spanish. */
export const knockEs: KnockWords = {
  game: 'knock',
  language: spanish,
  title: 'Knock',

  card: (card) => spanish.standardCard(card),

  phases: { playing: { name: 'Juego', awaited: 'jugar' } },

  actions: {
    play: { verb: 'jugar', label: ({ cards }, say) => `Jugar ${cards.map(say.face).join(' ')}` },
    draw: { verb: 'robar', label: () => 'Robar' },
    pass: { verb: 'pasar', label: () => 'Pasar' },
    knock: { verb: 'tocar', label: () => 'Tocar' },
  },

  events: {
    turnedUp: ({ card }, say) => `Los descartes empiezan con ${say.card(card)}.`,
    played: ({ player, cards }, say) =>
      `${say.does(player, { you: 'juegas', other: 'juega' })} ${say.cards(cards)}.`,
    passed: ({ player }, say) => `${say.does(player, { you: 'pasas', other: 'pasa' })}.`,
    knocked: ({ player }, say) => `${say.does(player, { you: 'tocas', other: 'toca' })}.`,
    revealed: ({ player, cards }, say) =>
      `${say.does(player, { you: 'revelas', other: 'revela' })} ${say.cards(cards)}.`,
  },

  errors: {
    'not-a-set': () => 'Las cartas que se juegan juntas deben ser del mismo valor.',
    'no-match'({ cards, top, sets }, say) {
      if (cards.length === 1) {
        return `No puedes jugar ${say.card(cards[0])} sobre ${say.card(top)}: hace falta el mismo valor, el mismo palo o un dos.`;
      }
      const unless =
        sets === 'open' ? `, salvo que su primera carta se pueda jugar sobre ${say.card(top)}` : '';
      return cards.length === 2
        ? `Ese par necesita que los dos últimos descartes sean otro par, o que uno de ellos sea de su valor${unless}.`
        : `Ese grupo necesita que los ${say.number(cards.length)} últimos descartes sean de un mismo valor${unless}.`;
    },
    'must-play': ({ card }, say) =>
      `No puedes robar ni pasar mientras puedas jugar ${say.card(card)}.`,
    'stock-empty': () => 'No quedan cartas en el montón: pasa en lugar de robar.',
    'must-draw': () => 'Solo puedes pasar cuando se acaba el montón: roba una carta.',
    'knock-not-allowed': ({ reason, limit }, say) =>
      ({
        'already-knocked': 'Alguien ha tocado ya.',
        forbidden: 'En esta partida no se puede tocar.',
        'too-many-cards': `Para tocar debes tener ${say.count(limit ?? 0, CARDS)} como máximo.`,
      })[reason],
  },

  results: {
    'went-out': ({ winners }, say) =>
      `${say.does(winners, { you: 'te quedas sin cartas y ganas', other: 'se queda sin cartas y gana' })}.`,
    knock: (result, say) => `Tras el toque, ${fewestCards(result, say)}`,
    blocked: (result, say) => `Todo el mundo ha pasado: ${fewestCards(result, say)}`,
  },

  extras: () => ({
    labels: {
      players: 'Jugadores',
      firstPlayer: 'Quién empieza',
      knockLimit: 'Máximo de cartas para tocar',
      noLimit: 'Sin límite',
      lastTurns: 'Un turno más después de tocar',
      sets: 'Grupos',
      strict: 'Estrictos',
      open: 'También si coincide la primera carta',
      tieBreak: 'Empates',
      'high-card': 'Gana la carta más alta',
      shared: 'Victoria compartida',
      hand: 'Mano',
      stock: 'Montón',
      discards: 'Descartes',
      knocker: 'Ha tocado',
      cardsLeft: 'Cartas restantes',
    },
  }),
};
