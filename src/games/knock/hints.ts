// Advice for the search bot. Nothing here is a rule.
import { type StandardCard as Card, type Hints, type Random, rankOf } from '../../built-in';
import { knockRefusal, mayLay, type State } from './facts';
import { plays } from './plays';
import type { KnockSchema } from './schema';

export const hints: Hints<KnockSchema> = {
  // Random players knock at once, which teaches a search nothing. These knock when ahead.
  policy(state, player, random) {
    const { hands, options } = state;
    const cards = bestPlay(state, player, random);
    if (cards?.length === hands[player].length) return { type: 'play', player, cards };

    const lead = options.lastTurns ? 2 : 1;
    const ahead = hands.every(
      ({ length }, seat) => seat === player || length >= hands[player].length + lead,
    );
    if (ahead && !knockRefusal(state, player)) return { type: 'knock', player };
    if (cards) return { type: 'play', player, cards };
    return { type: state.stock.length > 0 ? 'draw' : 'pass', player };
  },
};

/** As many cards as can go, keeping 2s for when nothing else will. Equals are chosen by lot. */
function bestPlay(state: State, player: number, random: Random): readonly Card[] | undefined {
  let best: readonly Card[] | undefined;
  let bestMerit = 0;
  let equals = 0;
  for (const cards of plays(state, player)) {
    const merit = cards.length * 2 - (rankOf(cards[0]) === '2' ? 1 : 0);
    if (merit < bestMerit || !mayLay(state, cards)) continue;
    equals = merit > bestMerit ? 1 : equals + 1;
    bestMerit = merit;
    if (equals === 1 || random.below(equals) === 0) best = cards;
  }
  return best;
}
