import { createText, english } from 'tapete/text';
import { trumps } from 'tapete/trumps';
import { expect, test } from 'vitest';
import { french, trumpsFr } from './french';
import { names, thrownBy } from './support';

const text = createText(trumps, trumpsFr, { names, viewer: 1 });

test('a language written outside the library narrates a game, to its viewer and in parts', () => {
  const state = trumps.setup({ players: 2, seed: 1, stack: [[8, 3]], tricksToWin: 1 });
  const lead = { type: 'lead', player: 0, card: 8, category: 'hotels', direction: 'more' };
  const frames = trumps.frames(state, lead, 1);
  expect(text.status(trumps.view(state, 1))).toBe('Ana doit annoncer.');
  expect(text.log(frames)).toEqual([
    'Ana annonce plus d’hôtels.',
    'Ana joue Berlin (nº 8): 808.',
    'Vous retournez Praha (nº 3).',
    'Vous remportez le pli.',
    'Fin de la manche 1.',
    'Vous gagnez avec 1 pli.',
  ]);
  expect(text.parts.log(frames)[2].map(({ type }) => type)).toEqual([
    'player',
    'text',
    'card',
    'text',
  ]);
});

test('it words faults, under their captions, and every other error of the library', () => {
  expect(text.error(thrownBy(() => trumps.setup({ players: 11 })))).toBe(
    'Options incorrectes: « Joueurs » a une valeur interdite (minimum 2, maximum 10).',
  );
  expect(Object.keys(french.errors).sort()).toEqual(Object.keys(english.errors).sort());
});

test('it names the standard cards', () => {
  expect(french.standardCard('AH')).toEqual({
    face: 'A♥',
    name: 'as de cœur',
    phrase: 'l’as de cœur',
  });
});
