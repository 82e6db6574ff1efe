import { createText, knockEn } from 'tapete/text';
import { expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { heartsEn } from './hearts-words';
import { games, names, textsOf } from './support';

const { whist22, knock, trumps } = games;
const toBruno = (game, say) => textsOf(game, { names, viewer: 1 }).map(say);
const refusal = (code, details) => (text) => text.error({ code, message: '', details });

test('the viewer acts in the second person, and the others in the third', () => {
  const bids = [1, 0].map((player) => ({ type: 'bid', player, tricks: 2 }));
  expect(toBruno(whist22, (text) => text.log(bids).join(' '))).toEqual([
    'You bid 2 tricks. Ana bids 2 tricks.',
    'Apuestas 2 bazas. Ana apuesta 2 bazas.',
    'Dichiari 2 prese. Ana dichiara 2 prese.',
  ]);
});

test('within a sentence, the viewer has no capital', () => {
  const result = { winners: [1], scores: [3, 2], reason: 'knock' };
  expect(toBruno(knock, (text) => text.result(result))).toEqual([
    'After the knock, you win with 2 cards.',
    'Tras el toque, ganas con 2 cartas.',
    'Dopo la bussata, vinci con 2 carte.',
  ]);
});

test('the viewer comes first among others, with a plural verb', () => {
  const result = { winners: [0, 1, 2], scores: [4, 4, 4], reason: 'out-of-points' };
  expect(toBruno(whist22, (text) => text.result(result))).toEqual([
    'You, Ana and Irene share the win with 4 points.',
    'Tú, Ana e Irene compartís la victoria con 4 puntos.',
    'Tu, Ana e Irene vincete a pari merito con 4 punti.',
  ]);
});

test('a second verb agrees too', () => {
  const result = { winners: [1], scores: [0, 3], reason: 'target' };
  expect(toBruno(trumps, (text) => text.result(result))).toEqual([
    'You reach 3 tricks and win.',
    'Consigues 3 bazas y ganas la partida.',
    'Arrivi a 3 prese e vinci la partita.',
  ]);
});

test('after a preposition, the viewer is an object', () => {
  const scored = { type: 'scored', round: 1, tricks: [2, 1] };
  expect(toBruno(trumps, (text) => text.event(scored))).toEqual([
    'End of round 1: 2 tricks for Ana and 1 trick for you.',
    'Fin de la ronda 1: 2 bazas para Ana y 1 baza para ti.',
    'Fine della mano 1: 2 prese per Ana e 1 presa per te.',
  ]);
});

test('refusals address the viewer', () => {
  expect(toBruno(knock, refusal('not-your-turn', { player: 1, activePlayers: [0] }))).toEqual([
    'It is not your turn: Ana must play first.',
    'No es tu turno, sino el de Ana.',
    'Non è il tuo turno: tocca ad Ana.',
  ]);
  expect(toBruno(knock, refusal('not-your-turn', { player: 0, activePlayers: [1] }))).toEqual([
    'It is not Ana’s turn: you must play first.',
    'No es el turno de Ana, sino el tuyo.',
    'Non è il turno di Ana: tocca a te.',
  ]);
  expect(toBruno(knock, refusal('wrong-player', { player: 1 }))).toEqual([
    'Only you can make that move.',
    'Solo tú puedes hacer esa jugada.',
    'Solo tu puoi fare questa mossa.',
  ]);
});

test('the viewer keeps their name for a caption, and a spectator is nobody at the table', () => {
  expect(createText(knock, knockEn, { names, viewer: 1 }).player(1)).toBe('Bruno');
  const text = createText(knock, knockEn, { names, viewer: 'spectator' });
  expect(text.event({ type: 'knocked', player: 0 })).toBe('Ana knocks.');
});

test('words without a second person keep naming the viewer', () => {
  const text = createText(hearts, heartsEn, { names, viewer: 1 });
  const taken = { type: 'trickWon', player: 1, cards: ['2C'] };
  const to = { zone: 'won', player: 1 };
  expect(text.event({ ...taken, from: { zone: 'trick' }, to })).toBe('Bruno takes the trick.');
});
