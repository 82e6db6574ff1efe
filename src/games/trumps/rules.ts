// Trumps: the leader calls a category and 'more' or 'less', and the best card takes the trick.
// The numbers in the comments are those of docs/trumps.md.
import { bySeat, highestSeats, nextSeat, type Rules, seatsFrom, type Table } from '../../built-in';
import { bestOf, type Call, HAND_SIZE, type Ranking, type State, tiedWith } from './facts';
import { settleOptions } from './options';
import { DIRECTIONS, type TrumpsSchema } from './schema';

type GameTable = Table<TrumpsSchema>;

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
      // 1: the leader plays a card, and calls a category and a direction.
      lead: {
        phase: 'leading',
        choices: { card: hand, category: () => ranking.categories, direction: () => DIRECTIONS },
        refuse: (_, call) =>
          ranking.allows(call)
            ? undefined
            : { code: 'direction-not-allowed', category: call.category, direction: call.direction },
        apply(state, { player, card, category, direction }, table) {
          state.call = { category, direction };
          table.emit({ type: 'called', player, category, direction });
          layCard(state, 'played', player, card, table);
          if (state.options.variant === 3) state.phase = 'following';
          else turnUpTheRest(state, table);
          continueTrick(state, ranking, table);
        },
      },

      // 9: in variant 3 the others follow with any card.
      play: {
        phase: 'following',
        choices: { card: hand },
        apply(state, { player, card }, table) {
          layCard(state, 'played', player, card, table);
          continueTrick(state, ranking, table);
        },
      },
    },

    conceded: (state) => ({ scores: state.tricksWon }),

    // 5 and 8: outside variant 3, only the leader looks at their card.
    sees: (state, player, place) =>
      place.player === player && (state.options.variant === 3 || player === state.leader),
  };
}

function hand(state: State, player: number): readonly number[] {
  return state.hands[player];
}

// 4, 7 and 8: a round begins with a shuffle of all the cards.
function startRound(state: State, table: GameTable): void {
  state.round += 1;
  state.roundTricks = bySeat(state.options.players, () => 0);
  state.shown = [];
  state.turn = state.leader;
  table.shuffle();
  table.emit({ type: 'roundStarted', round: state.round });
  if (state.options.variant === 3) table.deal(HAND_SIZE);
  startTrick(state, table);
}

// 5 and 9: everyone draws a card, or in variant 3 whoever is to play.
function startTrick(state: State, table: GameTable): void {
  const { variant, players } = state.options;
  if (variant === 3) table.draw(state.leader);
  else for (const player of seatsFrom(state.leader, players)) table.draw(player);
}

function layCard(
  state: State,
  type: 'played' | 'revealed',
  player: number,
  card: number,
  table: GameTable,
): void {
  state.trick.push({ player, card });
  state.shown.push(card);
  table.move(card, state.hands[player], state.laid, { type, player });
}

// 5: on the call, all cards are turned up.
function turnUpTheRest(state: State, table: GameTable): void {
  for (const player of seatsFrom(state.leader, state.options.players).slice(1)) {
    layCard(state, 'revealed', player, state.hands[player][0], table);
  }
}

// 9: a turn begins with a draw.
function continueTrick(state: State, ranking: Ranking, table: GameTable): void {
  const { players } = state.options;
  if (state.trick.length < players) {
    state.turn = nextSeat(state.turn, players);
    table.draw(state.turn);
  } else takeTrick(state, ranking, table);
}

// 2, 3, 6, 7 and 10: the best card wins, the lead moves on, and play goes on while the stock lasts.
function takeTrick(state: State, ranking: Ranking, table: GameTable): void {
  const { players, nextLeader, tricksToWin, rounds } = state.options;
  const call = state.call as Call;
  const plays = state.trick;
  const standings = ranking.under(call);
  const best = bestOf(plays, standings);
  const winner = best.player;
  state.tricksWon[winner] += 1;
  state.roundTricks[winner] += 1;
  state.lastTrick = { call, plays, winner };
  state.call = null;
  state.trick = [];
  state.phase = 'leading';
  state.leader = nextLeader === 'winner' ? winner : nextSeat(state.leader, players);
  state.turn = state.leader;
  const type = 'trickWon';
  const tied = tiedWith(best, plays, standings);
  const event = tied
    ? ({ type, player: winner, tied, direction: call.direction } as const)
    : ({ type, player: winner } as const);
  table.moveAll(state.laid, state.won[winner], event);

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

function scoreRound(state: State, table: GameTable): void {
  state.scoreSheet.push([...state.roundTricks]);
  table.emit({ type: 'scored', round: state.round, tricks: state.roundTricks });
}

// 11 and 12: the most tricks win, and the highest card drawn breaks a tie.
function countTricks(state: State, table: GameTable): void {
  const scores = state.tricksWon;
  const leaders = highestSeats(scores);
  if (leaders.length === 1) table.end({ winners: leaders, scores, reason: 'most-tricks' });
  else table.end({ winners: [breakTie(state, leaders, table)], scores, reason: 'tie-break' });
}

function breakTie(state: State, tied: readonly number[], table: GameTable): number {
  state.shown = [];
  table.shuffle();
  for (const player of tied) {
    const card = state.stock[state.stock.length - 1];
    state.tieBreakCards.push({ player, card });
    state.shown.push(card);
    table.move({ top: 1 }, state.stock, state.tieBreak[player], { type: 'tieBreakDrawn', player });
  }
  return tied[state.shown.indexOf(Math.max(...state.shown))];
}
