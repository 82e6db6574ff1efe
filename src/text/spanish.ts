import { type Rank, rankOf, type Suit, suitOf } from '../core/standard-deck';
import type { Language } from './language';
import { aside, captioned, type FaultWords, faultSentence, standardFace } from './phrases';

const CARDS = { one: 'carta', other: 'cartas' };

const RANKS: Readonly<Record<Rank, string>> = {
  2: 'dos',
  3: 'tres',
  4: 'cuatro',
  5: 'cinco',
  6: 'seis',
  7: 'siete',
  8: 'ocho',
  9: 'nueve',
  T: 'diez',
  J: 'jota',
  Q: 'reina',
  K: 'rey',
  A: 'as',
};
const SUITS: Readonly<Record<Suit, string>> = {
  C: 'tréboles',
  D: 'diamantes',
  H: 'corazones',
  S: 'picas',
};

const FAULTS: FaultWords = {
  subject: (field) => (field ? `«${field}»` : 'el contenido'),
  problems: {
    missing: (subject) => `falta ${subject}`,
    unknown: (subject) => `no se reconoce ${subject}`,
    invalid: (subject) => `${subject} tiene un valor no admitido`,
    repeated: (subject) => `${subject} tiene un elemento repetido`,
    'too-large': (subject) => `${subject} es demasiado grande`,
    inconsistent: (subject) => `${subject} no concuerda con el resto`,
  },
  allowed: 'se admite:',
  min: 'mínimo',
  max: 'máximo',
};

/** The words that all games share, in Spanish. */
export const spanish: Language = {
  locale: 'es',
  player: (number, say) => `Jugador ${say.number(number)}`,
  hiddenCard: { face: '?', name: 'carta oculta', phrase: 'una carta oculta' },
  hiddenCards: (count, say) => say.count(count, { one: 'carta oculta', other: 'cartas ocultas' }),
  suits: SUITS,
  standardCard(card) {
    const rank = rankOf(card);
    const name = `${RANKS[rank]} de ${SUITS[suitOf(card)]}`;
    const article = rank === 'J' || rank === 'Q' ? 'la' : 'el';
    return { face: standardFace(card), name, phrase: `${article} ${name}` };
  },

  over: 'Fin de la partida',
  yourTurn: (awaited) => `Te toca ${awaited}.`,
  waiting: ({ players, awaited }, say) =>
    `A ${say.players(players)} ${say.plural(players.length, { one: 'le', other: 'les' })} toca ${awaited}.`,

  shuffled: 'Se barajan las cartas.',
  dealt: ({ player, cards }, say) => `${say.player(player)} recibe ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    players.length === 1
      ? `${say.players(players)} recibe ${say.count(count, CARDS)}.`
      : `${say.players(players)} reciben ${say.count(count, CARDS)} por cabeza.`,
  drew: ({ player, card }, say) =>
    `${say.player(player)} roba ${card === null ? 'una carta' : say.card(card)}.`,

  errors: {
    'game-over': () => 'La partida ha terminado.',
    'not-your-turn': ({ player, activePlayers }, say) =>
      activePlayers.length === 0
        ? `No es el turno de ${say.player(player)}.`
        : `No es el turno de ${say.player(player)}, sino de ${say.players(activePlayers)}.`,
    'wrong-phase': ({ action, allowed }, say) =>
      allowed.length === 0
        ? `Ahora no toca ${say.verb(action)}.`
        : `Ahora toca ${say.or(allowed.map(say.verb))}, no ${say.verb(action)}.`,
    'illegal-action': ({ action }, say) =>
      `Las reglas no permiten ${say.verb(action)} así en este momento.`,
    'wrong-player': ({ player }, say) => `Solo ${say.player(player)} puede hacer esa jugada.`,
    stale: () =>
      'La partida ha cambiado desde que se eligió esa jugada. Mira la mesa y vuelve a jugar.',
    'no-legal-action': () => 'Ahora mismo no hay ninguna jugada posible.',
    'unsupported-version': ({ found, supported }, say) =>
      `Esta partida se guardó con la versión ${say.number(found)} de las reglas, y aquí solo se puede abrir la versión ${say.number(supported)}.`,
    'wrong-game': ({ differs }) =>
      differs === 'deck'
        ? 'Estos datos corresponden a otra baraja.'
        : 'Estos datos corresponden a otro juego.',
    'invalid-viewer': () =>
      'La partida solo se puede ver desde un asiento de la mesa o como público.',
    'invalid-action': (fault, say) => faultSentence(FAULTS, 'La jugada no es válida', fault, say),
    'invalid-state': (fault, say) =>
      faultSentence(FAULTS, 'El estado de la partida no es válido', fault, say),
    'invalid-view': (fault, say) =>
      faultSentence(FAULTS, 'La vista de la partida no es válida', fault, say),
    'invalid-options': (fault, say) =>
      faultSentence(FAULTS, 'Las opciones no son válidas', captioned(fault, say), say),
    'invalid-argument': (fault, say) =>
      faultSentence(FAULTS, 'Un argumento no es válido', fault, say),
    'invalid-definition': (fault, say) =>
      faultSentence(FAULTS, 'La definición del juego no es válida', fault, say),
    'invalid-deck'({ card, category, ...fault }, say) {
      const where = aside(
        card !== undefined && `carta ${say.number(card)}`,
        category !== undefined && `categoría «${category}»`,
      );
      return faultSentence(FAULTS, `La baraja no es válida${where}`, fault, say);
    },
    'invalid-save'({ action, ...fault }, say) {
      const where = aside(action !== undefined && `jugada ${say.number(action + 1)}`);
      return faultSentence(FAULTS, `No se puede abrir la partida guardada${where}`, fault, say);
    },
  },
};
