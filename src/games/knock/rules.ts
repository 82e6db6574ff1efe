// Knock: match the discards to shed your cards, or knock when you hold the fewest.
// The numbers in the comments are those of docs/knock.md.
import { checkFirstPlayer, nextSeat, type Refusal, type Rules, type Table } from '../../built-in';
import { HAND_SIZE, knockRefusal, leaders, matches, mayLay, type State, topDiscard } from './facts';
import { mayHold } from './inference';
import { plays } from './plays';
import type { KnockSchema } from './schema';

type GameTable = Table<KnockSchema>;

export const rules: Rules<KnockSchema> = {
  settleOptions: checkFirstPlayer,

  initial: () => ({ knocker: null, log: [] }),

  // 1: five cards each, and one turned up.
  start(state, table) {
    state.turn = state.options.firstPlayer;
    table.shuffle();
    table.deal(HAND_SIZE);
    table.move({ top: 1 }, state.stock, state.discards, { type: 'turnedUp' });
  },

  // 2: a turn is exactly one of these.
  actions: {
    // 3, 4 and 6: a card or a set that matches. The last card wins at once.
    play: {
      choices: { cards: plays },
      otherwise: { cards: 'not-a-set' },
      refuse: (state, { cards }) =>
        mayLay(state, cards)
          ? undefined
          : { code: 'no-match', cards, top: topDiscard(state), sets: state.options.sets },
      apply(state, action, table) {
        const { player, cards } = action;
        state.log.push(action);
        table.move(cards, state.hands[player], state.discards, { type: 'played', player });
        if (state.hands[player].length === 0) showHands(state, 'went-out', table);
        else endTurn(state, table);
      },
    },

    // 5: only with no card to play.
    draw: {
      refuse: (state, { player }) =>
        mustPlay(state, player) ?? (state.stock.length === 0 ? { code: 'stock-empty' } : undefined),
      apply(state, action, table) {
        state.log.push(action);
        table.draw(action.player);
        endTurn(state, table);
      },
    },

    // 5 and 7: instead of drawing from an empty stock. If all do, the game is blocked.
    pass: {
      refuse: (state, { player }) =>
        mustPlay(state, player) ?? (state.stock.length > 0 ? { code: 'must-draw' } : undefined),
      apply(state, action, table) {
        state.log.push(action);
        table.emit({ type: 'passed', player: action.player });
        if (allHavePassed(state)) showHands(state, 'blocked', table);
        else endTurn(state, table);
      },
    },

    // 7: ends the game, at once or after the others' last turns.
    knock: {
      refuse: (state, { player }) => knockRefusal(state, player),
      apply(state, action, table) {
        state.knocker = action.player;
        state.log.push(action);
        table.emit({ type: 'knocked', player: action.player });
        if (state.options.lastTurns) endTurn(state, table);
        else showHands(state, 'knock', table);
      },
    },
  },

  // 1 and 9: a hand is its owner's secret until the game is over.
  sees: ({ result }, player, place) => place.player === player || result !== null,

  conceded: ({ hands }) => ({ scores: hands.map(({ length }) => length) }),

  mayHold,
};

function mustPlay(state: State, player: number): Refusal<KnockSchema> | undefined {
  const top = topDiscard(state);
  const card = state.hands[player].find((held) => matches(held, top));
  return card && { code: 'must-play', card };
}

/** After a knock it cannot hold: the game ends before the knocker could pass. */
function allHavePassed({ log, options: { players } }: State): boolean {
  return log.length >= players && log.slice(-players).every(({ type }) => type === 'pass');
}

function endTurn(state: State, table: GameTable): void {
  state.turn = nextSeat(state.turn, state.options.players);
  if (state.turn === state.knocker) showHands(state, 'knock', table);
}

// 9: every hand is shown.
function showHands(state: State, reason: KnockSchema['endings'][number], table: GameTable): void {
  state.phase = 'over';
  state.hands.forEach((hand, player) => {
    if (hand.length > 0) table.reveal(hand, hand, 'all', { type: 'revealed', player });
  });
  table.end({ winners: leaders(state), scores: state.hands.map(({ length }) => length), reason });
}
