// What must hold whatever the rules do with the table.
import { describe, expect, test } from 'vitest';
import { Runner } from '../../src/engine/runner';
import { engineOf } from '../../src/game/engine-of';
import { chanceOf } from '../../src/storage/state';
import { json, range, viewersOf } from '../support/play';
import { LAYOUTS, randomTable } from './random-table';

/** For a longer search: TABLE_GAMES=100 npx vitest run test/views/random-table */
const GAMES = Number(process.env.TABLE_GAMES ?? 8);
const ACTIONS = 25;
const text = JSON.stringify;

describe.each(LAYOUTS)('$name', (layout) => {
  const { game, doing, perform, piles, action, fits, worldOf, worldsFitting } = randomTable(layout);
  const viewers = viewersOf(layout.players);
  const steps = range(GAMES).flatMap((seed) => {
    let next = game.setup({ players: layout.players, seed });
    return range(ACTIONS, seed * ACTIONS).map((number) => {
      const state = next;
      const work = action(number, number);
      next = perform(state, work);
      return { number, state, work, next, viewer: viewers[number % viewers.length] };
    });
  });
  const failing = (holds) => steps.filter((step) => !holds(step)).map(({ number }) => number);

  test('the actions leave viewers with memories of every kind', () => {
    const records = steps.flatMap(({ next, viewer }) => game.view(next, viewer).remembered);
    expect(records.some(({ position }) => position !== undefined)).toBe(true);
    expect(records.some(({ position, places }) => !position && places.length === 1)).toBe(true);
    expect(records.some(({ places }) => places.length > 1)).toBe(true);
  });

  test('views have facts of both kinds just where the rules tell some', () => {
    const facts = steps.flatMap(({ next, viewer }) => game.view(next, viewer).toldFacts ?? []);
    const kinds = new Set(facts.map(({ positions }) => positions === undefined));
    expect(kinds.size).toBe(layout.tells ? 2 : 0);
  });

  test('no view is ever false', () => {
    const isTrue = ({ next }) => viewers.every((it) => fits(game.view(next, it), worldOf(next)));
    expect(failing(isTrue)).toEqual([]);
  });

  test('no card is said to be in an empty pile, nor merely in some hidden pile', () => {
    const isNarrow = ({ next, viewer }) => {
      const view = game.view(next, viewer);
      const filled = piles.filter((pile) => pile.of(view).length > 0).map(({ place }) => place);
      const places = view.remembered.flatMap(({ places }) => places.map((it) => text(it)));
      return (
        places.every((place) => filled.some((it) => text(it) === place)) &&
        view.remembered.every(({ places }) => places.length < piles.length)
      );
    };
    expect(failing(isNarrow)).toEqual([]);
  });

  test('two worlds that look alike give the same frames, whatever was done unseen', () => {
    let compared = 0;
    const agrees = ({ number, state, viewer }) => {
      // A sample cannot have what a pile with `remembered: false` keeps out of the view.
      const records = state.memory[viewers.indexOf(viewer)];
      if (records.length > game.view(state, viewer).remembered.length) return true;
      const play = (from, hidden) => {
        const noticed = [];
        const work = action(number, hidden, (who, what) => who === viewer && noticed.push(what));
        const frames = game.frames(from, doing(work), viewer);
        const shown = text([noticed, frames.map(({ event }) => event)]);
        return {
          shown,
          frames: text(frames),
          world: text(worldOf(game.reduce(from, doing(work)))),
        };
      };
      const real = play(state, number);
      return range(4, 1).every((seed) => {
        const twin = play(game.sample(game.view(state, viewer), seed), number + seed);
        if (twin.shown !== real.shown) return true;
        if (twin.world !== real.world) compared++;
        return twin.frames === real.frames;
      });
    };
    expect(failing(agrees)).toEqual([]);
    // Worlds look alike less often where facts are told of them.
    expect(compared).toBeGreaterThan(steps.length / (layout.tells ? 8 : 4));
  });

  test('a sample fits its view, gives it back, can be stored, and only its viewer remembers', () => {
    const roundTrips = ({ number, next, viewer }) => {
      const view = game.view(next, viewer);
      const sample = game.parseState(json(game.sample(json(view), number)));
      const others = viewers.filter((it) => it !== viewer);
      return (
        fits(view, worldOf(sample)) &&
        text(game.view(sample, viewer)) === text(view) &&
        others.every((other) => game.view(sample, other).remembered.length === 0)
      );
    };
    expect(failing(roundTrips)).toEqual([]);
  });

  test('samples reach every world that fits, and no other', () => {
    let searched = 0;
    const reachesAll = ({ next, viewer }) => {
      const view = game.view(next, viewer);
      const gaps = piles.flatMap((pile) => pile.of(view)).filter((card) => card === null);
      if (gaps.length > 5) return true;
      const fitting = worldsFitting(view);
      if (fitting.size < 2 || fitting.size > 12) return true;
      searched++;
      const found = new Set();
      for (let seed = 0; seed < 1000 && found.size < fitting.size; seed++) {
        found.add(text(worldOf(game.sample(view, seed))));
      }
      return text([...found].sort()) === text([...fitting].sort());
    };
    expect(failing(reachesAll)).toEqual([]);
    expect(searched).toBeGreaterThan(10);
  });

  test('reduce, step and frames agree, also from a stored state', () => {
    const agree = ({ state, work, next, viewer }) => {
      const stepped = game.step(json(state), doing(work));
      const frames = game.frames(state, doing(work), viewer);
      const events = game.viewEvents(stepped.events, viewer);
      return (
        text(stepped.state) === text(next) &&
        text(frames.map(({ event }) => event)) === text(events) &&
        text(frames.at(-1).view) === text(game.view(next, viewer)) &&
        events.every((event) => game.schemas.event.safeParse(event).success) &&
        frames.every(({ view }) => game.schemas.view.safeParse(view).success)
      );
    };
    expect(failing(agree)).toEqual([]);
  });

  test('a playout, which has no watcher, leaves the cards where reduce does', () => {
    const agrees = ({ state, work, next }) => {
      const runner = new Runner(engineOf(game), state.position.options, chanceOf(state));
      runner.resume(state.position);
      runner.perform(doing(work));
      return text(runner.state) === text(next.position);
    };
    expect(failing(agrees)).toEqual([]);
  });
});
