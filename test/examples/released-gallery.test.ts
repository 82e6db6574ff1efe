// Users copy the gallery's files. A copy from release 0.2.0 goes on working, and what it stored opens
// both in that copy and in today's file. The copies are in tsconfig.json, so they are type-checked too.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { loadMatch, readMatch, saveMatch, stateAt, submit } from 'tapete';
import { simulate } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { GALLERY } from '../support/gallery';

const FOLDER = new URL('../fixtures/gallery-0.2.0/', import.meta.url);
const filesIn = (name) =>
  readdirSync(new URL(name, FOLDER))
    .sort()
    .map((file) => `${name}/${file}`);
const read = (file) => readFileSync(new URL(file, FOLDER), 'utf8');

const modules = import.meta.glob('../fixtures/gallery-0.2.0/games/*.ts', { eager: true });
const COPIES = Object.values(modules).map((exported) =>
  Object.values(exported).find((value) => value.definition),
);

test('the files are as the release wrote them', () => {
  const hash = createHash('sha256');
  for (const file of [...filesIn('games'), ...filesIn('stored')]) hash.update(read(file));
  expect(COPIES).toHaveLength(9);
  expect(hash.digest('hex')).toBe(
    '905a89bc60a723e6f0d8bcaac86d4700173cc4c3aaf72be60eb7669c1097b8c9',
  );
});

test.each(COPIES)('the copy of $id plays to the end', (game) => {
  const { options } = GALLERY.find(({ name }) => name === game.id);
  expect(simulate(game, options, { games: 3, seed: 1 }).games).toBe(3);
});

describe.each(filesIn('stored'))('%s', (file) => {
  const { game: id, stops, actions, result } = JSON.parse(read(file));
  const copy = COPIES.find((game) => game.id === id);
  const today = GALLERY.find(({ name }) => name === id).game;

  function finish(game, start) {
    return actions.slice(start.moves).reduce((match, action) => {
      const { revision } = match;
      const outcome = submit(game, match, { player: action.player, revision, action });
      expect(outcome.error).toBeUndefined();
      return outcome.match;
    }, start);
  }

  test('gives the same views in the copy', () => {
    for (const { match, view } of stops) {
      const now = copy.view(match.state, view.viewer);
      expect({ ...now, legalActions: now.legalActions.slice(0, 20) }).toMatchObject(view);
    }
  });

  describe.each([
    ['the copy', copy],
    ["today's file", today],
  ])('in %s', (_, game) => {
    test.each(stops)('the state after $match.moves moves plays on alike', ({ match }) => {
      const end = actions
        .slice(match.moves)
        .reduce((state, action) => game.reduce(state, action), game.parseState(match.state));
      expect(game.result(end)).toEqual(result);
    });

    test.each(stops)('so do the match and the save after $match.moves', ({ match, save }) => {
      for (const opened of [readMatch(game, match), loadMatch(game, save)]) {
        expect(opened).toMatchObject({ moves: match.moves, revision: match.revision });
        expect(game.view(stateAt(game, opened, 1), 0).moves).toBe(1);
        const end = loadMatch(game, saveMatch(finish(game, opened)));
        expect(game.result(end.state)).toEqual(result);
      }
    });
  });
});
