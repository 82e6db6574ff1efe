import { type Rank, rankOf, type Suit, suitOf } from '../cards/standard-deck';
import { type FaultWords, withFaults } from './faults';
import type { Language } from './language';
import { caption, shownCards, shownValue, standardFace } from './phrases';
import type { Say } from './say';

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
  leads: {
    'invalid-action': 'La jugada no es válida',
    'invalid-state': 'El estado de la partida no es válido',
    'invalid-view': 'La vista de la partida no es válida',
    'invalid-options': 'Las opciones no son válidas',
    'invalid-argument': 'Un argumento no es válido',
    'invalid-definition': 'La definición del juego no es válida',
    'invalid-deck': 'La baraja no es válida',
    'invalid-save': 'No se puede abrir la partida guardada',
  },
  quote: (name) => `«${name}»`,
  input: 'el contenido',
  problems: {
    missing: (subject) => `falta ${subject}`,
    unknown: (subject) => `no se reconoce ${subject}`,
    invalid: (subject) => `${subject} tiene un valor no admitido`,
    repeated: (subject) => `${subject} tiene un elemento repetido`,
    'too-large': (subject) => `${subject} es demasiado grande`,
    inconsistent: (subject) => `${subject} no concuerda con el resto`,
    'rules-changed': (subject) =>
      `${subject} ya no se reproduce como se jugó: las reglas han cambiado y necesitan una versión nueva`,
  },
  card: 'carta',
  category: 'categoría',
  move: 'jugada',
  allowed: 'se admite:',
  min: 'mínimo',
  max: 'máximo',
};

const RECEIVE = { you: 'recibes', youAll: 'recibís', one: 'recibe', other: 'reciben' };
const SEE = { you: 'ves', youAll: 'veis', one: 've', other: 'ven' };
const WIN = { you: 'ganas', youAll: 'ganáis', one: 'gana', other: 'ganan' };

/** The vowel of «Irene», «Íñigo» and «Hilda», but not the glide of «hielo». */
const I_SOUND = /^h?(í|[iy](?![aeiouáéíóú]))/i;
const O_SOUND = /^(h?[oó]|8|11(?!\d))/i;

const sees = (audience: readonly number[] | 'all', say: Say): string =>
  audience === 'all' ? 'Todo el mundo ve' : say.does(audience, SEE);

/** The words that all games share, in Spanish. */
export const spanish: Language = {
  locale: 'es',
  player: (number, say) => `Jugador ${say.number(number)}`,
  you: { subject: 'tú', object: 'ti', implied: true },
  nobody: 'nadie',
  euphony(word, next) {
    if (word === 'y' || word === 'e') return I_SOUND.test(next) ? 'e' : 'y';
    if (word === 'o' || word === 'u') return O_SOUND.test(next) ? 'u' : 'o';
    return word;
  },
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
  pileShuffled: ({ zone }, say) => `Se baraja la pila «${caption(zone, say)}».`,
  dealt: ({ player, cards }, say) => `${say.does(player, RECEIVE)} ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    `${say.does(players, RECEIVE)} ${say.count(count, CARDS)}${players.length > 1 ? ' por cabeza' : ''}.`,
  drew: ({ player, card }, say) =>
    `${say.does(player, { you: 'robas', other: 'roba' })} ${card === null ? 'una carta' : say.card(card)}.`,

  events: {
    conceded: ({ player }, say) => `${say.does(player, { you: 'abandonas', other: 'abandona' })}.`,
    moved: ({ cards }, say) =>
      `Se ${cards.length === 1 ? 'mueve' : 'mueven'} ${say.count(cards.length, CARDS)}${shownCards(cards, say)}.`,
    swapped: () => 'Se intercambian dos cartas.',
    revealed: ({ cards, at: { player }, audience }, say) =>
      player !== undefined && player === say.viewer
        ? `${sees(audience, say)} ${say.number(cards.length)} de tus cartas${shownCards(cards, say)}.`
        : `${sees(audience, say)} ${say.count(cards.length, CARDS)}${player === undefined ? '' : ` de ${say.player(player)}`}${shownCards(cards, say)}.`,
    turnedUp: ({ cards }, say) => `Se descubre una carta${shownCards(cards, say)}.`,
    secretSet: ({ name, player, value }, say) =>
      `${say.does(player, { you: 'tienes', other: 'tiene' })} un nuevo secreto, «${caption(name, say)}»${shownValue(value, say)}.`,
    secretRevealed: ({ name, player, value, audience }, say) =>
      `${sees(audience, say)} ${player === say.viewer ? 'tu secreto' : `el secreto de ${say.player(player)}`}, «${caption(name, say)}»${shownValue(value, say)}.`,
  },

  results: {
    conceded: ({ winners }, say) => `La partida termina por abandono: ${say.clause(winners, WIN)}.`,
  },

  errors: /* @__PURE__ */ withFaults(FAULTS, {
    'game-over': () => 'La partida ha terminado.',
    'not-your-turn'({ player, activePlayers }, say) {
      const lead =
        player === say.viewer ? 'No es tu turno' : `No es el turno de ${say.player(player)}`;
      if (activePlayers.length === 0) return `${lead}.`;
      if (activePlayers.some((seat) => seat === say.viewer)) return `${lead}, sino el tuyo.`;
      return `${lead}, sino ${player === say.viewer ? 'el de' : 'de'} ${say.players(activePlayers)}.`;
    },
    'wrong-phase': ({ action, allowed }, say) =>
      allowed.length === 0
        ? `Ahora no toca ${say.verb(action)}.`
        : `Ahora toca ${say.or(allowed.map(say.verb))}, no ${say.verb(action)}.`,
    'illegal-action': ({ action }, say) =>
      `Las reglas no permiten ${say.verb(action)} así en este momento.`,
    'wrong-player': ({ player, malformed }, say) =>
      malformed
        ? 'Quien envía la jugada debe indicarse con su número de asiento, no con texto ni otra cosa.'
        : `Solo ${player === say.viewer ? 'tú puedes' : `${say.player(player)} puede`} hacer esa jugada.`,
    stale: ({ malformed }) =>
      malformed
        ? 'La revisión debe enviarse como un número entero, no como texto ni otra cosa.'
        : 'La partida ha cambiado desde que se eligió esa jugada. Mira la mesa y vuelve a jugar.',
    'no-legal-action': () => 'Ahora mismo no hay ninguna jugada posible.',
    'card-not-in-hand': ({ card }, say) => `No tienes ${say.card(card)} en la mano.`,
    'cannot-undo': ({ reason }) =>
      ({
        'no-action': 'No tienes ninguna jugada que deshacer.',
        'others-acted': 'No puedes deshacer esa jugada: alguien ha jugado después.',
        revealed: 'No puedes deshacer esa jugada: ha mostrado algo que estaba oculto.',
        conceded: 'Tras un abandono no se puede deshacer ninguna jugada.',
      })[reason],
    'unsupported-version': ({ found, supported, of }, say) =>
      of === 'format'
        ? `Esta partida se guardó en el formato ${say.number(found)}, y aquí solo se abren formatos hasta el ${say.number(supported)}.`
        : `Esta partida se guardó con la versión ${say.number(found)} de las reglas, y aquí solo se puede abrir la versión ${say.number(supported)}.`,
    'wrong-game': ({ differs, deck }) =>
      differs === 'deck'
        ? `Estos datos corresponden a otra baraja${deck ? `: hace falta «${deck}»` : ''}.`
        : 'Estos datos corresponden a otro juego.',
    'missing-polyfill': ({ feature, polyfill }) =>
      `A este dispositivo le falta ${feature}: la aplicación debe cargar el polyfill ${polyfill}.`,
    'invalid-viewer': () =>
      'La partida solo se puede ver desde un asiento de la mesa o como público.',
  }),
};
