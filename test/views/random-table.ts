// Random use of the table, and a plain account of which worlds fit a view.
import * as z from 'zod/mini';
import { chooser, range } from '../support/play';
import { sandbox } from '../support/sandbox';

const ruled = { seenBy: 'rule' };

const PLAIN_LAYOUTS = [
  { name: 'hands and a stock', players: 2, cards: [1, 2, 3, 4, 5, 6], piles: {} },
  {
    name: 'copies',
    players: 3,
    cards: [1, 1, 1, 2, 2, 2, 3],
    piles: { crib: { sorted: true }, screen: ruled },
  },
  {
    name: 'turnable piles',
    players: 1,
    cards: [1, 1, 2, 2, 3, 4],
    piles: { stock: { turnable: true }, columns: { row: 2, turnable: true, ...ruled } },
  },
  {
    name: 'every kind of pile',
    players: 3,
    cards: [1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 8, 9],
    piles: {
      hands: { sorted: false },
      racks: { per: 'player', seenBy: 'others' },
      pockets: { per: 'player', sorted: true },
      grid: { turnable: true },
      discards: { seenBy: 'all' },
    },
  },
];

const DECKS = {
  name: 'several decks',
  players: 2,
  cards: [1, 1, 2, 3, 3, 4, 5, 6, 7, 8],
  piles: {
    second: { deck: [1, 7, 8], turnable: true },
    captured: { remembered: false, sorted: true },
  },
};

/** Each layout also comes with rules that tell facts and exchange piles. */
export const LAYOUTS = [
  ...PLAIN_LAYOUTS,
  ...[...PLAIN_LAYOUTS, DECKS].map((it) => ({ ...it, name: `${it.name}, told of`, tells: true })),
];

const isOdd = (card) => card % 2 === 1;

/** Every pile of a layout: how to find it in a state or a view, and how events name it. */
function pilesOf({ players, piles }) {
  const hands = { per: 'player', sorted: true, ...ruled, ...piles.hands };
  return Object.entries({ stock: {}, ...piles, hands }).flatMap(([name, kind]) => {
    const zone = name === 'hands' ? 'hand' : name;
    const pile = (place, key) => ({
      ...kind,
      name,
      id: `${zone}${key ?? ''}`,
      place: { zone, ...place },
      of: (source) => (key === undefined ? source[name] : source[name][key]),
    });
    if (kind.per) return range(players).map((player) => pile({ player }, player));
    return kind.row ? range(kind.row).map((index) => pile({ index }, index)) : [pile({})];
  });
}

const idOf = ({ zone, player, index }) => `${zone}${player ?? index ?? ''}`;

/** Whether each of the tests is passed by an item of its own. */
function matches([test, ...rest], items) {
  if (!test) return true;
  return items.some((item, at) => test(item) && matches(rest, items.toSpliced(at, 1)));
}

export function randomTable(layout) {
  const { players, cards } = layout;
  const piles = pilesOf(layout);
  const sees = ({ toggled }, player, place) =>
    (place.player === player) !== toggled.includes(`${player} ${idOf(place)}`);
  const testsFor = ({ hint }, _, place) => {
    if (hint?.pile !== idOf(place)) return () => true;
    const tests = hint.odd.map((odd) => (card) => odd === null || isOdd(card) === odd);
    return hint.odd.every((odd) => odd === hint.odd[0]) ? tests[0] : tests;
  };
  const hint = z.strictObject({ pile: z.string(), odd: z.array(z.nullable(z.boolean())) });
  const box = sandbox({
    schema: {
      cards,
      piles: layout.piles,
      fields: { toggled: z.array(z.string()), hint: z.nullable(hint) },
      events: { toggled: {} },
    },
    rules: {
      initial: () => ({ toggled: [], hint: null }),
      sees,
      mayHold: Object.fromEntries(piles.map(({ name }) => [name, testsFor])),
    },
  });

  /**
   * One action. All that everyone can observe follows from `open`, and which cards leave a sorted
   * pile from `hidden`. `noticed` hears of what a viewer learns other than from an event.
   */
  const action = (open, hidden, noticed) => (state, table) => {
    const [choose, chooseUnseen] = [chooser(open), chooser(hidden)];
    const some = (count, length, pick) => {
      const left = range(length);
      return range(count).map(() => left.splice(pick(range(left.length)), 1)[0]);
    };
    const filled = (among = piles) => among.filter((pile) => pile.of(state).length > 0);
    const ordered = piles.filter(({ sorted }) => !sorted);
    function selection(pile) {
      const list = pile.of(state);
      const count = Math.min(list.length, choose([1, 1, 1, 2, 3]));
      if (!pile.sorted) {
        return [choose([{ top: count }, { at: some(count, list.length, choose) }]), count];
      }
      const picked = some(count, list.length, chooseUnseen).map((at) => list[at]);
      return [count === 1 ? picked[0] : picked, count];
    }
    function destination(from, count) {
      const to = choose(piles);
      const room = to.of(state).length - (to === from ? count : 0);
      const at = to.sorted ? undefined : choose([undefined, choose(range(room + 1))]);
      const faceUp = to.turnable && choose([true, false]);
      const shown = choose(range(8)) === 0;
      const plain = at === undefined && !faceUp && !shown;
      return plain ? to.of(state) : { pile: to.of(state), at, faceUp, shown };
    }
    const seeing = ({ per, seenBy = per ? 'owner' : 'nobody', place }) =>
      range(players).filter((player) => {
        const owner = player === place.player;
        return { all: true, owner, others: !owner, rule: sees(state, player, place) }[seenBy];
      });
    function look(pile, earlier = []) {
      const seats = new Set([...earlier, ...seeing(pile)]);
      for (const viewer of seats.size === players ? [...seats, 'spectator'] : seats) {
        noticed?.(viewer, [...pile.of(state)]);
      }
    }
    function move() {
      const from = choose(filled());
      const [selected, count] = selection(from);
      table.move(selected, from.of(state), destination(from, count));
    }
    function reveal() {
      const pile = choose(filled());
      const audience = range(players).filter(() => choose([true, true, false]));
      table.reveal(selection(pile)[0], pile.of(state), audience);
    }
    function moveAll() {
      const from = choose(filled());
      table.moveAll(from.of(state), destination(from, from.of(state).length));
    }
    function swap() {
      const spots = ordered.flatMap((it) =>
        it.of(state).map((_, at) => ({ pile: it.of(state), at })),
      );
      if (spots.length > 1) table.swap(...some(2, spots.length, choose).map((at) => spots[at]));
    }
    function turnUp() {
      const pile = choose(filled(piles.filter(({ turnable }) => turnable)));
      if (pile) table.turnUp(selection(pile)[0], pile.of(state));
    }
    function shuffle() {
      const pile = choose([...ordered, ...ordered, undefined]);
      table.shuffle(pile?.of(state));
      if (pile) look(pile);
    }
    function deal() {
      if (state.stock.length >= players && choose([true, false])) table.deal(1);
      else if (state.stock.length > 0) table.draw(choose(range(players)));
    }
    function toggle() {
      const pile = choose(piles.filter(({ seenBy }) => seenBy === 'rule'));
      const earlier = seeing(pile);
      for (const player of range(players).filter(() => choose([true, false]))) {
        const key = `${player} ${pile.id}`;
        const others = state.toggled.filter((it) => it !== key);
        state.toggled = state.toggled.includes(key) ? others : [...others, key];
      }
      look(pile, earlier);
      table.emit({ type: 'toggled' });
    }

    function exchange() {
      const count = Math.min(piles.length, choose([2, 2, 3]));
      table.exchange(some(count, piles.length, choose).map((at) => piles[at].of(state)));
    }
    function tell() {
      const pile = choose(filled());
      const list = pile.of(state);
      const set = [...new Set(cards)].filter(() => choose([true, false]));
      const at = pile.sorted ? undefined : choose([undefined, choose(range(list.length))]);
      const asked = at === undefined ? list : [list[at]];
      const atLeast = asked.filter((card) => set.includes(card)).length;
      let fact = { some: set, atLeast };
      if (atLeast === 0) fact = { none: set, at };
      if (atLeast === asked.length) fact = { all: set, at };
      const seats = choose([range(players), range(players).filter(() => choose([true, false]))]);
      table.tell(list, fact, seats);
      for (const viewer of seats.length === players ? [...seats, 'spectator'] : seats) {
        noticed?.(viewer, fact);
      }
    }

    state.hint = null;
    reveal();
    const acts = [move, move, move, move, move, moveAll, swap, turnUp, shuffle, deal, toggle];
    if (layout.tells) acts.push(exchange, exchange);
    for (const _ of range(choose([1, 2, 3]))) {
      for (const _ of range(layout.tells ? choose([0, 1, 3]) : 0)) tell();
      choose(acts)();
    }
    if (choose([true, false])) return;
    const pile = choose(filled());
    const odd = pile.of(state).map((card) => (choose([true, true, false]) ? isOdd(card) : null));
    state.hint = { pile: pile.id, odd: pile.sorted ? odd.sort().reverse() : odd };
    for (const viewer of [...range(players), 'spectator']) noticed?.(viewer, state.hint);
  };

  /** Whether the cards could lie as in `world`, by what the view shows, remembers, was told and hints. */
  function fits(view, world) {
    const shows = (pile) => {
      const [shown, lying] = [pile.of(view), world[pile.id]];
      const wanted = shown.map((card) => (it) => card === null || it === card);
      const hinted = [testsFor(view, 0, pile.place)].flat();
      const tests = lying.map((_, at) => hinted[at] ?? hinted[0]);
      const holds = (all) =>
        pile.sorted ? matches(all, lying) : all.every((test, at) => test(lying[at]));
      return shown.length === lying.length && holds(wanted) && holds(tests);
    };
    const hiddenCards = piles.flatMap((pile) =>
      world[pile.id].flatMap((card, at) =>
        pile.turnable && pile.of(view.faceUp)[at] ? [] : { card, id: pile.id, at },
      ),
    );
    const records = view.remembered.map(
      ({ card, places, position }) =>
        (it) =>
          it.card === card && places.map(idOf).includes(it.id) && (position ?? it.at) === it.at,
    );
    const isSo = ({ place, among, atLeast, positions }) =>
      world[idOf(place)].filter(
        (card, at) => among.includes(card) && (positions?.includes(at) ?? true),
      ).length >= atLeast;
    return (
      piles.every(shows) && matches(records, hiddenCards) && (view.toldFacts ?? []).every(isSo)
    );
  }

  const worldOf = (state) => {
    const open = box.game.openView(state);
    return Object.fromEntries(piles.map((pile) => [pile.id, pile.of(open)]));
  };

  /** Every way to fill the view's gaps that fits it, as JSON. */
  function worldsFitting(view) {
    const left = [...cards];
    const slots = piles.flatMap((pile) => pile.of(view));
    for (const card of slots) if (card !== null) left.splice(left.indexOf(card), 1);
    const orders = (items) =>
      items.length === 0
        ? [[]]
        : [...new Set(items)].flatMap((item) =>
            orders(items.toSpliced(items.indexOf(item), 1)).map((rest) => [item, ...rest]),
          );
    const worlds = orders(left).map((order) => {
      const fill = (pile) => pile.of(view).map((card) => card ?? order.pop());
      const entries = piles.map((pile) => [pile.id, pile.sorted ? fill(pile).sort() : fill(pile)]);
      return Object.fromEntries(entries);
    });
    return new Set(worlds.filter((world) => fits(view, world)).map((it) => JSON.stringify(it)));
  }

  return { ...box, piles, action, fits, worldOf, worldsFitting };
}
