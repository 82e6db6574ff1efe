// A void is told to everyone, so it must not depend on what a duty has read of the hidden cards.
import * as t from 'tapete';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const player = t.seatSchema;
const schema = {
  id: 'secret-duties',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 3, max: 3 },
  phases: ['playing'],
  endings: ['done'],
  piles: { trick: { seenBy: 'all' }, gone: {}, stock: { turnable: true } },
  actions: { play: { card } },
  events: { played: { player, card }, trickWon: { player, cards: z.array(card) } },
  errors: { bound: () => 'You must play another card.' },
};

/** What a spectator is told when player 1, who also holds `kept`, plays a club to a heart. */
function toldBy(duties, kept) {
  const play = t.trickPlay(schema, {
    phase: 'playing',
    duties: duties.map((duty) => ({ ...duty, otherwise: 'bound' })),
    takenTo: (state) => state.gone,
    won() {},
  });
  function start(state, table) {
    table.shuffle();
    table.deal(2);
    table.turnUp({ top: 1 }, state.stock);
  }
  const game = t.defineGame({ schema, rules: { start, actions: { play } } });
  const dealt = game.setup({ players: 3, seed: 1, stack: [{ hands: [['2H'], ['2C', kept]] }] });
  const led = game.reduce(dealt, { type: 'play', player: 0, card: '2H' });
  return game.view(game.reduce(led, { type: 'play', player: 1, card: '2C' }), 'spectator')
    .toldFacts;
}

const FOLLOW = { play: 'suit-led' };
const holdsAce = ({ hands, turn }) => hands[turn].some((held) => held[0] === 'A');
const isAboveHand = (it, _, { hands, turn }) =>
  schema.cards.indexOf(it) > schema.cards.indexOf(hands[turn].at(-1));

test.each([
  ['when', { ...FOLLOW, when: holdsAce }],
  ['test', { play: isAboveHand }],
])("a duty whose %s reads the player's cards tells nothing of them", (_, duty) => {
  for (const kept of ['AS', '9S']) {
    expect(toldBy([duty, FOLLOW], kept)).toBeUndefined();
    expect(toldBy([FOLLOW, duty], kept)).toEqual(toldBy([FOLLOW], kept));
  }
});

test.each([
  ['the size of a hand', ({ hands, turn }) => hands[turn].length === 2],
  ['a face-up card', ({ stock }) => stock.at(-1) !== '2C'],
])('a duty that reads %s still tells its void', (_, when) => {
  const [{ among }] = toldBy([{ ...FOLLOW, when }], 'AS');
  expect(among).toEqual(schema.cards.filter((it) => t.suitOf(it) !== 'H'));
});
