// Advice for the search bot. Nothing here is a rule.
import type { Position } from '../../core/infer';
import { winShare } from '../../core/result';
import type { Hints } from '../../core/rules';
import type { Call, Ranking } from './facts';
import { DIRECTIONS, type TrumpsSchema } from './schema';

type State = Position<TrumpsSchema>;

const TRICKS_AHEAD = 3;

export function createHints(ranking: Ranking): Hints<TrumpsSchema> {
  const calls = ranking.categories.flatMap((category) =>
    DIRECTIONS.map((direction) => ({ category, direction })),
  );
  const bestCalls = new Map<number, Call & { readonly strength: number }>();

  function bestCall(card: number): Call & { readonly strength: number } {
    let best = bestCalls.get(card);
    if (!best) {
      best = calls
        .map((call) => ({ ...call, strength: ranking.strength(card, call) }))
        .reduce((a, b) => (b.strength > a.strength ? b : a));
      bestCalls.set(card, best);
    }
    return best;
  }

  /** A card's chance to take this trick, less what it would be worth as a lead. */
  function merit(state: State, card: number, call: Call, toBeat: number): number {
    const strength = ranking.strength(card, call);
    const rivalCards = 3 * (state.options.players - 1 - state.trick.length);
    const chance = strength > toBeat ? ((strength + 1) / ranking.size) ** rivalCards : 0;
    return chance - 0.5 * (bestCall(card).strength / ranking.size) ** 8;
  }

  return {
    // With one card each, no trick bears on the next.
    horizon: ({ moves }, root) => {
      const { variant, players } = root.options;
      return variant !== 3 || moves >= root.moves - root.trick.length + TRICKS_AHEAD * players;
    },

    // Tricks gained on the table's average, and the game itself when it is in reach.
    reward({ tricksWon, result }, player, root) {
      const gained = tricksWon.map((won, seat) => won - root.tricksWon[seat]);
      const average = gained.reduce((sum, won) => sum + won) / gained.length;
      return (
        gained[player] - average + (result ? winShare(result, player) - 1 / gained.length : 0) * 2
      );
    },

    policy(state, player) {
      const { call, trick, hands } = state;
      if (!call) {
        const card = favourite(hands[player], (held) => bestCall(held).strength);
        const { category, direction } = bestCall(card);
        return { type: 'lead', player, card, category, direction };
      }
      const toBeat = ranking.strength(ranking.best(trick, call).card, call);
      const card = favourite(hands[player], (held) => merit(state, held, call, toBeat));
      return { type: 'play', player, card };
    },
  };
}

function favourite(cards: readonly number[], score: (card: number) => number): number {
  const scores = cards.map(score);
  return cards[scores.indexOf(Math.max(...scores))];
}
