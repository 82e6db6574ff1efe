import { italian } from '../../../text';
import { calledFigure, type DeckWords, deckText, numberedCard } from './deck-text';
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
  blank: 'nessun dato',
  calls: (label) => ({ more: `più ${label}`, less: `meno ${label}` }),
};

/** Trumps in Italian, for any deck. */
export const trumpsIt: TrumpsWords = {
  game: 'trumps',
  language: italian,
  title: 'Trumps',

  card: (card, say) => numberedCard(card, 'n.', say),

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
    called: (event, say) =>
      `${say.does(event.player, { you: 'chiami', other: 'chiama' })} «${say.call(event)}».`,
    played: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'giochi', other: 'gioca' })} ${say.card(card)}${calledFigure(card, say, view)}.`,
    revealed: ({ player, card }, say, view) =>
      `${say.does(player, { you: 'scopri', other: 'scopre' })} ${say.card(card)}${calledFigure(card, say, view)}.`,
    trickWon({ player, tied, direction }, say) {
      const win = `${say.does(player, { you: 'vinci', other: 'vince' })} la presa`;
      if (!tied) return `${win}.`;
      return `${say.does(tied, { you: 'pareggi', youAll: 'pareggiate', other: 'pareggiano' })}. ${win} con la carta dal numero più ${direction === 'less' ? 'basso' : 'alto'}.`;
    },
    scored({ round, tricks }, say) {
      const shares = tricks.map(
        (won, player) => `${say.count(won, TRICKS)} per ${say.whom(player)}`,
      );
      return `Fine della mano ${say.number(round)}: ${say.and(shares)}.`;
    },
    tieBreakDrawn: ({ player, card }, say) =>
      `${say.does(player, { you: 'peschi', other: 'pesca' })} ${say.card(card)} per lo spareggio.`,
  },

  errors: {
    'direction-not-allowed': ({ direction }) =>
      `In questa categoria si può chiamare solo «${direction === 'more' ? 'meno' : 'più'}».`,
  },

  results: {
    target: ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'arrivi a', other: 'arriva a' })} ${say.count(scores[winner], TRICKS)} e ${winner === say.viewer ? 'vinci' : 'vince'} la partita.`,
    'most-tricks': ({ winners: [winner], scores }, say) =>
      `${say.does(winner, { you: 'vinci', other: 'vince' })} la partita con ${say.count(scores[winner], TRICKS)}.`,
    'tie-break': ({ winners: [winner], scores }, say) =>
      `Dopo un pareggio a ${say.count(scores[winner], TRICKS)}, ${say.clause(winner, { you: 'vinci', other: 'vince' })} con la carta dal numero più alto.`,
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
