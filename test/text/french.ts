// A fourth language, and Trumps in it, from nothing but what the package exports.
import { RANKS, type Result, rankOf, suitOf } from 'tapete';
import {
  calledFigure,
  caption,
  type DeckWords,
  deckText,
  type FaultWords,
  type Language,
  numberedCard,
  type Say,
  shownCards,
  shownValue,
  standardFace,
  type TrumpsWords,
  withFaults,
} from 'tapete/text';

const CARDS = { one: 'carte', other: 'cartes' };
const TRICKS = { one: 'pli', other: 'plis' };
const RANK_NAMES = 'deux trois quatre cinq six sept huit neuf dix valet dame roi as'.split(' ');
const SUITS = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
const RECEIVE = { you: 'recevez', youAll: 'recevez', one: 'reçoit', other: 'reçoivent' };
const SEE = { you: 'voyez', youAll: 'voyez', one: 'voit', other: 'voient' };

/** A regular verb in -er. */
const verb = (stem: string) => ({
  you: `${stem}ez`,
  youAll: `${stem}ez`,
  one: `${stem}e`,
  other: `${stem}ent`,
});
const sees = (audience: readonly number[] | 'all', say: Say) =>
  audience === 'all' ? 'Tout le monde voit' : say.does(audience, SEE);

const FAULTS: FaultWords = {
  leads: {
    'invalid-action': 'Coup incorrect',
    'invalid-state': 'État incorrect',
    'invalid-view': 'Vue incorrecte',
    'invalid-options': 'Options incorrectes',
    'invalid-argument': 'Argument incorrect',
    'invalid-definition': 'Définition incorrecte',
    'invalid-deck': 'Paquet incorrect',
    'invalid-save': 'Sauvegarde illisible',
  },
  quote: (name) => `« ${name} »`,
  input: 'le contenu',
  problems: {
    missing: (subject) => `il manque ${subject}`,
    unknown: (subject) => `${subject} est inconnu`,
    invalid: (subject) => `${subject} a une valeur interdite`,
    repeated: (subject) => `${subject} contient un doublon`,
    'too-large': (subject) => `${subject} est trop grand`,
    inconsistent: (subject) => `${subject} contredit le reste`,
    'rules-changed': (subject) => `${subject} ne se rejoue plus : les règles ont changé`,
  },
  card: 'carte',
  category: 'catégorie',
  move: 'coup',
  allowed: 'valeurs admises :',
  min: 'minimum',
  max: 'maximum',
};

export const french: Language = {
  locale: 'fr',
  player: (number, say) => `Joueur ${say.number(number)}`,
  you: { subject: 'vous', object: 'vous' },
  nobody: 'personne ne',
  hiddenCard: { face: '?', name: 'carte cachée', phrase: 'une carte cachée' },
  hiddenCards: (count, say) => `${say.number(count)} cartes cachées`,
  suits: SUITS,
  standardCard(card) {
    const rank = rankOf(card);
    const name = `${RANK_NAMES[RANKS.indexOf(rank)]} de ${SUITS[suitOf(card)]}`;
    const article = rank === 'A' ? 'l’' : rank === 'Q' ? 'la ' : 'le ';
    return { face: standardFace(card), name, phrase: article + name };
  },
  over: 'Fin de la partie',
  yourTurn: (awaited) => `Vous devez ${awaited}.`,
  waiting: ({ players, awaited }, say) =>
    `${say.does(players, { you: 'devez', one: 'doit', other: 'doivent' })} ${awaited}.`,
  shuffled: 'On mélange les cartes.',
  pileShuffled: ({ zone }, say) => `On mélange la pile « ${caption(zone, say)} ».`,
  dealt: ({ player, cards }, say) => `${say.does(player, RECEIVE)} ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    `${say.does(players, RECEIVE)} ${say.count(count, CARDS)}.`,
  drew: ({ player, card }, say) => `${say.does(player, verb('pioch'))} ${say.card(card)}.`,
  events: {
    conceded: ({ player }, say) => `${say.does(player, verb('abandonn'))}.`,
    moved: ({ cards }, say) => `On déplace ${say.cards(cards)}.`,
    swapped: () => 'On échange deux cartes.',
    revealed: ({ cards, audience }, say) =>
      `${sees(audience, say)} ${say.count(cards.length, CARDS)}${shownCards(cards, say)}.`,
    turnedUp: ({ cards }, say) => `On retourne ${say.cards(cards)}.`,
    secretSet: ({ player, value }, say) =>
      `${say.does(player, RECEIVE)} un secret${shownValue(value, say)}.`,
    secretRevealed: ({ value, audience }, say) =>
      `${sees(audience, say)} un secret${shownValue(value, say)}.`,
  },
  results: { conceded: ({ winners }, say) => `Sur abandon, ${say.clause(winners, verb('gagn'))}.` },
  errors: withFaults(FAULTS, {
    'game-over': () => 'La partie est finie.',
    'not-your-turn': ({ player }, say) => `Ce n’est pas à ${say.whom(player)} de jouer.`,
    'wrong-phase': ({ action }, say) => `On ne peut pas ${say.verb(action)} maintenant.`,
    'illegal-action': ({ action }, say) => `On ne peut pas ${say.verb(action)} ainsi.`,
    'wrong-player': ({ player }, say) => `C’est à ${say.whom(player)} de jouer ce coup.`,
    stale: () => 'La partie a changé entre-temps.',
    'no-legal-action': () => 'Aucun coup n’est possible.',
    'card-not-in-hand': ({ card }, say) => `Vous n’avez pas ${say.card(card)}.`,
    'cannot-undo': () => 'Ce coup ne peut pas être annulé.',
    'unsupported-version': ({ of }) =>
      `${of === 'format' ? 'Format inconnu' : 'Version inconnue'}.`,
    'wrong-game': () => 'Ces données viennent d’un autre jeu.',
    'missing-polyfill': ({ polyfill }) => `Il faut charger ${polyfill}.`,
    'invalid-viewer': () => 'Cette place n’existe pas.',
  }),
};

const calls = (things: string) => ({ more: `plus ${things}`, less: `moins ${things}` });

const DECK: DeckWords = {
  builtIn: {
    hotels: { label: 'Hôtels', ...calls('d’hôtels') },
    beds: { label: 'Lits', ...calls('de lits') },
    foreignArrivals: { label: 'Clients étrangers', ...calls('de clients étrangers') },
    domesticArrivals: { label: 'Clients du pays', ...calls('de clients du pays') },
    airPassengers: { label: 'Passagers', unit: 'milliers', ...calls('de passagers') },
    population: { label: 'Population', ...calls('d’habitants') },
  },
  calls: (label) => calls(`en ${label}`),
};

const wins = ({ winners, scores }: Result, say: Say) =>
  `${say.does(winners, verb('gagn'))} avec ${say.count(scores[winners[0]], TRICKS)}.`;

export const trumpsFr: TrumpsWords = {
  game: 'trumps',
  language: french,
  title: 'Trumps',
  card: (card, say) => numberedCard(card, 'nº', say),
  phases: {
    leading: { name: 'Annonce', awaited: 'annoncer' },
    following: { name: 'Réponse', awaited: 'jouer' },
  },
  actions: {
    lead: { verb: 'annoncer', label: (lead, say) => `${say.card(lead.card)}, ${say.call(lead)}` },
    play: { verb: 'répondre', label: ({ card }, say) => `Jouer ${say.card(card)}` },
  },
  events: {
    roundStarted: ({ round }, say) => `Manche ${say.number(round)}.`,
    called: (event, say) => `${say.does(event.player, verb('annonc'))} ${say.call(event)}.`,
    played: ({ player, card }, say, view) =>
      `${say.does(player, verb('jou'))} ${say.card(card)}${calledFigure(card, say, view)}.`,
    revealed: ({ player, card }, say) => `${say.does(player, verb('retourn'))} ${say.card(card)}.`,
    trickWon: ({ player, tied }, say) =>
      `${say.does(player, verb('remport'))} le pli${tied ? ' au numéro de carte' : ''}.`,
    scored: ({ round }, say) => `Fin de la manche ${say.number(round)}.`,
    tieBreakDrawn: ({ player, card }, say) => `${say.does(player, verb('tir'))} ${say.card(card)}.`,
  },
  errors: { 'direction-not-allowed': () => 'Cette annonce est interdite dans cette catégorie.' },
  results: { target: wins, 'most-tricks': wins, 'tie-break': wins },
  extras: (say) => ({
    ...deckText(say, DECK),
    labels: {
      players: 'Joueurs',
      firstPlayer: 'Premier joueur',
      variant: 'Variante',
      variant1: 'Une carte',
      variant2: 'Une carte, en remélangeant',
      variant3: 'Trois cartes',
      tricksToWin: 'Plis pour gagner',
      rounds: 'Manches',
      nextLeader: 'Annonce suivante',
      clockwise: 'Au joueur suivant',
      winner: 'Au gagnant du pli',
      more: 'Plus',
      less: 'Moins',
      round: 'Manche',
      hand: 'Main',
      stock: 'Pioche',
      leader: 'Annonceur',
      call: 'Annonce',
      trick: 'Pli',
      lastTrick: 'Dernier pli',
      tricksWon: 'Plis',
      tieBreak: 'Départage',
      scoreSheet: 'Scores',
    },
  }),
};
