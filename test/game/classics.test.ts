import { createMatch, submit } from 'tapete';
import { playBots, randomBot, searchBot, simulate } from 'tapete/bots';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { refusal, thrown } from '../support/errors';
import { eventsFor, json, range, run, typesOf, viewersOf } from '../support/play';
import { sandbox } from '../support/sandbox';
import { bluff, CHIPS, hanabi, holdem, loveLetter, sealedBid } from './classics';

const text = JSON.stringify;

test.each([hanabi, loveLetter, sealedBid, holdem, bluff])(
  '$id keeps every law of the kit',
  (game) => {
    expect(() => checkGame(game, { seed: 1, runs: 6 })).not.toThrow();
  },
);

describe('Hanabi', () => {
  const start = hanabi.setup({ players: 2, seed: 1, stack: [['R1', 'G1', 'G2', 'R3', 'R2']] });
  const hinted = run(hanabi, start, [
    { type: 'hint', player: 0, to: 1, feature: '3' },
    { type: 'hint', player: 1, to: 0, feature: 'R' },
  ]);
  const play = (at) => ({ type: 'play', player: 0, at });
  const handsIn = (state) => {
    const view = hanabi.view(state, 0);
    return range(80).map((seed) => hanabi.openView(hanabi.sample(view, seed)).hands[0]);
  };

  test('a player sees every hand but their own, and plays by position', () => {
    expect(hanabi.view(start, 0).hands).toEqual([
      [null, null],
      ['G1', 'R3'],
    ]);
    expect(hanabi.legalActions(start, 0).slice(0, 2)).toEqual([play(0), play(1)]);
    expect(eventsFor(hanabi, start, play(0), 0)).toMatchObject([
      { cards: ['R1'], from: { positions: [0] }, to: { zone: 'fireworks' } },
      { type: 'drew', card: null },
    ]);
  });

  test('samples obey the hints by position, which move with the cards', () => {
    const colours = (state) =>
      new Set(handsIn(state).map(([first, second]) => first[0] + second[0]));
    expect(colours(hinted)).toEqual(new Set(['RG']));
    expect(colours(hanabi.reduce(hinted, play(0)))).toEqual(new Set(['GR', 'GG']));
  });

  test('all can lose together', () => {
    const { endings } = simulate(hanabi, { players: 2 }, { games: 20, seed: 1 });
    expect(endings.failed).toBeGreaterThan(0);
  });
});

describe('Love Letter', () => {
  const play = (player, card, target) => ({ type: 'play', player, card, target });
  const dealt = (...top) => loveLetter.setup({ players: 3, seed: 1, stack: [top] });
  /** Seat 0 looks at seat 1's card, and seat 1 then draws. */
  const looked = (held, drawn) =>
    loveLetter.reduce(dealt('priest', held, 'guard', 'guard', drawn), play(0, 'priest', 1));

  test('the priest shows a card to one player, who follows it through a trade', () => {
    const state = looked('princess', 'king');
    expect(loveLetter.view(state, 0).hands[1]).toEqual(['princess', null]);
    expect(loveLetter.view(state, 2).hands[1]).toEqual([null, null]);
    const traded = loveLetter.view(loveLetter.reduce(state, play(1, 'king', 2)), 0);
    expect(traded.remembered).toMatchObject([{ card: 'princess' }]);
    expect(traded.remembered[0].places).toContainEqual({ zone: 'hand', player: 2 });
  });

  test('a guard that is played may be the one that was seen, whatever was drawn', () => {
    const [another, other] = ['guard', 'king'].map((drawn) =>
      loveLetter.frames(looked('guard', drawn), play(1, 'guard', 0), 0),
    );
    expect(text(another)).toBe(text(other));
    expect(another.at(-1).view.hands[1]).toEqual([null]);
  });
});

/** Sends actions as of one revision, and gives the match with each one's verdict. */
function sendAll(game, start, actions, revision = start.revision) {
  let match = start;
  const verdicts = actions.map((action) => {
    const outcome = submit(game, match, { player: action.player, revision, action });
    match = outcome.match ?? match;
    return outcome.ok || outcome.error.code;
  });
  return { match, verdicts };
}

describe('a sealed bid', () => {
  const bid = (player, amount) => ({ type: 'bid', player, amount });
  const start = sealedBid.setup({ players: 3, seed: 1 });

  test('looks the same to the others, and to their bots, whatever it is', () => {
    for (const viewer of [0, 2, 'spectator']) {
      const [low, high] = [0, 9].map((amount) =>
        text(sealedBid.frames(start, bid(1, amount), viewer)),
      );
      expect(low).toBe(high);
    }
    const [low, high] = [0, 9].map((amount) =>
      searchBot(sealedBid, { seed: 1, iterations: 40 }).choose(
        sealedBid.view(sealedBid.reduce(start, bid(1, amount)), 0),
      ),
    );
    expect(low).toEqual(high);
  });

  test('is shown to all when the last is in', () => {
    const state = run(sealedBid, start, [bid(1, 7), bid(0, 0)]);
    expect(sealedBid.view(state, 0)).toMatchObject({ bid: [0, null, null], activePlayers: [2] });
    expect(sealedBid.frames(state, bid(2, 3), 'spectator')[3].view.bid).toEqual([0, 7, 3]);
  });

  test('all may send theirs as of one revision, but not for the round after', () => {
    const match = createMatch(sealedBid, { players: 3 });
    const bids = [bid(2, 1), bid(0, 2), bid(1, 3), bid(0, 4)];
    expect(sendAll(sealedBid, match, bids).verdicts).toEqual([true, true, true, 'stale']);
  });

  test('simulate lets any of those who are awaited move first', () => {
    const first = new Set();
    const { game } = sandbox({
      rules: {
        activePlayers: () => [0, 1, 2],
        actions: {
          act: {
            apply(_, { player }, table) {
              first.add(player);
              table.end({ winners: [player], scores: [0, 0, 0], reason: 'done' });
            },
          },
        },
      },
    });
    simulate(game, { players: 3 }, { games: 40, seed: 1 });
    expect(first).toEqual(new Set([0, 1, 2]));
  });

  test('simulate refuses a patched game, whose members it would ignore', () => {
    const patched = { ...sealedBid, reduce: (state) => state };
    expect(thrown(() => simulate(patched, { players: 2 }, { games: 1 }))).toMatchObject({
      code: 'invalid-argument',
      details: { field: 'game.reduce' },
    });
  });
});

describe("Hold'em", () => {
  const start = holdem.setup({ players: 2, seed: 1 });
  const view = holdem.view(start, 0);
  const raise = (player, to) => ({ type: 'raise', player, to });

  test('a view with a million raises is small, and has the least and the most', () => {
    expect(text(view).length).toBeLessThan(10_000);
    expect(view.moreActions).toBe(true);
    expect(typesOf(view.legalActions.slice(0, 2))).toEqual(['fold', 'call']);
    expect([view.legalActions[2], view.legalActions.at(-1)]).toEqual([
      raise(0, 40),
      raise(0, CHIPS),
    ]);
  });

  test('any raise in the range is legal, listed or not', () => {
    expect(holdem.nextChoices(view, { type: 'raise' }).next).toEqual([
      { field: 'to', min: 40, max: CHIPS },
    ]);
    expect(holdem.checkAction(json(view), raise(0, 41))).toEqual({ ok: true });
    expect(refusal(holdem, start, raise(0, 39)).details).toMatchObject({ min: 40, max: CHIPS });
  });

  test('a range that is empty offers no raise', () => {
    const allIn = holdem.view(holdem.reduce(start, raise(0, CHIPS)), 1);
    expect([typesOf(allIn.legalActions), allIn.moreActions]).toEqual([['fold', 'call'], false]);
    expect(holdem.nextChoices(allIn, {}).next).toEqual([
      { field: 'type', values: ['fold', 'call'] },
    ]);
  });
});

describe('an optional challenge', () => {
  const options = { players: 3, seed: 1, stack: [range(9, 1)] };
  const lay = (player, card) => ({ type: 'lay', player, card });
  const doubt = (player) => ({ type: 'doubt', player });
  const laid = bluff.reduce(bluff.setup(options), lay(0, 4));

  test('is among the legal actions of players who are not awaited', () => {
    expect(bluff.activePlayers(laid)).toEqual([1]);
    const open = viewersOf(3).map((viewer) => [
      ...new Set(typesOf(bluff.view(laid, viewer).legalActions)),
    ]);
    expect(open).toEqual([[], ['doubt', 'lay'], ['doubt'], []]);
    expect(bluff.result(bluff.reduce(laid, doubt(2))).winners).toEqual([2]);
    expect(bluff.nextChoices(bluff.view(laid, 2), {}).next).toEqual([
      { field: 'type', values: ['doubt'] },
    ]);
    expect(refusal(bluff, laid, lay(2, 3)).code).toBe('not-your-turn');
    expect(refusal(bluff, laid, doubt(0)).code).toBe('wrong-phase');
  });

  test('is never the default action', () => {
    expect(bluff.defaultAction(bluff.view(laid, 1))).toEqual(lay(1, 2));
    expect(thrown(() => bluff.defaultAction(bluff.view(laid, 2))).code).toBe('no-legal-action');
  });

  test('does not land on a later play than it was meant for', () => {
    const { match } = sendAll(bluff, createMatch(bluff, options), [lay(0, 4)]);
    expect(sendAll(bluff, match, [lay(1, 5), doubt(2)]).verdicts).toEqual([true, 'stale']);
  });

  test('playouts and bots may take it, and may decline it', () => {
    const { endings } = simulate(bluff, { players: 3 }, { games: 300, seed: 1 });
    expect([endings.doubted > 0, endings.out > 0]).toEqual([true, true]);
    const { match } = sendAll(bluff, createMatch(bluff, options), [lay(0, 4)]);
    const ends = range(30).map((seed) => {
      const { state } = playBots(bluff, match, [undefined, undefined, randomBot(bluff, { seed })]);
      return bluff.result(state)?.reason;
    });
    expect(new Set(ends)).toEqual(new Set(['doubted', undefined]));
  });
});
