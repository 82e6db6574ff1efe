import * as t from 'tapete';
import { simulate } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { euchre } from '../../docs/examples/games/euchre';
import { cards, sit } from '../examples/sitting';
import { thrown } from '../support/errors';
import { BASICS, gameOf, schemaFor } from './games';

const DECK = t.standardDeck().filter((card) => t.heightOf(card) >= 12);
const schema = schemaFor('small', DECK, 3, ['must-follow', 'no-aces']);
const HANDS = ['QC KC QD', 'AC KD QH', 'AD KH AS'].map(cards);
const dealt = (game) => sit(game, { players: 3, stack: [{ hands: HANDS }] });
const playable = (table) => table.legal().map(({ card }) => card);
const mightHold = (table, viewer, seat) =>
  new Set(table.worlds(viewer).flatMap(({ hands }) => hands[seat]));

describe('beside refuse', () => {
  const isEarlyAce = (card, trick) => t.rankOf(card) === 'A' && trick.length === 1;
  const refuse = ({ trick }, { card }) =>
    isEarlyAce(card, trick) ? { code: 'no-aces' } : undefined;
  function houseRule(game, change) {
    const { rules } = game.definition;
    const play = { ...rules.actions.play, ...change };
    return t.defineGame({ ...game.definition, rules: { ...rules, actions: { play } } });
  }

  describe.each([
    ['given to the kit', gameOf(schema, 3, { refuse })],
    ['added by a house rule', houseRule(gameOf(schema, 3, {}), { refuse })],
  ])('%s', (_, game) => {
    test('a refused card is no way to meet a duty', () => {
      const table = dealt(game);
      table.play('QC');
      expect(table.refusal('play', { card: 'AC' })).toBe('no-aces');
      expect(playable(table)).toEqual(cards('QH KD'));
    });

    test('the duties still bind', () => {
      const table = dealt(game);
      table.play('QD');
      expect(table.refusal('play', { card: 'QH' })).toBe('must-follow');
    });

    test('a void leaves out the cards that would have been refused', () => {
      const table = dealt(game);
      table.play('QC QH');
      const held = mightHold(table, 2, 1);
      expect([held.has('AC'), held.has('KC')]).toEqual([true, false]);
    });
  });

  test('a refuse that reads the hand gives none of it away', () => {
    const game = gameOf(schema, 3, {
      refuse({ hands }, { player, card }) {
        const hasOther = hands[player].some((held) => t.rankOf(held) !== 'A');
        if (t.rankOf(card) === 'A' && hasOther) return { code: 'no-aces' };
      },
    });
    expect(checkGame(game, { seed: 1, runs: 10 }).reached.phases.over).toBeGreaterThan(0);
  });

  test('a house rule that wraps apply is followed in playouts too', () => {
    const game = gameOf(schema, 3, {});
    const { apply } = game.definition.rules.actions.play;
    const sudden = houseRule(game, {
      apply(state, action, table) {
        apply(state, action, table);
        table.end({ winners: [], scores: [0, 0, 0], reason: 'played' });
      },
    });
    expect(simulate(sudden, { players: 3 }, { games: 5, seed: 1 }).lengths.max).toBe(1);
  });
});

test('a house rule may take cards out of the deck', () => {
  const { definition } = gameOf(schema, 3, {});
  const cards = DECK.filter((card) => card !== 'KS' && card !== 'QS' && card !== 'AH');
  const table = dealt(t.defineGame({ ...definition, schema: { ...schema, cards } }));
  table.play('QD KD AD AS QC');
  expect(mightHold(table, 1, 0)).toEqual(new Set(['KC', 'KH']));
});

test("a duty's error may have details", () => {
  const errors = { 'must-follow': ({ led }) => `Follow the ${led}.` };
  const otherwise = (_, trick) => ({ code: 'must-follow', led: trick.plays[0].card });
  const game = gameOf({ ...schema, errors }, 3, { duties: [{ play: 'suit-led', otherwise }] });
  const start = game.setup({ players: 3, stack: [{ hands: HANDS }] });
  const state = game.reduce(start, { type: 'play', player: 0, card: 'QC' });
  const { error } = game.step(state, { type: 'play', player: 1, card: 'KD' });
  expect(error).toMatchObject({ message: 'Follow the QC.', details: { led: 'QC' } });
});

describe('the winner', () => {
  const winnerOf = (tricks, plays = 'QD KD AD') => {
    const table = dealt(gameOf(schema, 3, { duties: [], ...tricks }));
    return table.play(plays).findLast(({ type }) => type === 'trickWon').player;
  };

  test('is the first to play one of several equal cards', () => {
    const order = () => t.standardOrder({ topTrumps: [['QD', 'QH'], 'KS'] });
    expect(winnerOf({ order }, 'QC QH AD')).toBe(1);
    expect(winnerOf({ order }, 'QD QH AD')).toBe(0);
  });

  test("may be the game's own choice", () => {
    expect(winnerOf({})).toBe(2);
    expect(winnerOf({ winner: (_, trick) => trick.plays[1].player })).toBe(1);
  });

  test('comes with their team and the plays', () => {
    const taken = [];
    const won = (_, { winner, team, plays }) => {
      taken.push({ winner, team, plays });
    };
    winnerOf({ teamOf: (_, seat) => (seat === 0 ? 0 : 1), won });
    const plays = cards('QD KD AD').map((card, player) => ({ player, card }));
    expect(taken).toEqual([{ winner: 2, team: 1, plays }]);
  });
});

test("one player may play another's hand, as a dummy's", () => {
  const game = gameOf(
    schema,
    3,
    {},
    {
      activePlayers: ({ turn }) => [turn === 1 ? 0 : turn],
      sees: (_, player, place) => place.player === player || place.player === 1,
    },
  );
  const table = dealt(game);
  table.play('QC');
  expect(table.legal()).toEqual([{ type: 'play', player: 0, card: 'AC' }]);
  expect(table.play('AC')).toMatchObject([{ type: 'played', player: 1, card: 'AC' }]);
});

describe('currentTrick', () => {
  test('knows who played each card in every frame, with a player out', () => {
    let match = t.createMatch(euchre, { players: 4, seed: 1 });
    function act(choose) {
      const [player] = euchre.activePlayers(match.state);
      const action = euchre.legalActions(match.state, player).find(choose);
      match = t.submit(euchre, match, { player, revision: match.revision, action }).match;
    }
    act(({ type }) => type === 'pass');
    act(({ alone }) => alone);
    for (let moves = 0; moves < 16; moves++) act(() => true);

    let plays = [];
    let tricks = 0;
    for (const { event, view } of t.feed(euchre, match, 'spectator', { since: 0 }).frames) {
      if (event.type === 'played') plays.push({ player: event.player, card: event.card });
      if (event.type === 'trickWon') {
        expect(plays.map(({ player }) => player).sort()).toEqual([0, 1, 2]);
        plays = [];
        tricks++;
      }
      expect(t.currentTrick(euchre, view).plays).toEqual(plays);
    }
    expect(tricks).toBe(5);
  });

  test('is null for a game without the kit', () => {
    expect(t.currentTrick(knock, knock.view(knock.setup({ players: 2 }), 0))).toBeNull();
  });
});

describe('a mistake is invalid-definition', () => {
  const duty = (given) => ({ duties: [{ otherwise: 'must-follow', ...given }] });
  function expectRefusal(run, message) {
    expect(thrown(run)).toMatchObject({
      code: 'invalid-definition',
      message: expect.stringContaining(message),
    });
  }

  test.each([
    ['trickPlay.sitOut is not one of', { sitOut: () => false }],
    ['trickPlay.won must be a function', { won: undefined }],
    ['trickPlay.phase is not one of the phases', { phase: 'plaing' }],
    ['trickPlay.exempt has fool', { exempt: ['fool'] }],
    ['duties[0].play must be a list of cards, a function, or one of', duty({ play: 'suit' })],
    ['duties[0].lead must be a list', duty({ lead: 'trump' })],
    ['duties[0].play has 2C', duty({ play: ['2C'] })],
    ['duties[0] needs either play or lead', duty({})],
    ['duties[0].otherwise must be one of schema.errors', duty({ play: 'trump', otherwise: 'no' })],
    ['trickPlay.order lacks the card AS', { order: () => ({ suits: [DECK.slice(0, -1)] }) }],
    ['trickPlay.order lists the card AS twice', { order: () => ({ suits: [DECK, ['AS']] }) }],
    ['trickPlay.order must give', { order: () => DECK }],
  ])('at once: %s', (message, tricks) => expectRefusal(() => gameOf(schema, 3, tricks), message));

  test.each([
    ['schema.piles.trick', { piles: { ...schema.piles, trick: { seenBy: 'all', sorted: true } } }],
    ['schema.events.trickWon', { events: { played: schema.events.played } }],
    ['was made for other cards', { cards: [...DECK, ...DECK] }],
  ])('in the schema: %s', (message, change) => {
    const rules = { start() {}, actions: { play: t.trickPlay(schema, BASICS) } };
    expectRefusal(() => t.defineGame({ schema: { ...schema, ...change }, rules }), message);
  });

  test.each([
    ['trump must be one of SUITS or null', { trump: () => 'NT' }],
    ['trickPlay.trump must give a string', { trump: () => ({}) }],
    ['trickPlay.sitsOut leaves out player 0', { sitsOut: () => true }],
    ['trickPlay.winner must give the seat', { winner: () => 3 }],
    ['only trickPlay may move', { takenTo: (state) => state.trick }],
    ['without a legal action', { won() {} }],
  ])('in play: %s', (message, tricks) => {
    expectRefusal(() => simulate(gameOf(schema, 3, tricks), { players: 3 }), message);
  });
});
