import type { StandardCard as Card, CardTest, TypesIn } from '../../built-in';
import { HAND_SIZE, matches } from './facts';
import type { KnockSchema } from './schema';

/**
 * What a player's draws and passes have shown: no card that they then held was playable. Gives a
 * test for each card in their hand, the longest held first.
 */
export function mayHold(
  { log, discards }: Pick<TypesIn<KnockSchema>['view'], 'log' | 'discards'>,
  player: number,
): CardTest<Card>[] {
  // For each card held, the top discards that it is known not to match.
  const missed: Card[][] = Array.from({ length: HAND_SIZE }, () => []);
  const fits = (card: Card, tops: Card[]): boolean => !tops.some((top) => matches(card, top));
  let top = discards[0];
  for (const turn of log) {
    if (turn.type === 'play') {
      // A card played may have been any that it fits. Taking it for the one of which most is known
      // leaves the rest as free as they can be, so that no possible hand is ruled out.
      for (const card of turn.player === player ? turn.cards : []) {
        missed.splice(
          missed.findIndex((tops) => fits(card, tops)),
          1,
        );
      }
      top = turn.cards[turn.cards.length - 1];
    } else if (turn.player === player && turn.type !== 'knock') {
      for (const tops of missed) tops.push(top);
      if (turn.type === 'draw') missed.push([]);
    }
  }
  return missed.map((tops) => (card) => fits(card, tops));
}
