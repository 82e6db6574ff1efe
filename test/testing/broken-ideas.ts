// For each idea of the table: games with one fault in its use, and the law that should name it.
import { rankOf } from 'tapete';
import * as z from 'zod/mini';
import { blackjack } from '../../docs/examples/games/blackjack';
import { cheat } from '../../docs/examples/games/cheat';
import { euchre } from '../../docs/examples/games/euchre';
import { golf } from '../../docs/examples/games/golf';
import { klondike } from '../../docs/examples/games/klondike';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { goFish } from '../fixtures/gallery-0.2.0/games/go-fish';
import { liarsDice as rollsInTheCall } from '../fixtures/gallery-0.2.0/games/liars-dice';
import {
  afterAction,
  corrupted,
  patched,
  patchedView,
  redefined,
  withAction,
  withNote,
} from './patches';
import { auction, codeBreaker, courtiers, roshambo } from './sound-games';

const withEvent = (game, type, event) =>
  afterAction(
    game,
    type,
    (state, action, table) => state.result || table.emit(event(state, action)),
    {
      events: { ...game.definition.schema.events, noted: { note: z.json() } },
    },
  );

const offering = (game, change) =>
  patched(game, 'nextChoices', ({ complete, next }) => ({ complete, next: next.map(change) }));

export const brokenIdeas = {
  'hidden choices': [
    [
      'secrecy',
      'a card laid face down is copied into a field',
      withNote(cheat, 'play', (_, { cards }) => cards[0]),
    ],
    [
      'secrecy',
      'a field says whether a claim is true',
      withNote(cheat, 'play', ({ claim }, { cards }) => rankOf(cards[0]) === claim.rank),
    ],
    [
      'secrecy',
      "an event names the dealer's discard",
      withEvent(euchre, 'discard', (_, { card }) => ({ type: 'noted', note: card })),
    ],
    [
      'secrecy',
      'a log keeps whole actions, with their cards',
      withNote(courtiers, 'lay', (_, action) => action),
    ],
    [
      'secrecy',
      'the turn depends on the card laid',
      afterAction(courtiers, 'lay', (state, { player, card }) => {
        if (card === 0) state.turn = player;
      }),
    ],
  ],

  'hidden types of action': [
    [
      'secrecy',
      'a field says who chose rock',
      withNote(roshambo, 'rock', (_, { player }) => player),
    ],
  ],

  'ordered and turnable piles': [
    [
      'secrecy',
      'a face-down card is put in its place by value',
      afterAction(courtiers, 'peek', ({ row, result }, _, table) => {
        if (!result) table.move({ at: 0 }, row, { pile: row, at: row[0] > row[1] ? 1 : 0 });
      }),
    ],
    [
      'secrecy',
      'a view shows the face-down cards of a column',
      patchedView(klondike, (_, { columns }) => ({ columns })),
    ],
    [
      'secrecy',
      'whether one may draw depends on a face-down card',
      withAction(klondike, 'draw', (sound) => ({
        when: (state) => sound.when(state) && (state.waste.length < 2 || state.columns[6][0] < '8'),
      })),
    ],
    [
      'secrecy',
      'a running score counts face-down cards',
      withNote(
        golf,
        'swap',
        ({ grids }, { player }) => grids[player].filter((it) => it < '8').length,
      ),
    ],
    [
      'secrecy',
      'a swap says which of its cards is higher',
      withNote(courtiers, 'swap', ({ row, brows }, { player, at }) => row[at] > brows[player][0]),
    ],
    [
      'secrecy',
      'a field has the bottom card of a pile that was just shuffled',
      withNote(courtiers, 'recycle', ({ stock }) => stock[0]),
    ],
    [
      'secrecy',
      "a player sees a pile that is seen by 'others'",
      patchedView(courtiers, (_, { brows }, viewer) => (viewer === 'spectator' ? {} : { brows })),
    ],
    [
      'conservation',
      'a turnable pile loses count of its faces',
      corrupted(klondike, ({ faceUp }) => faceUp.columns[6].pop()),
    ],
  ],

  reveals: [
    [
      'secrecy',
      'a card that one player peeks at is copied into a field',
      withNote(courtiers, 'peek', ({ row }, { at }) => row[at]),
    ],
    [
      'secrecy',
      'a peek is shown to the next player too',
      patched(courtiers, 'viewEvents', (told, events, viewer) =>
        told.map((event, at) =>
          event.audience?.[0] === viewer - 1 && viewer < 2
            ? { ...event, cards: events[at].cards }
            : event,
        ),
      ),
    ],
  ],

  copies: [
    [
      'secrecy',
      'the hole card is copied into a field',
      withNote(blackjack, 'bet', ({ house }) => house[1]),
    ],
    [
      'conservation',
      'one copy turns into another',
      corrupted(courtiers, ({ stock }) => stock.fill(0)),
    ],
    [
      'memory',
      'a card is remembered twice',
      patchedView(euchre, ({ remembered }) => ({ remembered: [...remembered, ...remembered] })),
    ],
  ],

  memory: [
    [
      'secrecy',
      'memory follows the turned card through the discard',
      patchedView(euchre, ({ remembered }, { buried }) => ({
        remembered: remembered.map(({ card, places }) => ({
          card,
          places:
            places.length > 1
              ? places.filter(({ zone }) => (zone === 'buried') === buried.includes(card))
              : places,
        })),
      })),
    ],
    [
      'memory',
      'the turned card is taken for the discard',
      patchedView(euchre, ({ remembered }) => ({
        remembered: remembered.map(({ card, places }) => ({ card, places: places.slice(-1) })),
      })),
    ],
    [
      'memory',
      'a view has the remembered stock upside down',
      patchedView(klondike, ({ stock }) => ({ stock: stock.toReversed() })),
    ],
    [
      'secrecy',
      "a player is given another's memory",
      patchedView(golf, (_, __, viewer, { memory }) =>
        viewer === 1 ? { remembered: memory[0] } : {},
      ),
    ],
    [
      'sample',
      'a sample forgets what the viewer remembers',
      {
        ...euchre,
        sample: (view, seed) => {
          const state = euchre.sample(view, seed);
          return euchre.parseState({ ...state, memory: state.memory.map(() => []) });
        },
      },
    ],
  ],

  mayHold: [
    [
      'may-hold',
      'a test on a pile other than a hand is false',
      redefined(blackjack, { mayHold: { house: () => (hole) => rankOf(hole) !== '7' } }),
    ],
    [
      'may-hold',
      'a test by position is false',
      redefined(courtiers, { mayHold: { row: () => [() => true, (card) => card > 0] } }),
    ],
    [
      'may-hold',
      '"has no sevens" does not lapse with a draw',
      withAction(goFish, 'ask', (sound) => ({
        apply(state, action, table) {
          const lacked = [...state.lacks[action.player]].filter((rank) => rank !== action.rank);
          sound.apply(state, action, table);
          state.lacks[action.player] = lacked;
        },
      })),
    ],
  ],

  'secrets and dice': [
    [
      'secrecy',
      'an answer tells of a secret, and imagine does not declare it',
      redefined(codeBreaker, { imagine: { code: (_, __, random) => random.roll(8) } }),
    ],
    [
      'secrecy',
      'a sealed bid is copied into an event',
      withEvent(auction, 'bid', (_, { amount }) => ({ type: 'noted', note: amount })),
    ],
    [
      'secrecy',
      'a field says whether a sealed bid beats its boast',
      withNote(auction, 'bid', (_, { amount, boast }) => amount > boast),
    ],
    [
      'secrecy',
      "a field has a die from the bidder's cup",
      withNote(liarsDice, 'bid', ({ cups }, { player }) => cups[player][0]),
    ],
    [
      'secrecy',
      'a field has a die that was just rolled under a cup',
      withNote(rollsInTheCall, 'call', ({ cups, result }) => result || cups[0]?.[0]),
    ],
    ['secrecy', 'a view shows every cup', patchedView(liarsDice, (_, { cups }) => ({ cups }))],
    [
      'secrecy',
      'a true opening bid cannot be called',
      withAction(liarsDice, 'call', (sound) => ({
        when: (state) =>
          sound.when(state) && (state.bid.count > 1 || !state.cups.flat().includes(state.bid.face)),
      })),
    ],
    [
      'secrecy',
      'a card stolen at random is copied into a field',
      withNote(courtiers, 'steal', ({ hands }, { player }) => hands[player].at(-1)),
    ],
    ['determinism', "a die is not the table's", withNote(auction, 'bid', () => Math.random())],
    [
      'imagine',
      'an imagined die has seven faces',
      redefined(auction, {
        imagine: { ...auction.definition.rules.imagine, bonus: (_, __, random) => random.roll(7) },
      }),
    ],
    [
      'imagine',
      'imagined cups have too few dice',
      redefined(liarsDice, { imagine: { cups: (_, __, random) => [random.roll()] } }),
    ],
    [
      'sample-variety',
      'a sampler always imagines the same',
      { ...auction, sample: (view) => auction.sample(view, 1) },
    ],
  ],

  'ranges, subsets and dependent choices': [
    [
      'unlisted-refused',
      'a number past the end of a huge range is clamped',
      {
        ...auction,
        step: (state, input) =>
          auction.step(state, input?.volume > 1e6 ? { ...input, volume: 1e6 } : input),
      },
    ],
    [
      'next-choices',
      'a range is offered one too wide',
      offering(liarsDice, (choice) => (choice.max ? { ...choice, max: choice.max + 1 } : choice)),
    ],
    [
      'next-choices',
      'every face is offered, whatever the count',
      offering(liarsDice, (choice) => (choice.field === 'face' ? { ...choice, min: 1 } : choice)),
    ],
    [
      'next-choices',
      'the lowest card is never offered for a subset',
      offering(cheat, (it) => (it.field === 'cards' ? { ...it, values: it.values.slice(1) } : it)),
    ],
    [
      'next-choices',
      'a subset is not complete until it can grow no more',
      patched(cheat, 'nextChoices', ({ complete, next }) => ({
        complete: complete && !next.length,
        next,
      })),
    ],
  ],

  'optional and simultaneous actions': [
    [
      'secrecy',
      'a challenge is offered only against a lie',
      withAction(cheat, 'challenge', (sound) => ({
        when: (state, player) =>
          sound.when(state, player) && rankOf(state.pile.at(-1)) !== state.claim.rank,
      })),
    ],
    [
      'unlisted-refused',
      'optional actions are listed only for whoever is awaited',
      patched(cheat, 'legalActions', (legal, state, player) =>
        cheat.activePlayers(state).includes(player) ? legal : [],
      ),
    ],
    [
      'default-action',
      'the default is a challenge',
      { ...cheat, defaultAction: (view) => view.legalActions.at(-1) },
    ],
    [
      'secrecy',
      "a later bidder's choices depend on a sealed bid",
      withAction(auction, 'bid', (sound) => ({
        choices: {
          ...sound.choices,
          boast: ({ bids }) => (bids.includes(3) ? [0, 1] : [0, 1, 2, 3]),
        },
      })),
    ],
  ],

  'one player and no winners': [
    [
      'result',
      'a lost game is given a winner',
      patched(klondike, 'result', (result) => result && { ...result, winners: [0] }),
    ],
    [
      'progress',
      'a stuck player cannot give up',
      withAction(klondike, 'giveUp', () => ({ when: () => false })),
    ],
  ],
};
