// Games with one fault each, and the law that should name it.
import { defineGame, RuleError } from 'tapete';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import * as z from 'zod/mini';
import { hearts } from '../../docs/examples/games/hearts';
import { hearts as heartsWithMayHold } from '../fixtures/gallery-0.2.0/games/hearts';
import {
  afterAction,
  corrupted,
  patched,
  patchedView,
  redefined,
  withAction,
  withNote,
} from './patches';

const knockSchema = knock.definition.schema;
const refusal = (code) => ({ ok: false, error: { code, message: 'No.', details: {} } });
const nextHand = ({ hands }, player) => hands[(player + 1) % hands.length];
let calls = 0;

export const brokenGames = {
  conservation: {
    'the deal burns a card': corrupted(knock, ({ stock }) => stock.pop()),
    'a hand is left out of order': corrupted(whist22, ({ hands }) => hands[0].reverse()),
  },

  'plain-state': {
    'the first state is not frozen': patched(trumps, 'setup', (state) => ({ ...state })),
  },

  invariant: {
    'a draw is left out of the log': afterAction(knock, 'draw', ({ log }) => log.pop()),
  },

  purity: {
    'step sorts the cards of the action in place': patched(knock, 'step', (outcome, _, input) => {
      if (outcome.ok && input.cards?.length > 1) input.cards.sort();
      return outcome;
    }),
    'setup freezes its options': patched(whist22, 'setup', (state, options) => {
      Object.freeze(options);
      return state;
    }),
  },

  determinism: {
    'setup ignores the seed': {
      ...knock,
      setup: (options) => knock.setup({ ...options, seed: calls++ }),
    },
    'a draw depends on a counter outside the state': afterAction(
      knock,
      'draw',
      (state, _, table) => {
        if (calls++ % 2 === 0) table.shuffle(state.stock);
      },
    ),
  },

  result: {
    'a shared win has no winners': patched(knock, 'result', (result) =>
      result?.winners.length > 1 ? { ...result, winners: [] } : result,
    ),
    'a score is missing': patched(
      trumps,
      'result',
      (result) => result && { ...result, scores: result.scores.slice(1) },
    ),
  },

  progress: {
    'the joker cannot be declared': withAction(whist22, 'declareJoker', () => ({
      choices: { value: () => [] },
    })),
    'a player is still active at the end': patched(knock, 'activePlayers', (active) =>
      active.length > 0 ? active : [0],
    ),
  },

  termination: {
    'the turn goes round for ever': defineGame({
      schema: {
        id: 'endless',
        version: 1,
        cards: [1, 2],
        players: { min: 2, max: 2 },
        phases: ['waiting'],
        endings: ['never'],
        fields: {},
        actions: { wait: {} },
        events: { waited: {} },
      },
      rules: {
        initial: () => ({}),
        start: (_, table) => table.shuffle(),
        actions: {
          wait: {
            apply(state, _, table) {
              state.turn = 1 - state.turn;
              table.emit({ type: 'waited' });
            },
          },
        },
      },
    }),
  },

  'listed-accepted': {
    'a field becomes NaN': afterAction(whist22, 'declareJoker', (state) => {
      state.points = state.points.with(0, Number.NaN);
    }),
    'the bid that the hook forbids is listed': patched(whist22, 'legalActions', (legal, state) =>
      legal[0]?.type === 'bid'
        ? Array.from({ length: state.position.handSize + 1 }, (_, tricks) => ({
            ...legal[0],
            tricks,
          }))
        : legal,
    ),
    'a draw is listed twice': patched(knock, 'legalActions', (legal) => [
      ...legal,
      ...legal.filter(({ type }) => type === 'draw'),
    ]),
    'the rules take a card from the stock by hand': afterAction(knock, 'draw', ({ stock }) =>
      stock.pop(),
    ),
    'the rules throw on a joker worth 0': afterAction(whist22, 'declareJoker', (_, { value }) => {
      if (value === 0) throw new TypeError('Not written yet');
    }),
  },

  'unlisted-refused': {
    'one order of each pair is not listed': patched(knock, 'legalActions', (legal) =>
      legal.filter(({ cards }) => cards?.length !== 2 || cards[0] < cards[1]),
    ),
    'a bid out of turn is taken for the active player': patched(
      whist22,
      'step',
      (outcome, state, input) =>
        outcome.error?.code === 'not-your-turn' && input.type === 'bid'
          ? whist22.step(state, { ...input, player: state.position.turn })
          : outcome,
    ),
    'a bid one too high is clamped': patched(whist22, 'step', (outcome, state, input) =>
      outcome.error?.code === 'bid-out-of-range' && input.tricks === state.position.handSize + 1
        ? whist22.step(state, { ...input, tricks: input.tricks - 1 })
        : outcome,
    ),
    'any card in hand may be played on a 9': patched(knock, 'step', (outcome, state, input) =>
      outcome.error?.code === 'no-match' &&
      input.cards.length === 1 &&
      outcome.error.details.top.startsWith('9')
        ? { ok: true, state, events: [] }
        : outcome,
    ),
    'step throws on junk': patched(trumps, 'step', (outcome, _, input) =>
      input.type === 'cheat' ? refusal('cheating') : outcome,
    ),
  },

  events: {
    'a bid emits nothing': withAction(whist22, 'bid', (sound) => ({
      apply: (state, action) => sound.apply(state, action, { emit() {} }),
    })),
    'events with a hidden card are dropped': patched(knock, 'viewEvents', (events) =>
      events.filter(({ card }) => card !== null),
    ),
  },

  'may-hold': {
    'a card drawn later is held to what a draw showed': redefined(knock, {
      mayHold: (view, player) => knock.definition.rules.mayHold(view, player)[0],
    }),
  },

  spectator: {
    'a spectator sees every card of the blind round': patchedView(whist22, (_, truth, viewer) =>
      viewer === 'spectator' && truth.handSize === 1 ? { hands: truth.hands } : {},
    ),
    'a seat that is not at the table is taken for seat 0': {
      ...hearts,
      viewEvents: (events, viewer) => hearts.viewEvents(events, viewer > 3 ? 0 : viewer),
    },
    'a missing viewer is taken for player 0': {
      ...trumps,
      view: (state, viewer = 0) => trumps.view(state, viewer),
    },
  },

  secrecy: {
    'every view shows every hand': patchedView(knock, (_, { hands }) => ({ hands })),
    'hands show while the joker is declared': patchedView(whist22, (_, { phase, hands }) =>
      phase === 'joker' ? { hands } : {},
    ),
    'a player sees their own card in the blind round': patchedView(whist22, (_, truth, viewer) =>
      viewer !== 'spectator' && truth.handSize === 1 ? { hands: truth.hands } : {},
    ),
    'a view carries the key to the shuffles': patchedView(trumps, (_, __, ___, { key }) => ({
      id: key.slice(0, 8),
    })),
    'a view tells whether the deck is stacked': patchedView(trumps, (_, __, ___, { stack }) =>
      stack.length > 0 ? { tutorial: true } : {},
    ),
    'passed cards keep their place in a sorted hand': patchedView(hearts, (view, { hands }) => ({
      hands: hands.map((hand, seat) =>
        hand.map((card) => (view.hands[seat].includes(card) ? card : null)),
      ),
    })),
    'an error message says where a card is': patched(whist22, 'step', (outcome, state, input) =>
      outcome.error?.code === 'card-not-in-hand' && state.position.stock.includes(input.card)
        ? { ok: false, error: { ...outcome.error, message: 'That card was not dealt.' } }
        : outcome,
    ),
    'a refusal names the top of the stock': withAction(knock, 'draw', (sound) => ({
      refuse(state, action) {
        const refused = sound.refuse(state, action);
        return refused && { ...refused, next: state.stock.at(-1) };
      },
    })),
    'the order of the bids tells of the joker': withAction(whist22, 'bid', (sound) => ({
      otherwise: undefined,
      choices: {
        tricks(state, player) {
          const bids = [...Array(sound.choices.tricks(state, player).max + 1).keys()];
          return nextHand(state, player).includes('joker') ? bids.toReversed() : bids;
        },
      },
    })),
    'the order of legalActions follows the stock': patched(knock, 'legalActions', (legal, state) =>
      state.position.stock.at(-1)?.endsWith('S') ? legal.toReversed() : legal,
    ),
    'a drawn card is not redacted': patched(knock, 'viewEvents', (told, events) =>
      told.map((event, at) =>
        event.type === 'drew' ? { ...event, card: events[at].card } : event,
      ),
    ),
    'the frames of a later deal show the hands': patched(
      whist22,
      'frames',
      (frames, state, action) => {
        const { hands } = whist22.reduce(state, action).position;
        return frames.map(({ event, view }) => ({
          event,
          view: event.type === 'roundStarted' ? { ...view, hands } : view,
        }));
      },
    ),
    'the opening frames are those of player 0': {
      ...hearts,
      setupFrames: (options) => hearts.setupFrames(options, 0),
    },
    'the bottom of the stock is copied into a public field': redefined(
      knock,
      {
        initial: (options) => ({ ...knock.definition.rules.initial(options), bottom: '' }),
        start(state, table) {
          knock.definition.rules.start(state, table);
          state.bottom = state.stock[0];
        },
      },
      { fields: { ...knockSchema.fields, bottom: z.string() } },
    ),
    'a public field of an event names a hidden card': afterAction(
      knock,
      'draw',
      (state, { player }, table) =>
        table.emit({ type: 'sorted', best: state.hands[player].at(-1) }),
      { events: { ...knockSchema.events, sorted: { best: z.string() } } },
    ),
    'an event names one of the cards passed': afterAction(
      hearts,
      'pass',
      (_, { cards }, table) => table.emit({ type: 'chose', lowest: cards[0] }),
      { events: { ...hearts.definition.schema.events, chose: { lowest: z.string() } } },
    ),
  },

  schemas: {
    'a view has a field that its schema lacks': patchedView(trumps, () => ({ theme: 'dark' })),
    'an event is not in the schema': afterAction(
      whist22,
      'playBlind',
      ({ result }, _, table) => result || table.emit({ type: 'gasped' }),
    ),
  },

  restore: {
    'a restored state forgets its count of shuffles': patched(whist22, 'parseState', (state) =>
      Object.freeze({ ...state, shuffles: 1 }),
    ),
  },

  'long-lists': {
    'a rule makes do when it cannot clone the log': withNote(knock, 'knock', ({ log, moves }) => {
      try {
        return moves < 8 && structuredClone(log).length;
      } catch {
        return 0;
      }
    }),
  },

  agreement: {
    'checkAction does not know the hook': patched(whist22, 'checkAction', (verdict) =>
      verdict.error?.code === 'bid-forbidden' ? { ok: true } : verdict,
    ),
    "checkAction refuses another seat's action with the wrong code": patched(
      trumps,
      'checkAction',
      (verdict) => (verdict.error?.code === 'wrong-player' ? refusal('not-your-turn') : verdict),
    ),
    'reduce ignores a refused action': {
      ...knock,
      reduce: (state, action) => knock.step(state, action).state ?? state,
    },
    'the view leaves out the knock': patchedView(knock, ({ legalActions }) => ({
      legalActions: legalActions.filter(({ type }) => type !== 'knock'),
    })),
  },

  'default-action': {
    'the default is to draw, even with a playable card': redefined(knock, {
      defaultAction: ({ viewer }) => ({ type: 'draw', player: viewer }),
    }),
  },

  frames: {
    'the last frame is missing': patched(trumps, 'frames', (frames) => frames.slice(0, -1)),
    'every frame has the last view': patched(whist22, 'frames', (frames) =>
      frames.map(({ event }) => ({ event, view: frames.at(-1).view })),
    ),
  },

  sample: {
    'a sample is a new game': {
      ...trumps,
      sample: ({ options }, seed) => trumps.setup({ ...options, seed }),
    },
    'a sampler draws on a counter instead of its seed': {
      ...whist22,
      sample: (view) => whist22.sample(view, calls++),
    },
    'a sampler ignores voids': {
      ...heartsWithMayHold,
      sample: redefined(heartsWithMayHold, { mayHold: undefined }).sample,
    },
    'a spectator cannot sample': patched(knock, 'sample', (state, { viewer }) => {
      if (viewer !== 'spectator') return state;
      throw new RuleError({ code: 'invalid-view', message: 'Players only.', details: {} });
    }),
  },

  'sample-variety': {
    'a sampler ignores its seed': { ...knock, sample: (view) => knock.sample(view, 1) },
    'a sampler never deals the joker': {
      ...whist22,
      sample: redefined(whist22, {
        mayHold: (view) => (card) => card !== 'joker' || view.stockCount === 0,
      }).sample,
    },
    'a sampler leaves the stock sorted': patched(trumps, 'sample', (state) => {
      const stock = state.position.stock.toSorted((a, b) => a - b);
      return trumps.parseState({ ...state, position: { ...state.position, stock } });
    }),
  },

  playout: {
    'two fields share a list that is later changed': redefined(
      afterAction(knock, 'draw', (state) => {
        state.atLastDraw = state.log;
      }),
      { initial: (options) => ({ ...knock.definition.rules.initial(options), atLastDraw: [] }) },
      { fields: { ...knockSchema.fields, atLastDraw: knockSchema.fields.log } },
    ),
  },

  policy: {
    'the policy plays its lowest card, whatever was led': defineGame({
      ...hearts.definition,
      hints: {
        policy: ({ phase, hands }, player) =>
          phase === 'passing'
            ? { type: 'pass', player, cards: hands[player].slice(0, 3) }
            : { type: 'play', player, card: hands[player][0] },
      },
    }),
  },
};
