import { type Rank, rankOf, type Suit, suitOf } from '../core/standard-deck';
import type { Language } from './language';
import { aside, captioned, type FaultWords, faultSentence, standardFace } from './phrases';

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
  subject: (field) => (field ? `«${field}»` : 'il contenuto'),
  problems: {
    missing: (subject) => `manca ${subject}`,
    unknown: (subject) => `${subject} non è un nome previsto`,
    invalid: (subject) => `${subject} ha un valore non ammesso`,
    repeated: (subject) => `${subject} contiene un doppione`,
    'too-large': (subject) => `${subject} è troppo grande`,
    inconsistent: (subject) => `${subject} non è coerente con il resto`,
  },
  allowed: 'valori ammessi:',
  min: 'minimo',
  max: 'massimo',
};

/** The words that all games share, in Italian. */
export const italian: Language = {
  locale: 'it',
  player: (number, say) => `Giocatore ${say.number(number)}`,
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
  waiting: ({ players, awaited }, say) => `Tocca a ${say.players(players)} ${awaited}.`,

  shuffled: 'Si mescolano le carte.',
  dealt: ({ player, cards }, say) => `${say.player(player)} riceve ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    players.length === 1
      ? `${say.players(players)} riceve ${say.count(count, CARDS)}.`
      : `${say.players(players)} ricevono ${say.count(count, CARDS)} a testa.`,
  drew: ({ player, card }, say) =>
    `${say.player(player)} pesca ${card === null ? 'una carta' : say.card(card)}.`,

  errors: {
    'game-over': () => 'La partita è finita.',
    'not-your-turn': ({ player, activePlayers }, say) =>
      activePlayers.length === 0
        ? `Non è il turno di ${say.player(player)}.`
        : `Non è il turno di ${say.player(player)}: tocca a ${say.players(activePlayers)}.`,
    'wrong-phase': ({ action, allowed }, say) =>
      allowed.length === 0
        ? `Non è il momento di ${say.verb(action)}.`
        : `Ora bisogna ${say.or(allowed.map(say.verb))}, non ${say.verb(action)}.`,
    'illegal-action': ({ action }, say) =>
      `Le regole non permettono di ${say.verb(action)} così in questo momento.`,
    'wrong-player': ({ player }, say) => `Solo ${say.player(player)} può fare questa mossa.`,
    stale: () =>
      'La partita è cambiata da quando è stata scelta questa mossa. Guarda il tavolo e riprova.',
    'no-legal-action': () => 'Al momento non c’è nessuna mossa possibile.',
    'unsupported-version': ({ found, supported }, say) =>
      `Questa partita è stata salvata con la versione ${say.number(found)} delle regole, ma qui si può aprire solo la versione ${say.number(supported)}.`,
    'wrong-game': ({ differs }) =>
      differs === 'deck'
        ? 'Questi dati appartengono a un altro mazzo.'
        : 'Questi dati appartengono a un altro gioco.',
    'invalid-viewer': () =>
      'La partita si può vedere solo da un posto al tavolo o tra il pubblico.',
    'invalid-action': (fault, say) => faultSentence(FAULTS, 'La mossa non è valida', fault, say),
    'invalid-state': (fault, say) =>
      faultSentence(FAULTS, 'Lo stato della partita non è valido', fault, say),
    'invalid-view': (fault, say) =>
      faultSentence(FAULTS, 'La vista della partita non è valida', fault, say),
    'invalid-options': (fault, say) =>
      faultSentence(FAULTS, 'Le opzioni non sono valide', captioned(fault, say), say),
    'invalid-argument': (fault, say) =>
      faultSentence(FAULTS, 'Un argomento non è valido', fault, say),
    'invalid-definition': (fault, say) =>
      faultSentence(FAULTS, 'La definizione del gioco non è valida', fault, say),
    'invalid-deck'({ card, category, ...fault }, say) {
      const where = aside(
        card !== undefined && `carta ${say.number(card)}`,
        category !== undefined && `categoria «${category}»`,
      );
      return faultSentence(FAULTS, `Il mazzo non è valido${where}`, fault, say);
    },
    'invalid-save'({ action, ...fault }, say) {
      const where = aside(action !== undefined && `mossa ${say.number(action + 1)}`);
      return faultSentence(FAULTS, `Impossibile aprire la partita salvata${where}`, fault, say);
    },
  },
};
