// The baseline: four-player Whist 22 written for boardgame.io, played at random through its reducer.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

const PLAYERS = 4;
const FIRST_HAND_SIZE = 5;
const CARDS = [...Array.from({ length: 21 }, (_, index) => index + 1), 'joker'];
const each = (value) => Array(PLAYERS).fill(value);
const after = (player) => (player + 1) % PLAYERS;

function startRound(G, random) {
  const cards = random.Shuffle(CARDS);
  G.handSize = FIRST_HAND_SIZE - (G.round % FIRST_HAND_SIZE);
  G.round += 1;
  G.dealer = after(G.dealer);
  G.hands = each(0).map(() => cards.splice(0, G.handSize));
  G.bids = each(null);
  G.tricksWon = each(0);
  G.completedTricks = [];
  G.stage = 'bid';
  G.next = after(G.dealer);
}

function afterCard(G, random) {
  G.stage = 'play';
  G.next = after(G.next);
  if (G.trick.length < PLAYERS) return;
  const winner = G.trick.reduce((best, play) => (play.value > best.value ? play : best)).player;
  G.tricksWon[winner] += 1;
  G.completedTricks.push({ plays: G.trick, winner });
  G.trick = [];
  G.next = winner;
  if (G.completedTricks.length < G.handSize) return;
  G.points = G.points.map((points, seat) => points - Math.abs(G.bids[seat] - G.tricksWon[seat]));
  G.scoreSheet.push({ bids: G.bids, tricksWon: G.tricksWon, points: G.points });
  if (G.points.every((points) => points > 0)) startRound(G, random);
}

const game = ProcessGameConfig({
  name: 'whist22',
  disableUndo: true,
  setup({ random }) {
    const G = { round: 0, dealer: PLAYERS - 2, points: each(14), trick: [], scoreSheet: [] };
    startRound(G, random);
    return G;
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.next, next: ({ G }) => G.next } },
  endIf: ({ G }) => (G.points.some((points) => points <= 0) ? { points: G.points } : undefined),
  moves: {
    bid({ G }, tricks) {
      if (G.stage !== 'bid' || !(tricks >= 0 && tricks <= G.handSize)) return INVALID_MOVE;
      G.bids[G.next] = tricks;
      if (G.next === G.dealer) G.stage = 'play';
      G.next = after(G.next);
    },
    play({ G, random }, card) {
      const hand = G.hands[G.next];
      if (G.stage !== 'play' || !hand.includes(card)) return INVALID_MOVE;
      hand.splice(hand.indexOf(card), 1);
      G.trick.push({ player: G.next, card, value: card === 'joker' ? null : card });
      if (card === 'joker') G.stage = 'declare';
      else afterCard(G, random);
    },
    declare({ G, random }, value) {
      if (G.stage !== 'declare' || (value !== 0 && value !== 22)) return INVALID_MOVE;
      G.trick.at(-1).value = value;
      afterCard(G, random);
    },
  },
});
const reducer = CreateGameReducer({ game });

function choices(G) {
  if (G.stage === 'bid') return Array.from({ length: G.handSize + 1 }, (_, tricks) => tricks);
  return G.stage === 'play' ? G.hands[G.next] : [0, 22];
}

/** Plays one game and returns the number of actions. */
export function playPeerGame() {
  let state = InitializeGame({ game, numPlayers: PLAYERS });
  let actions = 0;
  while (!state.ctx.gameover) {
    const legal = choices(state.G);
    const args = [legal[Math.floor(Math.random() * legal.length)]];
    const payload = { type: state.G.stage, args, playerID: state.ctx.currentPlayer };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
    actions += 1;
    if (state._stateID !== actions) throw new Error('boardgame.io refused a legal move.');
  }
  return actions;
}
