import { type Say, spanish } from '../../../text';
import type { KnockResult } from '../index';
import type { KnockWords } from './words';

const CARDS = { one: 'carta', other: 'cartas' };
const WIN = { one: 'gana', other: 'comparten la victoria' };

function fewestCards({ winners, scores }: KnockResult, say: Say): string {
  const fewest = scores[winners[0]];
  const tied = scores.filter((left) => left === fewest).length > winners.length;
  const win = `${say.players(winners)} ${say.plural(winners.length, WIN)}`;
  return `${win} con ${say.count(fewest, CARDS)}${tied ? ', tras el desempate' : ''}.`;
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
    played: ({ player, cards }, say) => `${say.player(player)} juega ${say.cards(cards)}.`,
    passed: ({ player }, say) => `${say.player(player)} pasa.`,
    knocked: ({ player }, say) => `${say.player(player)} toca.`,
    revealed: ({ player, cards }, say) => `${say.player(player)} revela ${say.cards(cards)}.`,
  },

  errors: {
    'card-not-in-hand': ({ card }, say) => `No tienes ${say.card(card)} en la mano.`,
    'not-a-set': () => 'Las cartas que se juegan juntas deben ser del mismo rango.',
    'no-match'({ cards, top }, say) {
      if (cards.length === 1) {
        return `No puedes jugar ${say.card(cards[0])} sobre ${say.card(top)}: hace falta el mismo rango, el mismo palo o un dos.`;
      }
      return cards.length === 2
        ? 'Ese par necesita que los dos últimos descartes sean otro par, o que uno de ellos sea de su rango.'
        : `Ese grupo necesita que los ${say.number(cards.length)} últimos descartes sean de un mismo rango.`;
    },
    'must-play': ({ card }, say) =>
      `No puedes robar ni pasar mientras puedas jugar ${say.card(card)}.`,
    'stock-empty': () => 'No quedan cartas en el montón: pasa en lugar de robar.',
    'must-draw': () => 'Solo puedes pasar cuando se acaba el montón: roba una carta.',
    'knock-not-allowed'({ reason, limit }, say) {
      switch (reason) {
        case 'already-knocked':
          return 'Alguien ha tocado ya.';
        case 'forbidden':
          return 'En esta partida no se puede tocar.';
        case 'too-many-cards':
          return `Para tocar debes tener ${say.count(limit as number, CARDS)} como máximo.`;
      }
    },
  },

  results: {
    'went-out': ({ winners }, say) => `${say.players(winners)} se queda sin cartas y gana.`,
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
