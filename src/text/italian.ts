import { type Rank, rankOf, type Suit, suitOf } from '../cards/standard-deck';
import { type FaultWords, withFaults } from './faults';
import type { Language } from './language';
import { caption, shownCards, shownValue, standardFace } from './phrases';
import type { Say } from './say';

const CARDS = { one: 'carta', other: 'carte' };

const RANKS: Readonly<Record<Rank, string>> = {
  2: 'due',
  3: 'tre',
  4: 'quattro',
  5: 'cinque',
  6: 'sei',
  7: 'sette',
  8: 'otto',
  9: 'nove',
  T: 'dieci',
  J: 'fante',
  Q: 'donna',
  K: 're',
  A: 'asso',
};
const ARTICLES: Readonly<Partial<Record<Rank, string>>> = { 8: 'l’', Q: 'la ', A: 'l’' };
const SUITS: Readonly<Record<Suit, string>> = { C: 'fiori', D: 'quadri', H: 'cuori', S: 'picche' };

const FAULTS: FaultWords = {
  leads: {
    'invalid-action': 'La mossa non è valida',
    'invalid-state': 'Lo stato della partita non è valido',
    'invalid-view': 'La vista della partita non è valida',
    'invalid-options': 'Le opzioni non sono valide',
    'invalid-argument': 'Un argomento non è valido',
    'invalid-definition': 'La definizione del gioco non è valida',
    'invalid-deck': 'Il mazzo non è valido',
    'invalid-save': 'Impossibile aprire la partita salvata',
  },
  quote: (name) => `«${name}»`,
  input: 'il contenuto',
  problems: {
    missing: (subject) => `manca ${subject}`,
    unknown: (subject) => `${subject} non è un nome previsto`,
    invalid: (subject) => `${subject} ha un valore non ammesso`,
    repeated: (subject) => `${subject} contiene un doppione`,
    'too-large': (subject) => `${subject} è troppo grande`,
    inconsistent: (subject) => `${subject} non è coerente con il resto`,
    'rules-changed': (subject) =>
      `${subject} non si svolge più come è stato giocato: le regole sono cambiate e richiedono una nuova versione`,
  },
  card: 'carta',
  category: 'categoria',
  move: 'mossa',
  allowed: 'valori ammessi:',
  min: 'minimo',
  max: 'massimo',
};

const RECEIVE = { you: 'ricevi', youAll: 'ricevete', one: 'riceve', other: 'ricevono' };
const SEE = { you: 'vedi', youAll: 'vedete', one: 'vede', other: 'vedono' };
const WIN = { you: 'vinci', youAll: 'vincete', one: 'vince', other: 'vincono' };

const sees = (audience: readonly number[] | 'all', say: Say): string =>
  audience === 'all' ? 'Tutti vedono' : say.does(audience, SEE);

/** The words that all games share, in Italian. */
export const italian: Language = {
  locale: 'it',
  player: (number, say) => `Giocatore ${say.number(number)}`,
  you: { subject: 'tu', object: 'te', implied: true },
  nobody: 'nessuno',
  // Today's usage adds the d only before the same vowel: «ad Anna», but «a Elena».
  euphony: (word, next) => (/^(a [aàá]|e [eèé])/i.test(`${word} ${next}`) ? `${word}d` : word),
  hiddenCard: { face: '?', name: 'carta coperta', phrase: 'una carta coperta' },
  hiddenCards: (count, say) => say.count(count, { one: 'carta coperta', other: 'carte coperte' }),
  suits: SUITS,
  standardCard(card) {
    const rank = rankOf(card);
    const name = `${RANKS[rank]} di ${SUITS[suitOf(card)]}`;
    return { face: standardFace(card), name, phrase: `${ARTICLES[rank] ?? 'il '}${name}` };
  },

  over: 'Fine della partita',
  yourTurn: (awaited) => `Tocca a te ${awaited}.`,
  waiting: ({ players, awaited }, say) =>
    `Tocca ${say.before('a', say.players(players))} ${awaited}.`,

  shuffled: 'Si mescolano le carte.',
  pileShuffled: ({ zone }, say) => `Si mescola la pila «${caption(zone, say)}».`,
  dealt: ({ player, cards }, say) => `${say.does(player, RECEIVE)} ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    `${say.does(players, RECEIVE)} ${say.count(count, CARDS)}${players.length > 1 ? ' a testa' : ''}.`,
  drew: ({ player, card }, say) =>
    `${say.does(player, { you: 'peschi', other: 'pesca' })} ${card === null ? 'una carta' : say.card(card)}.`,

  events: {
    conceded: ({ player }, say) => `${say.does(player, { you: 'ti ritiri', other: 'si ritira' })}.`,
    moved: ({ cards }, say) =>
      `Si ${cards.length === 1 ? 'sposta' : 'spostano'} ${say.count(cards.length, CARDS)}${shownCards(cards, say)}.`,
    swapped: () => 'Due carte si scambiano di posto.',
    revealed: ({ cards, at: { player }, audience }, say) =>
      player !== undefined && player === say.viewer
        ? `${sees(audience, say)} ${say.number(cards.length)} delle tue carte${shownCards(cards, say)}.`
        : `${sees(audience, say)} ${say.count(cards.length, CARDS)}${player === undefined ? '' : ` di ${say.player(player)}`}${shownCards(cards, say)}.`,
    turnedUp: ({ cards }, say) => `Si scopre una carta${shownCards(cards, say)}.`,
    secretSet: ({ name, player, value }, say) =>
      `${say.does(player, { you: 'hai', other: 'ha' })} un nuovo segreto, «${caption(name, say)}»${shownValue(value, say)}.`,
    secretRevealed: ({ name, player, value, audience }, say) =>
      `${sees(audience, say)} ${player === say.viewer ? 'il tuo segreto' : `il segreto di ${say.player(player)}`}, «${caption(name, say)}»${shownValue(value, say)}.`,
  },

  results: {
    conceded: ({ winners }, say) => `La partita finisce per ritiro: ${say.clause(winners, WIN)}.`,
  },

  errors: /* @__PURE__ */ withFaults(FAULTS, {
    'game-over': () => 'La partita è finita.',
    'not-your-turn'({ player, activePlayers }, say) {
      const turn = player === say.viewer ? 'tuo turno' : `turno di ${say.player(player)}`;
      if (activePlayers.length === 0) return `Non è il ${turn}.`;
      const yours = activePlayers.some((seat) => seat === say.viewer);
      return `Non è il ${turn}: tocca ${say.before('a', yours ? 'te' : say.players(activePlayers))}.`;
    },
    'wrong-phase': ({ action, allowed }, say) =>
      allowed.length === 0
        ? `Non è il momento di ${say.verb(action)}.`
        : `Ora bisogna ${say.or(allowed.map(say.verb))}, non ${say.verb(action)}.`,
    'illegal-action': ({ action }, say) =>
      `Le regole non permettono di ${say.verb(action)} così in questo momento.`,
    'wrong-player': ({ player, malformed }, say) =>
      malformed
        ? 'Chi invia la mossa va indicato con il numero del posto, non con un testo o altro.'
        : `Solo ${player === say.viewer ? 'tu puoi' : `${say.player(player)} può`} fare questa mossa.`,
    stale: ({ malformed }) =>
      malformed
        ? 'La revisione va inviata come numero intero, non come testo o altro.'
        : 'La partita è cambiata da quando è stata scelta questa mossa. Guarda il tavolo e riprova.',
    'no-legal-action': () => 'Al momento non c’è nessuna mossa possibile.',
    'card-not-in-hand': ({ card }, say) => `Non hai in mano ${say.card(card)}.`,
    'cannot-undo': ({ reason }) =>
      ({
        'no-action': 'Non hai nessuna mossa da annullare.',
        'others-acted': 'Non puoi annullare questa mossa: nel frattempo ha giocato qualcun altro.',
        revealed: 'Non puoi annullare questa mossa: ha mostrato qualcosa che era nascosto.',
        conceded: 'Dopo un ritiro non si può annullare nessuna mossa.',
      })[reason],
    'unsupported-version': ({ found, supported, of }, say) =>
      of === 'format'
        ? `Questa partita è stata salvata nel formato ${say.number(found)}, ma qui si aprono solo i formati fino al ${say.number(supported)}.`
        : `Questa partita è stata salvata con la versione ${say.number(found)} delle regole, ma qui si può aprire solo la versione ${say.number(supported)}.`,
    'wrong-game': ({ differs, deck }) =>
      differs === 'deck'
        ? `Questi dati appartengono a un altro mazzo${deck ? `: serve «${deck}»` : ''}.`
        : 'Questi dati appartengono a un altro gioco.',
    'missing-polyfill': ({ feature, polyfill }) =>
      `Su questo dispositivo manca ${feature}: l’app deve caricare il polyfill ${polyfill}.`,
    'invalid-viewer': () =>
      'La partita si può vedere solo da un posto al tavolo o tra il pubblico.',
  }),
};
