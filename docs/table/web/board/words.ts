// The words of the table that any game gets.
import { type Language, usePreferences } from '../preferences';

const english = {
  pick: {
    card: 'pick a card',
    cards: 'pick cards',
    pile: 'pick a pile',
    seat: 'pick a player',
    figure: 'pick a figure on your card',
  },
  back: 'Back',
  less: 'Less',
  more: 'More',
  score: 'Score',
  details: 'Details',
  team: (team: number) => `Team ${team}`,
  count: (cards: number): string => (cards === 1 ? '1 card' : `${cards} cards`),
  lookThrough: (pile: string) => `Look through: ${pile}`,
  remembered: (card: string) => `${card}, face down`,
  has: 'Has',
  no: 'no',
  die: (pips: number) => `Die showing ${pips}`,
  hiddenDice: 'Hidden dice',
  notNow: 'That card cannot be used now.',
  notWithThese: 'That card does not go with those that you have picked.',
  enough: 'You cannot pick more. Put one back first.',
};

export type BoardWords = typeof english;

const spanish: BoardWords = {
  pick: {
    card: 'elige una carta',
    cards: 'elige cartas',
    pile: 'elige un montón',
    seat: 'elige a un jugador',
    figure: 'elige una cifra de tu carta',
  },
  back: 'Atrás',
  less: 'Menos',
  more: 'Más',
  score: 'Puntuación',
  details: 'Detalles',
  team: (team) => `Equipo ${team}`,
  count: (cards) => (cards === 1 ? '1 carta' : `${cards} cartas`),
  lookThrough: (pile) => `Ver las cartas: ${pile}`,
  remembered: (card) => `${card}, boca abajo`,
  has: 'Tiene',
  no: 'sin',
  die: (pips) => `Dado con un ${pips}`,
  hiddenDice: 'Dados ocultos',
  notNow: 'Esa carta no se puede usar ahora.',
  notWithThese: 'Esa carta no va con las que has elegido.',
  enough: 'No puedes elegir más. Devuelve una primero.',
};

const italian: BoardWords = {
  pick: {
    card: 'scegli una carta',
    cards: 'scegli le carte',
    pile: 'scegli un mazzetto',
    seat: 'scegli un giocatore',
    figure: 'scegli un valore della tua carta',
  },
  back: 'Indietro',
  less: 'Meno',
  more: 'Più',
  score: 'Punteggio',
  details: 'Dettagli',
  team: (team) => `Squadra ${team}`,
  count: (cards) => (cards === 1 ? '1 carta' : `${cards} carte`),
  lookThrough: (pile) => `Guarda le carte: ${pile}`,
  remembered: (card) => `${card}, a faccia in giù`,
  has: 'Ha',
  no: 'senza',
  die: (pips) => `Dado con il ${pips}`,
  hiddenDice: 'Dadi nascosti',
  notNow: 'Quella carta non si può usare adesso.',
  notWithThese: 'Quella carta non va con quelle che hai scelto.',
  enough: 'Non puoi sceglierne altre. Prima rimettine una.',
};

const BOARD_WORDS: Record<Language, BoardWords> = { en: english, es: spanish, it: italian };

export const useBoardWords = (): BoardWords =>
  BOARD_WORDS[usePreferences(({ language }) => language)];

/** For a reason, which is worded each time that it is shown. */
export const boardWords = (): BoardWords => BOARD_WORDS[usePreferences.getState().language];
