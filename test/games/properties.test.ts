import { knock } from 'tapete/knock';
import { arbitraryOptions, checkGame } from 'tapete/testing';
import { createTrumps, trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';

const NOTHING = { phases: [], actions: [], events: [], errors: [], endings: [] };

/** Checks the game once for each of the settings, and gives what none reached and what was played. */
function checkAll(game, ...settingsList) {
  const played = {};
  const invariants = {
    'notes the options'({ options, moves }) {
      if (moves > 1) return;
      for (const [name, value] of Object.entries(options)) {
        played[name] = (played[name] ?? new Set()).add(value);
      }
    },
  };
  const reports = settingsList.map((it) => checkGame(game, { seed: 1, invariants, ...it }));
  const missedByAll = (topic) =>
    reports[0].unreached[topic].filter((name) =>
      reports.every(({ unreached }) => unreached[topic].includes(name)),
    );
  const unreached = Object.fromEntries(Object.keys(NOTHING).map((it) => [it, missedByAll(it)]));
  return { unreached, played };
}

const setOf = (...values) => new Set(values);

test('Whist 22 keeps every law, at every table and with every option', () => {
  const short = arbitraryOptions(whist22).map((options) => ({ ...options, startingPoints: 2 }));
  const bounce = { players: 5, startingPoints: 9, cycle: 'bounce', elimination: true };
  const { unreached, played } = checkAll(
    whist22,
    { runs: 18, options: short },
    { runs: 1, options: bounce },
  );
  expect(unreached).toEqual(NOTHING);
  expect(played).toMatchObject({
    players: setOf(2, 3, 4, 5, 6, 7),
    hook: setOf(true, false),
    cycle: setOf('restart', 'bounce'),
    elimination: setOf(true, false),
  });
});

test('Knock keeps every law, at every table and with every option', () => {
  // From this deal, always taking the first legal action blocks the game.
  const crowded = { players: 8, knockLimit: 0, seed: 72 };
  const bots = { choose: ({ legalActions }) => legalActions[0] };
  const { unreached, played } = checkAll(knock, { runs: 36 }, { runs: 1, options: crowded, bots });
  expect(unreached).toEqual(NOTHING);
  expect(played).toMatchObject({
    players: setOf(2, 3, 4, 5, 6, 7, 8),
    lastTurns: setOf(true, false),
    sets: setOf('strict', 'open'),
    tieBreak: setOf('high-card', 'shared'),
  });
  expect([...played.knockLimit]).toEqual(expect.arrayContaining([null, 0, 3]));
});

test('Trumps keeps every law, at every table and with every option', () => {
  const short = arbitraryOptions(trumps).map((options) =>
    options.variant === 3 ? { ...options, rounds: 1 } : options,
  );
  const { unreached, played } = checkAll(
    trumps,
    { runs: 45, options: short, seed: 2 },
    { runs: 1, options: { players: 6, variant: 3, rounds: 2 } },
  );
  // No category of this deck goes only one way. One of the small deck's does.
  expect(unreached).toEqual({ ...NOTHING, errors: ['direction-not-allowed'] });
  expect(played).toMatchObject({
    players: setOf(2, 3, 4, 5, 6, 7, 8, 9, 10),
    variant: setOf(1, 2, 3),
    nextLeader: setOf('clockwise', 'winner'),
  });
});

function smallTrumps(size) {
  return createTrumps({
    id: 'small',
    categories: [
      { id: 'size', label: 'size' },
      { id: 'age', label: 'age', better: 'more' },
    ],
    cards: Array.from({ length: size }, (_, index) => ({
      number: 3 * index + 2,
      name: `Card ${index}`,
      values: { size: index % 2, age: 7 },
    })),
  });
}

test('Trumps keeps every law with the smallest deck, full of equal values', () => {
  const oneTrick = { runs: 3, options: { players: 2, variant: 1, tricksToWin: 1 } };
  expect(checkAll(smallTrumps(4), { runs: 10 }, oneTrick).played.variant).toEqual(setOf(1, 2));
});

test('Trumps keeps every law with the smallest deck for variant 3', () => {
  const even = { runs: 10, options: { players: 2, variant: 3, rounds: 2 } };
  expect(checkAll(smallTrumps(8), { runs: 10 }, even).unreached).toEqual(NOTHING);
});
