import { randomBot } from 'tapete/bots';
import { createText } from 'tapete/text';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../docs/examples/games/hearts';
import { heartsEn } from './hearts-words';
import { expectClean, games, joined, names, textsOf } from './support';

const { whist22, knock, trumps } = games;

const SUITES = [
  {
    game: whist22,
    tables: [
      { players: 3, startingPoints: 3 },
      { players: 7, startingPoints: 5, hook: true, elimination: true, cycle: 'bounce' },
    ],
    probes: (player) => [
      ...[-1, 0, 1, 2].map((tricks) => ({ type: 'bid', player, tricks })),
      { type: 'play', player, card: 8 },
      { type: 'playBlind', player },
    ],
  },
  {
    game: knock,
    tables: [
      { players: 2, knockLimit: 1 },
      { players: 4, lastTurns: true, sets: 'open', tieBreak: 'shared' },
      ...[7, 8, 8].map((players) => ({ players, knockLimit: 0 })),
    ],
    probes: (player, hand) => [
      ...['draw', 'pass', 'knock'].map((type) => ({ type, player })),
      ...[['AS'], hand.slice(0, 1), hand.slice(-2)].map((cards) => ({
        type: 'play',
        player,
        cards,
      })),
    ],
  },
  {
    game: trumps,
    tables: [
      { players: 3, variant: 1 },
      { players: 10, variant: 2, nextLeader: 'winner' },
      ...[5, 6, 6].map((players) => ({ players, variant: 3, rounds: 1 })),
    ],
    probes: (player) => [
      { type: 'lead', player, card: 1, category: 'beds', direction: 'more' },
      { type: 'play', player, card: 1 },
    ],
  },
];

/** Every step of a random game, from one viewer's side, and the view of whoever acts. */
function* playOut(game, options) {
  const bot = randomBot(game, { seed: options.seed });
  const viewers = ['spectator', 0, 1];
  let state = game.setup(options);
  let frames = game.setupFrames(options, 0);
  for (let move = 0; ; move++) {
    const view = game.view(state, game.activePlayers(state)[0] ?? 0);
    yield { state, view, frames };
    if (view.result) return;
    const action = bot.choose(view);
    frames = game.frames(state, action, viewers[move % viewers.length]);
    state = game.reduce(state, action);
  }
}

describe.each(SUITES)('random games of $game.id', ({ game, tables, probes }) => {
  const steps = tables.flatMap((table, index) =>
    ['a', 'b'].flatMap((run) => [...playOut(game, { ...table, seed: run + index })]),
  );
  const frames = steps.flatMap((step) => step.frames);
  const errors = steps.flatMap(({ state, view }) =>
    [...probes(view.viewer, view.hands[view.viewer]), probes(0, [])[0], { type: 'dance' }].flatMap(
      (probe) => game.step(state, probe).error ?? [],
    ),
  );
  const { schema } = game.definition;

  test('reach every event, action and error of the game', () => {
    const types = (items) => [...new Set(items.map(({ type }) => type))];
    expect(types(frames.map(({ event }) => event))).toEqual(
      expect.arrayContaining(Object.keys(schema.events)),
    );
    expect(types(steps.flatMap(({ view }) => view.legalActions)).sort()).toEqual(
      Object.keys(schema.actions).sort(),
    );
    expect([...new Set(errors.map(({ code }) => code))]).toEqual(
      // The built-in Trumps deck allows both calls in every category.
      expect.arrayContaining(
        Object.keys(schema.errors).filter((code) => code !== 'direction-not-allowed'),
      ),
    );
  });

  describe.each(textsOf(game, { names, viewer: 0 }))('to a viewer, in $locale', (text) => {
    const views = steps.map(({ view }) => view);
    const endings = schema.endings.map((reason) => ({ winners: [0], scores: [2, 0], reason }));
    const sentences = (form) => [
      ...steps.flatMap((step) => form.log(step.frames)),
      ...views.map(form.status),
      ...errors.map(form.error),
      ...endings.map(form.result),
    ];

    test('the sentences are clean, and none has the name of the viewer', () => {
      const lines = [...new Set(sentences(text))];
      expectClean(lines);
      expect(lines.filter((line) => !/^\p{Lu}.*\.$/u.test(line) || /\bAna\b/.test(line))).toEqual(
        [],
      );
    });

    test('the parts join to the sentences, and no name is left among the words', () => {
      const lines = sentences(text.parts);
      expect(lines.map(joined)).toEqual(sentences(text));
      const words = lines.flat().filter(({ type }) => type === 'text');
      expect(words.filter((part) => /Bruno|Irene/.test(part.text))).toEqual([]);
    });
  });

  describe.each(textsOf(game))('in $locale', (text) => {
    test('events, logs, statuses, errors and results are clean sentences', () => {
      const sentences = new Set([
        ...frames.map(({ event }) => text.event(event)),
        ...steps.flatMap((step) => text.log(step.frames)),
        ...steps.flatMap(({ view }) =>
          [text.status(view), view.result ? text.result(view.result) : []].flat(),
        ),
        ...errors.map(text.error),
      ]);
      expectClean(sentences);
      expect([...sentences].filter((line) => !/^\p{Lu}.*\.$/u.test(line))).toEqual([]);
    });

    test('each ending has its own sentence, however rare', () => {
      const sentences = schema.endings.map((reason) =>
        text.result({ winners: [1], scores: [0, 2], reason }),
      );
      expectClean(sentences);
      expect(new Set(sentences).size).toBe(schema.endings.length);
      for (const sentence of sentences) expect(sentence).toContain('Bruno');
    });

    test('the legal actions have distinct labels', () => {
      for (const { view } of steps) {
        const labels = new Set(view.legalActions.map(text.action));
        expect(labels.size).toBe(view.legalActions.length);
        expectClean(labels);
      }
    });

    test('every card, phase and label has words, and no two cards share them', () => {
      const cards = [...schema.cards, null].map(text.card);
      for (const words of [cards.map(({ face }) => face), cards.map(({ name }) => name)]) {
        expectClean(words);
        expect(new Set(words).size).toBe(cards.length);
      }
      expectClean([text.title, ...[...schema.phases, 'over'].map(text.phase)]);
      expectClean([
        ...Object.values(text.labels),
        ...Object.keys(schema.options).map((name) => text.labels[name]),
      ]);
    });

    test('a hidden card is never named', () => {
      const hidden = frames.map(({ event }) => event).filter(({ card }) => card === null);
      expect(hidden.length).toBeGreaterThan(20);
      // Whist 22's cards are numbers, and "1 card" is a count.
      const said = hidden.map((event) =>
        text.event(event).replace(text.player(event.player), '').replace(/ 1 ca/, ' ca'),
      );
      const cards = schema.cards.map(text.card).flatMap(({ face, name }) => [face, name]);
      expect(
        [...new Set(said)].filter((line) => cards.some((card) => line.includes(card))),
      ).toEqual([]);
    });
  });
});

describe("a user's own game", () => {
  const text = createText(hearts, heartsEn, { names: ['Ana', 'Bruno', 'Irene', 'Dani'] });
  const steps = [...playOut(hearts, { players: 4, limit: 1, seed: 'hearts' })];

  test('is narrated to its end', () => {
    const lines = steps.flatMap(({ frames }) => text.log(frames));
    expectClean(lines);
    expect(lines).toContain('Bruno, Irene and Dani are dealt 13 cards each.');
    expect(lines).toContain('Bruno moves 3 cards to their passing pile.');
    expect(lines.at(-1)).toMatch(/^The game goes to /);
  });

  test("shares the language's statuses and errors", () => {
    const { state } = steps[1];
    expect(text.status(hearts.view(state, 0))).toBe(
      'Waiting for Bruno, Irene and Dani to pass three cards.',
    );
    expect(text.status(hearts.view(state, 2))).toBe('Your turn to pass three cards.');
    const { error } = hearts.step(state, { type: 'play', player: 2, card: '2C' });
    expect(text.error(error)).toBe('Now is the time to pass, not to play.');
  });
});
