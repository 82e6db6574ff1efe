// What a release has stored opens for ever.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { defineGame, feed, loadMatch, readMatch, replay, rewind, saveMatch, stateAt } from 'tapete';
import { describe, expect, test } from 'vitest';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { thrown } from '../support/errors';
import { fixtures } from '../support/fixtures';
import { playOn, send } from '../support/matches';
import { json, legalNow, playUntil, viewersOf } from '../support/play';
import { hearts, highCard, recycle } from '../support/ported-games';
import { TABLES } from '../support/tables';

const saves = fixtures('saves');
const own = fixtures('own-games');
const named = (file) => [...saves, ...own].find((it) => it.file === `${file}.json`);
const tableOf = ({ position: { known, ...position } }) => position;

test('the files of the first release are as it wrote them', () => {
  const hash = createHash('sha256');
  for (const name of ['playthroughs', 'saves', 'own-games']) {
    const folder = new URL(`../fixtures/${name}/`, import.meta.url);
    for (const file of readdirSync(folder).sort()) {
      if (name !== 'saves' || file.includes('.v1.'))
        hash.update(readFileSync(new URL(file, folder)));
    }
  }
  expect(hash.digest('hex')).toBe(
    '7c5d201a72e03cf0272290e521eaee304227d5bfa013093b3b68a0e5c46e44e0',
  );
});

test.each(TABLES)('there is a stored match of $name in the current format', ({ name, game }) => {
  const { match, save } = named(`${name}.v${game.version}.format3`);
  expect([match.format, JSON.parse(save).format]).toEqual([2, 3]);
});

describe.each([...saves, ...own])(
  '$file',
  ({ game, match: stored, save, view, views = [view] }) => {
    const { revision, moves, history, rewound, waitingSince } = stored;
    const loaded = loadMatch(game, save);

    test('the save opens whole, and so does one made now from the match', () => {
      expect(loaded).toMatchObject({ revision, moves, history, rewound, waitingSince });
      expect(loaded).toMatchObject({ format: 2, version: game.version });
      expect(loaded.state.position).toMatchObject(tableOf(stored.state));
      expect(loaded.options).not.toHaveProperty('seed');
      expect(loadMatch(game, saveMatch(stored))).toEqual(loaded);
      expect(loadMatch(game, saveMatch(loaded))).toEqual(loaded);
    });

    test('the match is brought up to date once', () => {
      const current = readMatch(game, stored);
      expect(current).toEqual(loaded);
      expect(readMatch(game, current)).toBe(current);
    });

    test('the match and the save give the views that they gave', () => {
      for (const { legalActions, ...old } of views) {
        for (const match of [stored, loaded]) {
          const { view, ...rest } = feed(game, match, old.viewer, { since: revision - 1 });
          expect(rest).toMatchObject({ revision, reset: false });
          expect(view).toMatchObject(old);
          expect(view.legalActions.slice(0, 20)).toEqual(legalActions.slice(0, 20));
        }
      }
    });

    test('its state opens alone, and plays to the end', () => {
      expect(game.parseState(stored.state).position).toMatchObject(tableOf(stored.state));
      expect(game.result(playUntil(game, stored.state))).not.toBeNull();
    });

    test('its past is as it was', () => {
      for (const { moves, state } of stored.checkpoints) {
        expect(stateAt(game, stored, moves).position).toMatchObject(tableOf(state));
        expect(rewind(game, json(loaded), moves).match.state.position).toMatchObject(
          tableOf(state),
        );
      }
      expect([...replay(game, stored, 0)].at(-1).view).toEqual(game.view(loaded.state, 0));
    });

    test('it knows a retry, plays to the end and is saved again', () => {
      const { action, against } = history.flat().at(-1);
      expect(send(game, stored, action, against)).toEqual({
        ok: true,
        duplicate: true,
        match: loaded,
      });
      if (game.result(loaded.state)) return;
      const next = send(game, stored, legalNow(game, loaded.state)[0]).match;
      const ended = playOn(game, next);
      expect(game.result(ended.state)).not.toBeNull();
      expect(loadMatch(game, saveMatch(json(ended)))).toEqual(ended);
    });
  },
);

test('a concession of format 2 keeps a winner who had no dice left', () => {
  const save =
    '{"format":2,"game":"liars-dice","version":1,"deck":"83d69c8d82289230","options":{"players":3,"dice":1,"wildOnes":false},"seed":1,"conceded":1,"fields":["dice","bid","cups"],"result":1558744072,"rewinds":[],"late":[],"checks":"3da85f4842cc","outcome":"4fbed3bd9a6ae6782063","actions":[{"type":"bid","player":0,"count":3,"face":6},{"type":"call","player":1}]}';
  const loaded = loadMatch(liarsDice, save);
  expect(loaded.state.position).toMatchObject({ dice: [0, 1, 1], result: { winners: [0, 2] } });
  expect(loadMatch(liarsDice, saveMatch(loaded)).state).toEqual(loaded.state);
});

test('past deals are kept in the match, and those to come are new ones', () => {
  const { game, save, match } = named('whist22.v1.format1');
  const loaded = loadMatch(game, save);
  expect(loaded.stack).toHaveLength(match.state.shuffles);
  expect(loaded.state.key).toBe(game.setup(match.options).key);
  expect(loaded.state.key).not.toBe(match.state.key);
});

describe("a state of a user's own game, alone", () => {
  test.each(['high-card.4', 'recycle.3', 'recycle.25', 'hearts.58', 'hearts.67'])(
    '%s shows each viewer what it did, known cards too',
    (file) => {
      const { game, match, views } = named(file);
      for (const { legalActions, ...old } of views) {
        expect(game.view(match.state, old.viewer)).toMatchObject(old);
      }
    },
  );

  test('those files have known cards', () => {
    for (const file of ['recycle.25', 'hearts.67']) {
      const { game, match } = named(file);
      expect(game.view(match.state, 0).remembered).not.toEqual([]);
    }
  });

  test('has lost a card that `sees` showed by itself, which its match has not', () => {
    const { match } = named('hearts.4');
    const { turn } = match.state.position;
    expect(hearts.view(match.state, 'spectator').hands[turn]).not.toContain('2C');
    for (const viewer of viewersOf(4))
      expect(feed(hearts, match, viewer).view.hands[turn]).toContain('2C');
  });

  test('needs a migration if its cards could lie in their new pile in any order', () => {
    const { schema, rules } = hearts.definition;
    const piles = { ...schema.piles, played: { seenBy: 'all' } };
    const { match } = named('hearts.67');
    const ordered = defineGame({ schema: { ...schema, piles }, rules });
    expect(thrown(() => ordered.parseState(match.state)).message).toContain('a migration must say');
    expect(feed(ordered, match, 0).revision).toBe(match.revision);

    const state = (old) => ({
      ...old,
      played: [...old.tricks.flat(), ...old.trick].map(({ card }) => card),
    });
    const migrations = { 2: { state } };
    const migrated = defineGame({ schema: { ...schema, piles, version: 2 }, rules, migrations });
    expect(migrated.parseState(match.state).position).toEqual(
      stateAt(migrated, match, 67).position,
    );
  });
});

describe('a port that plays differently', () => {
  test('opens at its state if the difference is in a field that its migration makes', () => {
    const { schema, rules } = highCard.definition;
    const game = defineGame({
      schema: { ...schema, version: 2, fields: { ...schema.fields, bonus: schema.fields.tricks } },
      rules: { ...rules, initial: (options) => ({ ...rules.initial(options), bonus: [] }) },
      migrations: { 2: { state: (state) => ({ ...state, bonus: state.tricks }) } },
    });
    const { match } = named('high-card.4');
    for (const opened of [readMatch(game, match), loadMatch(game, saveMatch(match))]) {
      expect(opened.state.position).toEqual(game.parseState(match.state).position);
      expect(game.result(playOn(game, json(opened)).state)).not.toBeNull();
    }
  });

  test('is refused by a match, and by a save that is made from that match now', () => {
    const { schema, rules } = highCard.definition;
    const game = defineGame({
      schema,
      rules: { ...rules, initial: () => ({ tricks: [5, 0, 0] }) },
    });
    const { match, save } = named('high-card.4');
    const details = { problem: 'rules-changed', field: 'state.tricks' };
    expect(thrown(() => feed(game, match, 0))).toMatchObject({ code: 'invalid-state', details });
    const error = thrown(() => loadMatch(game, saveMatch(match)));
    expect(error).toMatchObject({ code: 'invalid-save', details });
    // The limit that the manual states: an old save has only its actions to be held to.
    expect(loadMatch(game, save).moves).toBe(4);
  });

  test('is refused by an old save once an action is', () => {
    const { schema, rules } = recycle.definition;
    const start = (state, table) => {
      table.shuffle();
      rules.start(state, table);
    };
    const game = defineGame({ schema, rules: { ...rules, start } });
    expect(thrown(() => loadMatch(game, named('recycle.25').save))).toMatchObject({
      code: 'invalid-save',
      details: { problem: 'rules-changed', action: expect.any(Number) },
    });
  });
});
