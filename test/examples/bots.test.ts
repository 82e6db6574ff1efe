// Positions in which a bot with random playouts goes wrong.
import { searchBot, simulate } from 'tapete/bots';
import { expect, test } from 'vitest';
import { euchre } from '../../docs/examples/games/euchre';
import { hearts } from '../../docs/examples/games/hearts';
import { range } from '../support/play';
import { cards, dealing, sit } from './sitting';

const answers = (game, view) => range(5).map((seed) => searchBot(game, { seed }).choose(view));

test('Euchre calls with four trumps and the right bower', () => {
  const hands = ['JC QC TC 9C 9D', 'TD JD QD KD AD', '9H TH JH QH KH', '9S TS JS QS KS'];
  const view = sit(euchre, { players: 4, stack: [dealing(hands, 'AC')] }).view(0);
  expect(answers(euchre, view).map(({ type }) => type)).toEqual(Array(5).fill('call'));
});

test('Euchre goes alone on few of its calls', () => {
  const bot = searchBot(euchre, { seed: 1, iterations: 30 });
  const quick = searchBot(euchre, { play: 'best' });
  const calls = [];
  function choose(view) {
    const action = (view.call ? quick : bot).choose(view);
    if (action.type === 'call') calls.push(action.alone);
    return action;
  }
  simulate(
    euchre,
    { players: 4, target: 1 },
    { games: 60, seed: 1, bots: Array(4).fill({ choose }) },
  );
  expect(calls.filter(Boolean).length / calls.length).toBeLessThan(0.25);
});

test('Hearts keeps the king of spades while the queen is out and two are still to play', () => {
  const hands = [
    'AC 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S AD',
    '5C 6C 7C 5D 6D 7D 5H 6H 7H 5S 8S KS KD',
    '8C 9C TC 8D 9D TD 8H 9H TH 6S 7S QS QD',
    '2C JC QC KC JD JH QH KH AH 9S TS JS AS',
  ].map(cards);
  // Each is dealt the three cards that they will pass on to the left.
  const passes = hands.map((_, seat) => hands[(seat + 1) % 4].slice(0, 3));
  const dealt = hands.map((hand, seat) => [...passes[seat], ...hand.slice(3)]);
  const table = sit(hearts, { players: 4, stack: [{ hands: dealt }] });
  for (const passed of passes) table.act('pass', { cards: passed });
  table.play('2C AC 7C TC 3S');
  expect(answers(hearts, table.view(1)).map(({ card }) => card)).not.toContain('KS');
});
