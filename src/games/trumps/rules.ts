// Trumps: the leader calls a category and 'more' or 'less', and the best card takes the trick.
// The numbers in the comments are those of docs/trumps.md.
import { removeCard } from '../../core/cards';
import type { Position } from '../../core/infer';
import type { Refusal, Rules, Table } from '../../core/rules';
import { bySeat, highestSeats, nextSeat, seatsFrom } from '../../core/seats';
import { type Call, HAND_SIZE, type Play, type Ranking } from './facts';
import { settleOptions } from './options';
import { DIRECTIONS, type TrumpsSchema } from './schema';

type State = Position<TrumpsSchema>;
type Ops = Table<TrumpsSchema>;

const TRICK = { zone: 'trick' } as const;

export function createRules(ranking: Ranking): Rules<TrumpsSchema> {
  return {
    settleOptions: (options) => settleOptions(options, ranking.size),

    initial: ({ players, firstPlayer }) => ({
      round: 0,
      leader: firstPlayer,
      call: null,
      trick: [],
      lastTrick: null,
      tricksWon: bySeat(players, () => 0),
      roundTricks: [],
      shown: [],
      scoreSheet: [],
      tieBreakCards: [],
    }),

    start: startRound,

    actions: {
      // 1
      lead: {
        phase: 'leading',
        choices: { card: hand, category: () => ranking.categories, direction: () => DIRECTIONS },
        whyNot: notInHand,
        apply(state, { player, card, category, direction }, table) {
          state.call = { category, direction };
          table.emit({ type: 'called', player, category, direction });
          layCard(state, 'played', player, card, table);
          if (state.options.variant === 3) state.phase = 'following';
          else turnUpTheRest(state, table);
          continueTrick(state, ranking, table);
        },
      },

      // 9
      play: {
        phase: 'following',
        choices: { card: hand },
        whyNot: notInHand,
        apply(state, { player, card }, table) {
          layCard(state, 'played', player, card, table);
          continueTrick(state, ranking, table);
        },
      },
    },

    faceUp: (state) => state.shown,

    // 5 and 8
    sees: (state, player, place) =>
      place.player === player && (state.options.variant === 3 || player === state.leader),
  };
}

function hand(state: State, player: number): readonly number[] {
  return state.hands[player];
}

function notInHand(_: State, { card }: Play): Refusal<TrumpsSchema> {
  return { code: 'card-not-in-hand', card };
}

// 4, 7 and 8
function startRound(state: State, table: Ops): void {
  state.round += 1;
  state.roundTricks = bySeat(state.options.players, () => 0);
  state.shown = [];
  state.turn = state.leader;
  table.shuffle();
  table.emit({ type: 'roundStarted', round: state.round });
  if (state.options.variant === 3) table.deal(HAND_SIZE);
  startTrick(state, table);
}

// 5 and 9
function startTrick(state: State, table: Ops): void {
  const { variant, players } = state.options;
  if (variant === 3) table.draw(state.leader);
  else for (const player of seatsFrom(state.leader, players)) table.draw(player);
}

function layCard(
  state: State,
  type: 'played' | 'revealed',
  player: number,
  card: number,
  table: Ops,
): void {
  removeCard(state.hands[player], card);
  state.trick.push({ player, card });
  state.shown.push(card);
  table.emit({ type, player, card, from: { zone: 'hand', player }, to: TRICK });
}

// 5
function turnUpTheRest(state: State, table: Ops): void {
  for (const player of seatsFrom(state.leader, state.options.players).slice(1)) {
    layCard(state, 'revealed', player, state.hands[player][0], table);
  }
}

// 9
function continueTrick(state: State, ranking: Ranking, table: Ops): void {
  const { players } = state.options;
  if (state.trick.length < players) {
    state.turn = nextSeat(state.turn, players);
    table.draw(state.turn);
  } else takeTrick(state, ranking, table);
}

// 2, 3, 6, 7 and 10
function takeTrick(state: State, ranking: Ranking, table: Ops): void {
  const { players, nextLeader, tricksToWin, rounds } = state.options;
  const call = state.call as Call;
  const plays = state.trick;
  const winner = ranking.best(plays, call).player;
  state.tricksWon[winner] += 1;
  state.roundTricks[winner] += 1;
  state.lastTrick = { call, plays, winner };
  state.call = null;
  state.trick = [];
  state.phase = 'leading';
  state.leader = nextLeader === 'winner' ? winner : nextSeat(state.leader, players);
  state.turn = state.leader;
  const cards = plays.map(({ card }) => card);
  const to = { zone: 'won', player: winner } as const;
  table.emit({ type: 'trickWon', player: winner, cards, from: TRICK, to });

  if (state.tricksWon[winner] === tricksToWin) {
    scoreRound(state, table);
    table.end({ winners: [winner], scores: state.tricksWon, reason: 'target' });
  } else if (state.stock.length >= players) {
    startTrick(state, table);
  } else {
    scoreRound(state, table);
    if (state.round === rounds) countTricks(state, table);
    else startRound(state, table);
  }
}

function scoreRound(state: State, table: Ops): void {
  state.scoreSheet = [...state.scoreSheet, state.roundTricks];
  table.emit({ type: 'scored', round: state.round, tricks: state.roundTricks });
}

// 11 and 12
function countTricks(state: State, table: Ops): void {
  const scores = state.tricksWon;
  const leaders = highestSeats(scores);
  if (leaders.length === 1) table.end({ winners: leaders, scores, reason: 'most-tricks' });
  else table.end({ winners: [breakTie(state, leaders, table)], scores, reason: 'tie-break' });
}

function breakTie(state: State, tied: readonly number[], table: Ops): number {
  state.shown = [];
  table.shuffle();
  for (const player of tied) {
    const card = state.stock.pop() as number;
    state.tieBreakCards = [...state.tieBreakCards, { player, card }];
    state.shown.push(card);
    const to = { zone: 'tieBreak', player } as const;
    table.emit({ type: 'tieBreakDrawn', player, card, from: { zone: 'stock' }, to });
  }
  return tied[state.shown.indexOf(Math.max(...state.shown))];
}
