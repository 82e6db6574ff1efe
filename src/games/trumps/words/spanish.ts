import { spanish } from '../../../text';
import { calledFigure, type DeckWords, deckText, numberedCard } from './deck-text';
import type { TrumpsWords } from './words';

const TRICKS = { one: 'baza', other: 'bazas' };

const DECK: DeckWords = {
  builtIn: {
    hotels: { label: 'Hoteles y otros alojamientos', more: 'más hoteles', less: 'menos hoteles' },
    beds: { label: 'Plazas de alojamiento', more: 'más plazas', less: 'menos plazas' },
    foreignArrivals: {
      label: 'Huéspedes del extranjero',
      more: 'más huéspedes del extranjero',
      less: 'menos huéspedes del extranjero',
    },
    domesticArrivals: {
      label: 'Huéspedes nacionales',
      more: 'más huéspedes nacionales',
      less: 'menos huéspedes nacionales',
    },
    airPassengers: {
      label: 'Pasajeros aéreos',
      unit: 'miles',
      more: 'más pasajeros aéreos',
      less: 'menos pasajeros aéreos',
    },
    population: { label: 'Población', more: 'más habitantes', less: 'menos habitantes' },
  },
  blank: 'sin dato',
  calls: (label) => ({ more: `más ${label}`, less: `menos ${label}` }),
};

/** Trumps in Spanish, for any deck. */
export const trumpsEs: TrumpsWords = {
  game: 'trumps',
  language: spanish,
  title: 'Trumps',

  card: (card, say) => numberedCard(card, 'n.º', say),

  phases: {
    leading: { name: 'Anuncio', awaited: 'anunciar una categoría' },
    following: { name: 'Respuesta', awaited: 'jugar una carta' },
  },

  actions: {
    lead: {
      verb: 'anunciar una categoría',
      label: (action, say) => `${say.card(action.card)}: ${say.call(action)}`,
    },
    play: { verb: 'responder a un anuncio', label: ({ card }, say) => `Jugar ${say.card(card)}` },
  },

  events: {
    roundStarted: ({ round }, say) => `Empieza la ronda ${say.number(round)}.`,
    called: (event, say) =>
      `${say.does(event.player, { you: 'anuncias', other: 'anuncia' })} «${say.call(event)}».`,
    played: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'juegas', other: 'juega' })} ${say.card(card)}${calledFigure(card, say, view)}.`,
    revealed: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'descubres', other: 'descubre' })} ${say.card(card)}${calledFigure(card, say, view)}.`,
    trickWon({ player, tied, direction }, say) {
      const win = `${say.does(player, { you: 'te llevas', other: 'se lleva' })} la baza`;
      if (!tied) return `${win}.`;
      return `${say.does(tied, { you: 'empatas', youAll: 'empatáis', other: 'empatan' })}. ${win} con la carta de número más ${direction === 'less' ? 'bajo' : 'alto'}.`;
    },
    scored({ round, tricks }, say) {
      const shares = tricks.map(
        (won, player) => `${say.count(won, TRICKS)} para ${say.whom(player)}`,
      );
      return `Fin de la ronda ${say.number(round)}: ${say.and(shares)}.`;
    },
    tieBreakDrawn: ({ player, card }, say) =>
      `${say.does(player, { you: 'sacas', other: 'saca' })} ${say.card(card)} para el desempate.`,
  },

  errors: {
    'direction-not-allowed': ({ direction }) =>
      `En esa categoría solo se puede anunciar «${direction === 'more' ? 'menos' : 'más'}».`,
  },

  results: {
    target: ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'consigues', other: 'consigue' })} ${say.count(scores[winner], TRICKS)} y ${winner === say.viewer ? 'ganas' : 'gana'} la partida.`,
    'most-tricks': ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'ganas', other: 'gana' })} la partida con ${say.count(scores[winner], TRICKS)}.`,
    'tie-break': ({ winners: [winner], scores }, say) =>
      `Tras un empate a ${say.count(scores[winner], TRICKS)}, ${say.clause(winner, { you: 'ganas', other: 'gana' })} con la carta de número más alto.`,
  },

  extras: (say) => ({
    ...deckText(say, DECK),
    labels: {
      players: 'Jugadores',
      firstPlayer: 'Quién empieza',
      variant: 'Variante',
      variant1: 'Una carta por cabeza',
      variant2: 'Una carta por cabeza, volviendo a barajar',
      variant3: 'Tres cartas en la mano',
      tricksToWin: 'Bazas para ganar',
      rounds: 'Rondas',
      nextLeader: 'Quién anuncia después',
      clockwise: 'Quien sigue en el sentido del reloj',
      winner: 'Quien gana la baza',
      more: 'Más',
      less: 'Menos',
      round: 'Ronda',
      hand: 'Mano',
      stock: 'Mazo',
      leader: 'Anuncia',
      call: 'Anuncio',
      trick: 'Baza',
      lastTrick: 'Última baza',
      tricksWon: 'Bazas',
      tieBreak: 'Desempate',
      scoreSheet: 'Marcador',
    },
  }),
};
