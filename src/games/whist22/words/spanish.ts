import { spanish } from '../../../text';
import type { Whist22Words } from './words';

const CARDS = { one: 'carta', other: 'cartas' };
const TRICKS = { one: 'baza', other: 'bazas' };
const POINTS = { one: 'punto', other: 'puntos' };
const WIN = {
  you: 'ganas',
  youAll: 'compartís la victoria',
  one: 'gana',
  other: 'comparten la victoria',
};

/** Whist 22 in Spanish. */
export const whist22Es: Whist22Words = {
  game: 'whist22',
  language: spanish,
  title: 'Whist 22',

  card(card, say) {
    if (card === 'joker') return { face: '★', name: 'comodín', phrase: 'el comodín' };
    const name = say.number(card);
    return { face: name, name, phrase: `el ${name}` };
  },

  phases: {
    bidding: { name: 'Apuestas', awaited: 'apostar' },
    playing: { name: 'Juego', awaited: 'jugar una carta' },
    joker: { name: 'Comodín', awaited: 'elegir el valor del comodín' },
  },

  actions: {
    bid: { verb: 'apostar', label: ({ tricks }, say) => `Apostar ${say.number(tricks)}` },
    play: { verb: 'elegir una carta', label: ({ card }, say) => `Jugar ${say.card(card)}` },
    playBlind: { verb: 'jugar a ciegas', label: () => 'Jugar a ciegas' },
    declareJoker: {
      verb: 'elegir el valor del comodín',
      label: ({ value }, say) => `Comodín como ${say.number(value)}`,
    },
  },

  events: {
    roundStarted({ round, handSize, dealer, blind }, say) {
      const deal = `${say.clause(dealer, { you: 'repartes', other: 'reparte' })} ${say.count(handSize, CARDS)} por cabeza`;
      const note = blind ? ' Cada cual ve todas las cartas menos la suya.' : '';
      return `Ronda ${say.number(round)}: ${deal}.${note}`;
    },
    bid: ({ player, tricks }, say) =>
      `${say.does(player, { you: 'apuestas', other: 'apuesta' })} ${say.count(tricks, TRICKS)}.`,
    played: ({ player, card }, say) =>
      `${say.does(player, { you: 'juegas', other: 'juega' })} ${say.card(card)}.`,
    jokerDeclared: ({ player, value }, say) =>
      `${say.does(player, { you: 'das', other: 'da' })} al comodín el valor ${say.number(value)}.`,
    trickWon: ({ player }, say) =>
      `${say.does(player, { you: 'te llevas', other: 'se lleva' })} la baza.`,
    scored({ round, bids, lost, points }, say) {
      const lines = bids.flatMap((bid, player) => {
        if (bid === null) return [];
        const cost = say.count(lost[player], POINTS);
        const change =
          lost[player] === 0
            ? { you: 'aciertas y sigues con', other: 'acierta y sigue con' }
            : { you: `pierdes ${cost} y te quedas con`, other: `pierde ${cost} y se queda con` };
        return `${say.does(player, change)} ${say.number(points[player])}.`;
      });
      return `Fin de la ronda ${say.number(round)}. ${lines.join(' ')}`;
    },
    eliminated: ({ player }, say) =>
      `${say.does(player, { you: 'te quedas sin puntos y sales', other: 'se queda sin puntos y sale' })} de la partida.`,
  },

  errors: {
    'bid-out-of-range': ({ min, max }, say) =>
      `La apuesta debe estar entre ${say.number(min)} y ${say.number(max)}.`,
    'bid-forbidden': ({ tricks, handSize }, say) =>
      `Quien reparte no puede apostar ${say.number(tricks)}: las apuestas sumarían justo ${say.count(handSize, TRICKS)}.`,
  },

  results: {
    'out-of-points': ({ winners, scores }, say) =>
      `${say.does(winners, WIN)} con ${say.count(scores[winners[0]], POINTS)}.`,
  },

  extras: () => ({
    labels: {
      players: 'Jugadores',
      firstPlayer: 'Quién empieza',
      startingPoints: 'Puntos iniciales',
      hook: 'Las apuestas no pueden sumar el total de bazas',
      cycle: 'Tras la ronda de una carta',
      restart: 'Volver a empezar',
      bounce: 'Subir de una en una',
      elimination: 'Eliminación',
      round: 'Ronda',
      hand: 'Mano',
      dealer: 'Reparte',
      bid: 'Apuesta',
      trick: 'Baza',
      tricksWon: 'Bazas',
      lost: 'Puntos perdidos',
      points: 'Puntos',
      eliminated: 'Fuera',
      scoreSheet: 'Marcador',
    },
  }),
};
