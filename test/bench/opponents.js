// Rule-based players, the yardstick for the search bot. Each sees only its view.

const lowest = (items, score) => items.reduce((a, b) => (score(b) < score(a) ? b : a));
const highest = (items, score) => lowest(items, (item) => -score(item));

/** Whist 22: counts the cards that are still out, bids what they allow, and plays to make it. */
export function cardCounter() {
  function counting(view) {
    const plays = [...view.completedTricks.flatMap((trick) => trick.plays), ...view.trick];
    const seen = new Set([...view.hands.flat(), ...plays.map(({ card }) => card)]);
    const out = Array.from({ length: 21 }, (_, index) => index + 1).filter((n) => !seen.has(n));
    return (card, rivals) => (out.filter((other) => other < card).length / out.length) ** rivals;
  }

  function bid(view, chance, hand, rivals) {
    const others = view.hands.flat().filter((card) => typeof card === 'number');
    const worth = (card) => (card === 'joker' ? 0.75 : chance(card, rivals));
    const expected =
      view.handSize === 1
        ? 1 - chance(Math.max(0, ...others), 1)
        : hand.reduce((sum, card) => sum + worth(card), 0);
    return lowest(view.legalActions, ({ tricks }) => Math.abs(tricks - expected));
  }

  // Plays the card that leaves the expected tricks nearest to those still wanted.
  function play(view, chance, hand, rivals, wanted) {
    const best = Math.max(0, ...view.trick.map(({ value }) => value));
    const numbers = hand.filter((card) => card !== 'joker');
    if (numbers.length === 0) return view.legalActions[0];
    const joker = hand.length - numbers.length;
    const miss = (card) => {
      let odds = [1];
      for (const held of numbers) {
        const now = held > best ? chance(held, rivals - view.trick.length) : 0;
        const wins = held === card ? now : chance(held, rivals);
        odds = [...odds, 0].map((p, won) => p * (1 - wins) + (odds[won - 1] ?? 0) * wins);
      }
      const off = (won) => Math.min(Math.abs(wanted - won), Math.abs(wanted - won - joker));
      return odds.reduce((sum, p, won) => sum + p * off(won), 0);
    };
    return { type: 'play', player: view.viewer, card: lowest(numbers, miss) };
  }

  return {
    choose(view) {
      const { viewer, legalActions, phase } = view;
      if (legalActions.length === 1) return legalActions[0];
      const wanted = view.bids[viewer] - view.tricksWon[viewer];
      if (phase === 'joker') return legalActions[wanted > 0 ? 1 : 0];
      const rivals = view.eliminated.filter((out) => !out).length - 1;
      const decide = phase === 'bidding' ? bid : play;
      return decide(view, counting(view), view.hands[viewer], rivals, wanted);
    },
  };
}

/** Trumps: leads its best category, wins as cheaply as it can, and otherwise sheds a weak card. */
export function cheapWinner(deck) {
  const lower = new Map(
    deck.cards.map(({ number, values }) => {
      const count = (id) => deck.cards.filter((other) => other.values[id] < values[id]).length;
      return [number, Object.fromEntries(deck.categories.map(({ id }) => [id, count(id)]))];
    }),
  );
  const strength = (card, { category, direction }) => {
    const beaten = lower.get(card)[category];
    return direction === 'more' ? beaten : deck.cards.length - 1 - beaten;
  };
  const calls = deck.categories.flatMap(({ id }) =>
    ['more', 'less'].map((direction) => ({ category: id, direction })),
  );
  const worth = new Map(
    deck.cards.map(({ number }) => [number, Math.max(...calls.map((c) => strength(number, c)))]),
  );
  return {
    choose({ legalActions, call, trick }) {
      if (!call) return highest(legalActions, (lead) => strength(lead.card, lead));
      const toBeat = Math.max(...trick.map(({ card }) => strength(card, call)));
      const winners = legalActions.filter(({ card }) => strength(card, call) > toBeat);
      return winners.length > 0
        ? lowest(winners, ({ card }) => strength(card, call))
        : lowest(legalActions, ({ card }) => worth.get(card));
    },
  };
}

/** Knock: sheds all that it can, and knocks exactly when it is strictly ahead. */
export function shedder() {
  return {
    choose({ legalActions, hands, viewer }) {
      const ahead = hands.every(
        (hand, seat) => seat === viewer || hand.length > hands[viewer].length,
      );
      const knock = legalActions.find(({ type }) => type === 'knock');
      if (ahead && knock) return knock;
      const others = legalActions.filter((action) => action !== knock);
      return highest(others, ({ cards }) => cards?.length ?? 0);
    },
  };
}
