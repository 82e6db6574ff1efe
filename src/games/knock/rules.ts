// Knock: match the discards to shed your cards, or knock when you hold the fewest.
// The numbers in the comments are those of docs/knock.md.
import { removeCard } from '../../core/cards';
import type { Position, ResultIn } from '../../core/infer';
import { checkFirstPlayer } from '../../core/options';
import type { Refusal, Rules, Table } from '../../core/rules';
import { nextSeat } from '../../core/seats';
import { rankOf, type StandardCard } from '../../core/standard-deck';
import { HAND_SIZE, knockRefusal, leaders, playableCard, topDiscard } from './facts';
import { mayHold } from './inference';
import { plays } from './plays';
import type { KnockSchema } from './schema';

type State = Position<KnockSchema>;
type Ops = Table<KnockSchema>;

const DISCARDS = { zone: 'discards' } as const;

export const rules: Rules<KnockSchema> = {
  settleOptions: checkFirstPlayer,

  initial: () => ({ discards: [], knocker: null, log: [] }),

  // 1
  start(state, table) {
    state.turn = state.options.firstPlayer;
    table.shuffle();
    table.deal(HAND_SIZE);
    const card = state.stock.pop() as StandardCard;
    state.discards.push(card);
    table.emit({ type: 'turnedUp', card, from: { zone: 'stock' }, to: DISCARDS });
  },

  // 2
  actions: {
    // 3, 4 and 6
    play: {
      choices: { cards: plays },
      whyNot(state, { player, cards }) {
        const card = cards.find((laid) => !state.hands[player].includes(laid));
        if (card) return { code: 'card-not-in-hand', card };
        if (new Set(cards.map(rankOf)).size > 1) return { code: 'not-a-set', cards };
        return { code: 'no-match', cards, top: topDiscard(state) };
      },
      apply(state, action, table) {
        const { player, cards } = action;
        for (const card of cards) {
          removeCard(state.hands[player], card);
          state.discards.push(card);
        }
        state.log.push(action);
        table.emit({ type: 'played', player, cards, from: { zone: 'hand', player }, to: DISCARDS });
        if (state.hands[player].length === 0) showHands(state, 'went-out', table);
        else endTurn(state, table);
      },
    },

    // 5
    draw: {
      refuse: (state, { player }) =>
        mustPlay(state, player) ?? (state.stock.length === 0 ? { code: 'stock-empty' } : undefined),
      apply(state, action, table) {
        state.log.push(action);
        table.draw(action.player);
        endTurn(state, table);
      },
    },

    // 5 and 7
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

    // 7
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

  faceUp: (state) => state.discards,

  // 1 and 9
  sees: ({ phase, result, turn }, player, { player: owner = 0 }) =>
    owner === player || result !== null || (phase === 'over' && owner <= turn),

  mayHold,
};

function mustPlay(state: State, player: number): Refusal<KnockSchema> | undefined {
  const card = playableCard(state, player);
  return card && { code: 'must-play', card };
}

/** After a knock it cannot hold: the game ends before the knocker could pass. */
function allHavePassed({ log, options: { players } }: State): boolean {
  return log.length >= players && log.slice(-players).every(({ type }) => type === 'pass');
}

function endTurn(state: State, table: Ops): void {
  state.turn = nextSeat(state.turn, state.options.players);
  if (state.turn === state.knocker) showHands(state, 'knock', table);
}

// 6 to 9
function showHands(state: State, reason: ResultIn<KnockSchema>['reason'], table: Ops): void {
  const { turn } = state;
  state.phase = 'over';
  // The turn goes round once more, and each hand is shown as it passes.
  state.hands.forEach((cards, player) => {
    state.turn = player;
    if (cards.length > 0) table.emit({ type: 'revealed', player, cards });
  });
  state.turn = turn;
  table.end({ winners: leaders(state), scores: state.hands.map(({ length }) => length), reason });
}
