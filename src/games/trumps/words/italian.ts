import { italian } from '../../../text';
import { calledFigure, type DeckWords, deckText } from './deck-text';
import type { TrumpsWords } from './words';

const TRICKS = { one: 'presa', other: 'prese' };

const DECK: DeckWords = {
  builtIn: {
    hotels: { label: 'Alberghi e altri alloggi', more: 'più alberghi', less: 'meno alberghi' },
    beds: { label: 'Posti letto', more: 'più posti letto', less: 'meno posti letto' },
    foreignArrivals: {
      label: 'Ospiti dall’estero',
      more: 'più ospiti dall’estero',
      less: 'meno ospiti dall’estero',
    },
    domesticArrivals: {
      label: 'Ospiti nazionali',
      more: 'più ospiti nazionali',
      less: 'meno ospiti nazionali',
    },
    airPassengers: {
      label: 'Passeggeri aerei',
      unit: 'migliaia',
      more: 'più passeggeri aerei',
      less: 'meno passeggeri aerei',
    },
    population: { label: 'Popolazione', more: 'più abitanti', less: 'meno abitanti' },
  },
  calls: (label) => ({ more: `più ${label}`, less: `meno ${label}` }),
};

/** Trumps in Italian, for any deck. */
export const trumpsIt: TrumpsWords = {
  game: 'trumps',
  language: italian,
  title: 'Trumps',

  card(card, say) {
    const face = say.cardName(card);
    // The number settles ties, and tells apart two cards of one name.
    const name = `${face} (n. ${say.number(card)})`;
    return { face, name, phrase: name };
  },

  phases: {
    leading: { name: 'Chiamata', awaited: 'chiamare una categoria' },
    following: { name: 'Risposta', awaited: 'giocare una carta' },
  },

  actions: {
    lead: {
      verb: 'chiamare una categoria',
      label: (action, say) => `${say.card(action.card)}: ${say.call(action)}`,
    },
    play: {
      verb: 'rispondere a una chiamata',
      label: ({ card }, say) => `Gioca ${say.card(card)}`,
    },
  },

  events: {
    roundStarted: ({ round }, say) => `Comincia la mano ${say.number(round)}.`,
    called: (event, say) => `${say.player(event.player)} chiama «${say.call(event)}».`,
    played: ({ player, card }, say, view) =>
      `${say.player(player)} gioca ${say.card(card)}${calledFigure(card, say, view)}.`,
    revealed: ({ player, card }, say, view) =>
      `${say.player(player)} scopre ${say.card(card)}${calledFigure(card, say, view)}.`,
    trickWon: ({ player }, say) => `${say.player(player)} vince la presa.`,
    scored({ round, tricks }, say) {
      const shares = tricks.map(
        (won, player) => `${say.count(won, TRICKS)} per ${say.player(player)}`,
      );
      return `Fine della mano ${say.number(round)}: ${say.and(shares)}.`;
    },
    tieBreakDrawn: ({ player, card }, say) =>
      `${say.player(player)} pesca ${say.card(card)} per lo spareggio.`,
  },

  errors: {
    'card-not-in-hand': ({ card }, say) => `Non hai in mano ${say.card(card)}.`,
  },

  results: {
    target: ({ winners: [winner], scores }, say) =>
      `${say.player(winner)} arriva a ${say.count(scores[winner], TRICKS)} e vince la partita.`,
    'most-tricks': ({ winners: [winner], scores }, say) =>
      `${say.player(winner)} vince la partita con ${say.count(scores[winner], TRICKS)}.`,
    'tie-break': ({ winners: [winner], scores }, say) =>
      `Dopo un pareggio a ${say.count(scores[winner], TRICKS)}, ${say.player(winner)} vince con la carta dal numero più alto.`,
  },

  extras: (say) => ({
    ...deckText(say, DECK),
    labels: {
      players: 'Giocatori',
      firstPlayer: 'Chi comincia',
      variant: 'Variante',
      variant1: 'Una carta a testa',
      variant2: 'Una carta a testa, rimescolando',
      variant3: 'Tre carte in mano',
      tricksToWin: 'Prese per vincere',
      rounds: 'Mani',
      nextLeader: 'Chi chiama dopo',
      clockwise: 'Chi segue in senso orario',
      winner: 'Chi vince la presa',
      more: 'Più',
      less: 'Meno',
      round: 'Mano',
      hand: 'Carte in mano',
      stock: 'Mazzo',
      leader: 'Chiama',
      call: 'Chiamata',
      trick: 'Presa',
      lastTrick: 'Ultima presa',
      tricksWon: 'Prese',
      tieBreak: 'Spareggio',
      scoreSheet: 'Segnapunti',
    },
  }),
};
