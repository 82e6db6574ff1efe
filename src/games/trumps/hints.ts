// Advice for the search bot. Nothing here is a rule.
import { type Hints, sum, winShare } from '../../built-in';
import { bestOf, type Call, type Ranking } from './facts';
import { DIRECTIONS, type TrumpsSchema } from './schema';

const TRICKS_AHEAD = 6;
/** How far behind a card's best call, as a part of the deck, another may be and still be tried. */
const CALL_MARGIN = 0.06;

export function createHints(ranking: Ranking): Hints<TrumpsSchema> {
  const calls = ranking.categories
    .flatMap((category) => DIRECTIONS.map((direction) => ({ category, direction })))
    .filter((call) => ranking.allows(call));
  const bestCalls: (Call & { readonly strength: number })[] = [];

  function bestCall(card: number): (typeof bestCalls)[number] {
    bestCalls[card] ??= calls
      .map((call) => ({ strength: ranking.under(call).strength[card], ...call }))
      .reduce((best, call) => (call.strength > best.strength ? call : best));
    return bestCalls[card];
  }

  return {
    promising: (_, action) =>
      action.type === 'play' ||
      bestCall(action.card).strength - ranking.under(action).strength[action.card] <=
        CALL_MARGIN * ranking.size,

    // With one card each, no trick bears on the next. Nor does a round on the one after it.
    horizon: ({ moves, round, options: { variant, players } }, root) =>
      variant !== 3 ||
      round > root.round ||
      moves >= root.moves - root.trick.length + TRICKS_AHEAD * players,

    // Tricks gained on the table's average, and the game itself when it is in reach.
    reward({ tricksWon, result, options }, player, root) {
      const won = result ? winShare(result, player) - 1 / options.players : 0;
      // A last trick must not tempt the bot away from a sure win.
      if (result && options.variant !== 3) return 3 * won;
      const gained = tricksWon.map((tricks, seat) => tricks - root.tricksWon[seat]);
      return gained[player] - sum(gained) / gained.length + 2 * won;
    },

    // Leads the best card. Follows with the worst lead that wins, or else with the worst of all.
    policy({ call, trick, hands }, player) {
      const standings = call && ranking.under(call);
      const toBeat = standings ? standings.strength[bestOf(trick, standings).card] : 0;
      let card = 0;
      let most = Number.NEGATIVE_INFINITY;
      for (const held of hands[player]) {
        const { strength } = bestCall(held);
        const wins = standings && standings.strength[held] > toBeat;
        const merit = call ? (wins ? ranking.size : 0) - strength : strength;
        if (merit > most) [card, most] = [held, merit];
      }
      if (call) return { type: 'play', player, card };
      const { category, direction } = bestCall(card);
      return { type: 'lead', player, card, category, direction };
    },
  };
}
