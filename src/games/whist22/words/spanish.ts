import { spanish } from '../../../text';
import type { Whist22Words } from './words';

const CARDS = { one: 'carta', other: 'cartas' };
const TRICKS = { one: 'baza', other: 'bazas' };
const POINTS = { one: 'punto', other: 'puntos' };
const WIN = { one: 'gana', other: 'comparten la victoria' };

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
      const deal = `${say.player(dealer)} reparte ${say.count(handSize, CARDS)} por cabeza`;
      const note = blind ? ' Cada cual ve todas las cartas menos la suya.' : '';
      return `Ronda ${say.number(round)}: ${deal}.${note}`;
    },
    bid: ({ player, tricks }, say) => `${say.player(player)} apuesta ${say.count(tricks, TRICKS)}.`,
    played: ({ player, card }, say) => `${say.player(player)} juega ${say.card(card)}.`,
    jokerDeclared: ({ player, value }, say) =>
      `${say.player(player)} da al comodín el valor ${say.number(value)}.`,
    trickWon: ({ player }, say) => `${say.player(player)} se lleva la baza.`,
    scored({ round, bids, lost, points }, say) {
      const lines = bids.flatMap((bid, player) => {
        if (bid === null) return [];
        const change =
          lost[player] === 0
            ? 'acierta y sigue con'
            : `pierde ${say.count(lost[player], POINTS)} y se queda con`;
        return `${say.player(player)} ${change} ${say.number(points[player])}.`;
      });
      return `Fin de la ronda ${say.number(round)}. ${lines.join(' ')}`;
    },
    eliminated: ({ player }, say) =>
      `${say.player(player)} se queda sin puntos y sale de la partida.`,
  },

  errors: {
    'bid-out-of-range': ({ min, max }, say) =>
      `La apuesta debe estar entre ${say.number(min)} y ${say.number(max)}.`,
    'bid-forbidden': ({ tricks, handSize }, say) =>
      `Quien reparte no puede apostar ${say.number(tricks)}: las apuestas sumarían justo ${say.count(handSize, TRICKS)}.`,
    'card-not-in-hand': ({ card }, say) => `No tienes ${say.card(card)} en la mano.`,
  },

  results: {
    'out-of-points': ({ winners, scores }, say) =>
      `${say.players(winners)} ${say.plural(winners.length, WIN)} con ${say.count(scores[winners[0]], POINTS)}.`,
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
